// Binds texture references of its own and of texture_library.hip, and prints what they hold.

#include <hip/hip_runtime.h>

extern "C" const textureReference* SharedTable();
extern "C" hipError_t AddToSharedTexel(const float* memory, float* out);

static texture<float, 1, hipReadModeElementType> table;

__global__ void Reverse(float* out) { out[threadIdx.x] = tex1Dfetch(table, 2 - (int)threadIdx.x); }

#ifdef __CUDACC_RDC__
extern texture<float> shared_table;
__global__ void ReadAcrossFiles(float* out) { *out = tex1Dfetch(shared_table, 0); }
#endif

static void Check(hipError_t error) {
  if (error == hipSuccess) return;
  puts(hipGetErrorName(error));
  exit(1);
}

static float* Upload(float first) {
  const float values[] = {first, first + 1, first + 2, 0, 0};
  float* memory = nullptr;
  Check(hipMalloc(&memory, sizeof values));
  Check(hipMemcpy(memory, values, sizeof values, hipMemcpyHostToDevice));
  return memory;
}

int main() {
  float* const out = Upload(0);
  size_t offset = 0;
  Check(hipBindTexture(&offset, table, Upload(10), 3 * sizeof(float)));
  Check(hipBindTexture(&offset, *SharedTable(), Upload(200)));
  Check(AddToSharedTexel(Upload(3000), out + 3));
  Reverse<<<1, 3>>>(out);
#ifdef __CUDACC_RDC__
  ReadAcrossFiles<<<1, 1>>>(out + 4);
#endif
  float results[5];
  Check(hipMemcpy(results, out, sizeof results, hipMemcpyDeviceToHost));
  Check(hipUnbindTexture(&table));
  for (const float result : results) printf("%g;", result);
}
