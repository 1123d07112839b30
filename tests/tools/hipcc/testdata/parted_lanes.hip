// Kernels that call a warp function without a mask near atomic or volatile accesses. The program
// prints the name of each in which the call missed some lanes.
//
// "parts" marks those where ptxas yields before the call on every GPU, and "parts at times" those
// where it does so only before sm_90, or before CUDA 13.

#include <hip/hip_cooperative_groups.h>
#include <hip/hip_runtime.h>

constexpr int kThreads = 128;

struct Words {
  int missed;
  int counter;
  int data[4096];
};

__device__ void Vote(Words* words) {
  if (__ballot(1) != 0xffffffff) words->missed = 1;
}

__device__ int Steps(const Words* words) {
  return (words->data[0] + static_cast<int>(threadIdx.x) % 7) * 300;
}

__device__ void Triple(int* word) {
  int seen = *word;
  int expected = 0;
  do {
    expected = seen;
    seen = atomicCAS(word, expected, (3 * expected + 1) % 1009);
  } while (seen != expected);
}

__device__ __noinline__ void Count(Words* words) { atomicAdd(&words->counter, 1); }

__device__ __noinline__ void VoteApart(Words* words) { Vote(words); }

__global__ void AfterSwapLoop(Words* words) {  // parts
  Triple(&words->counter);
  Vote(words);
}

static __global__ void AfterLeadersSwapLoop(Words* words) {  // parts
  if (threadIdx.x % warpSize == 0) Triple(&words->counter);
  Vote(words);
}

template <typename Word>
__global__ void AfterVolatileSearch(Words* words) {  // parts
  const Word* data = words->data;
  int i = static_cast<int>(threadIdx.x);
  while (i < Steps(words) && data[i] == 0) i += 32;
  words->counter = i;
  Vote(words);
}

__global__ void InTheNextRound(Words* words) {  // parts
  for (int round = -3; round < words->data[1]; ++round) {
    Vote(words);
    Triple(&words->counter);
  }
}

__global__ void InAnotherFunction(Words* words) {  // parts
  Triple(&words->counter);
  VoteApart(words);
}

__global__ void AfterCallsThatCount(Words* words) {  // parts
  for (int i = 0; i < Steps(words); i += 32) Count(words);
  Vote(words);
}

__device__ void (*count_through_pointer)(Words*) = Count;

__global__ void AfterCallsThroughAPointer(Words* words) {  // parts
  for (int i = 0; i < Steps(words); i += 32) count_through_pointer(words);
  Vote(words);
}

__global__ void AfterATileHasMet(Words* words) {  // parts
  Triple(&words->counter);
  cooperative_groups::tiled_partition<4>(cooperative_groups::this_thread_block()).sync();
  Vote(words);
}

__global__ void AfterCounting(Words* words) {  // parts at times
  const int steps = Steps(words);
  for (int i = 0; i < steps; i += 32) atomicAdd(&words->data[i + 1], 1);
  Vote(words);
}

__global__ void BeforeSwapLoop(Words* words) {
  Vote(words);
  Triple(&words->counter);
}

__global__ void AfterSyncwarp(Words* words) {
  Triple(&words->counter);
  __syncwarp();
  Vote(words);
}

__global__ void AfterSyncthreads(Words* words) {
  Triple(&words->counter);
  __syncthreads();
  Vote(words);
}

__global__ void AfterOneAtomic(Words* words) {
  if (threadIdx.x % warpSize == 0) words->data[threadIdx.x] = atomicAdd(&words->counter, 1);
  Vote(words);
}

__global__ void AfterAShuffleOfAll(Words* words) {
  Triple(&words->counter);
  words->data[threadIdx.x] = __shfl_sync(0xffffffff, words->data[1], 0);
  Vote(words);
}

// Some lanes find a NaN, which takes further steps.
__global__ void AfterFloatMaximum(Words* words) {
  auto* const numbers = reinterpret_cast<float*>(words->data);
  if (threadIdx.x == 0) numbers[0] = NAN;
  __syncthreads();
  atomicMax(&numbers[threadIdx.x % 2], static_cast<float>(threadIdx.x));
  Vote(words);
}

// The PTX alone would raise an alarm here.
__global__ void InRoundsThatAllShare(Words* words) {
  for (unsigned int round = 0; round < gridDim.x + 2; ++round) {
    Vote(words);
    if (threadIdx.x % warpSize == 0) atomicAdd(&words->counter, 1);
  }
}

__global__ void WithAMask(Words* words) {
  Triple(&words->counter);
  if (__ballot_sync(0xffffffff, 1) != 0xffffffff) words->missed = 1;
}

__global__ void WithWhoeverIsThere(Words* words) {
  Triple(&words->counter);
  words->data[threadIdx.x] = static_cast<int>(cooperative_groups::coalesced_threads().size());
}

#define TRY(name) Try(#name, name)

bool Try(const char* name, void (*kernel)(Words*)) {
  Words* words = nullptr;
  int missed = 0;
  if (hipMalloc(&words, sizeof *words) != hipSuccess) return false;
  if (hipMemset(words, 0, sizeof *words) != hipSuccess) return false;
  kernel<<<1, kThreads>>>(words);
  if (hipMemcpy(&missed, words, sizeof missed, hipMemcpyDeviceToHost) != hipSuccess) return false;
  if (missed != 0) printf("%s\n", name);
  return hipFree(words) == hipSuccess;
}

int main() {
  const bool ran = TRY(AfterSwapLoop) && TRY(AfterLeadersSwapLoop) &&
                   Try("AfterVolatileSearch", AfterVolatileSearch<volatile int>) &&
                   TRY(InTheNextRound) && TRY(InAnotherFunction) && TRY(AfterCallsThatCount) &&
                   TRY(AfterCounting) && TRY(BeforeSwapLoop) && TRY(AfterSyncwarp) &&
                   TRY(AfterSyncthreads) && TRY(AfterOneAtomic) && TRY(AfterCallsThroughAPointer) &&
                   TRY(AfterATileHasMet) && TRY(AfterAShuffleOfAll) && TRY(AfterFloatMaximum) &&
                   TRY(InRoundsThatAllShare) && TRY(WithAMask) && TRY(WithWhoeverIsThere);
  return ran ? 0 : 1;
}
