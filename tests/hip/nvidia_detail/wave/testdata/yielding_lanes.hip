// Calls the maskless warp functions straight after a loop that leaves the lanes apart, in a whole
// warp and a partial one. Only the first CALLERS lanes of each take that branch. It prints "right"
// if they had rejoined.

#include <hip/hip_runtime.h>

#ifndef CALLERS
#define CALLERS 32
#endif

constexpr int kThreads = 45;

__device__ __noinline__ void Tally(unsigned int* tally) { atomicAdd(tally, 1); }

__device__ bool RejoinAfterAtomics(int lane, int lanes, unsigned int* tally) {
  const int first = threadIdx.x - lane;
  for (unsigned int round = 0; round < threadIdx.x % 7 * 5; ++round) {
    if ((threadIdx.x + round) * 2654435761u >> 30 == 0) continue;
    if (lane % 2 == 0) {
      Tally(tally);
    } else {
      atomicMax(tally, round);
    }
  }
  const unsigned long long everyone = __ballot(1);
  const int last = __shfl(threadIdx.x, lanes - 1);
  const int leader = __builtin_amdgcn_readfirstlane(threadIdx.x);
  const bool some = __any(lane == 3);
  const bool every = __all(lane != 3);
  return everyone == (1ULL << lanes) - 1 && last == first + lanes - 1 && leader == first && some &&
         !every;
}

__global__ void Kernel(unsigned int* tally, int* mistakes) {
  const int lane = threadIdx.x % 32;
  const int lanes = min(32, kThreads - static_cast<int>(threadIdx.x - lane));
  bool right = true;
  if (lane < CALLERS) right = RejoinAfterAtomics(lane, min(lanes, CALLERS), tally);
  if (__ballot(right) != (1ULL << lanes) - 1 || !right) atomicAdd(mistakes, 1);
}

int main() {
  int* words = nullptr;
  int mistakes = -1;
  if (hipMalloc(&words, 2 * sizeof(int)) != hipSuccess) return 1;
  if (hipMemset(words, 0, 2 * sizeof(int)) != hipSuccess) return 1;
  Kernel<<<1, kThreads>>>(reinterpret_cast<unsigned int*>(words + 1), words);
  if (hipMemcpy(&mistakes, words, sizeof(int), hipMemcpyDeviceToHost) != hipSuccess) return 1;
  printf(mistakes == 0 ? "right\n" : "wrong\n");
}
