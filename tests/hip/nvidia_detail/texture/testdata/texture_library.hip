// One half of a program with texture references. texture_program.hip is the other.

#include <hip/hip_runtime.h>

static texture<float> table;  // The other file has one of the same name.
texture<float> shared_table;

static __global__ void Read(float* out) {
  *out = tex1Dfetch(table, 0) + tex1Dfetch(shared_table, 0);
}

extern "C" const textureReference* SharedTable() { return &shared_table; }

// Stores the sum of `*memory` and the first texel of the shared table.
extern "C" hipError_t AddToSharedTexel(const float* memory, float* out) {
  const hipError_t error = hipBindTexture(nullptr, table, memory);
  if (error == hipSuccess) Read<<<1, 1>>>(out);
  return error;
}
