// Kernels that rely on lock-step, against what a CUDA programmer writes for warps of 32 lanes. The
// plug-in leaves the CUDA twins as they are. At 64 lanes each sum or scan covers twice as many
// values.

#include <hip/hip_runtime.h>

#include "benchmarks/compare_on_gpu.h"

namespace hipthru::benchmarks {
namespace {

constexpr int kBlock = 256;
constexpr int kCount = 1 << 22;
constexpr int kRounds = 32;
constexpr unsigned kWarp = 0xffffffff;

template <bool kHip>
constexpr int kLanes = kHip ? HIPTHRU_WAVEFRONT_SIZE_ : 32;

__device__ int Index() { return blockIdx.x * kBlock + threadIdx.x; }

template <bool kHip>
__device__ float Butterfly(float value) {
  for (int step = kLanes<kHip> / 2; step > 0; step /= 2) {
    value += kHip ? __shfl_xor(value, step) : __nvvm_shfl_sync_bfly_f32(kWarp, value, step, 31);
  }
  return value;
}

template <bool kHip>
__global__ void SumXor(float* data) {
  float value = data[Index()];
  for (int round = 0; round < kRounds; ++round) value = Butterfly<kHip>(value) / 64;
  data[Index()] = value;
}

template <bool kHip>
__global__ void SumDown(float* data) {
  float value = data[Index()];
  for (int round = 0; round < kRounds; ++round) {
    for (int step = kLanes<kHip> / 2; step > 0; step /= 2) {
      value += kHip ? __shfl_down(value, step) : __nvvm_shfl_sync_down_f32(kWarp, value, step, 31);
    }
    value /= 64;
  }
  data[Index()] = value;
}

// The same, where only the first lane's sum is used.
template <bool kHip>
__global__ void SumDownToFirst(float* data) {
  const float own = data[Index()];
  float total = 0;
  for (int round = 0; round < kRounds; ++round) {
    float value = own + round;
    for (int step = kLanes<kHip> / 2; step > 0; step /= 2) {
      value += kHip ? __shfl_down(value, step) : __nvvm_shfl_sync_down_f32(kWarp, value, step, 31);
    }
    total += value;
  }
  if (threadIdx.x % kLanes<kHip> == 0) data[Index()] = total;
}

// Wavefronts take different numbers of rounds, so the block's barrier cannot serve.
template <bool kHip>
__global__ void SumXorRagged(float* data) {
  float value = data[Index()];
  for (unsigned round = threadIdx.x / 64; round < kRounds; ++round)
    value = Butterfly<kHip>(value) / 64;
  data[Index()] = value;
}

template <bool kHip>
__global__ void Votes(float* data) {
  const float value = data[Index()];
  int count = 0;
  for (int round = 0; round < 2 * kRounds; ++round) {
    const bool above = value * 64 > round;
    count += kHip ? __popcll(__ballot(above)) : __popc(__nvvm_vote_ballot_sync(kWarp, above));
  }
  data[Index()] = count;
}

template <bool kHip>
__global__ void ScanInShared(float* data) {
  __shared__ volatile float sums[kBlock];
  const int t = threadIdx.x;
  sums[t] = data[Index()];
  for (int step = 1; step < kLanes<kHip>; step *= 2) {
    if (kHip) {
      if (t % kLanes<kHip> >= step) sums[t] = sums[t] + sums[t - step];
    } else {
      __syncthreads();
      const float below = t % 32 >= step ? sums[t - step] : 0;
      __syncthreads();
      sums[t] = sums[t] + below;
    }
  }
  data[Index()] = sums[t];
}

// The usual reduction: each wavefront sums its lanes, and the first sums the wavefronts.
template <bool kHip>
__global__ void SumBlock(float* data) {
  __shared__ float sums[32];
  const int t = threadIdx.x;
  const float own = Butterfly<kHip>(data[Index()]);
  if (t % kLanes<kHip> == 0) sums[t / kLanes<kHip>] = own;
  __syncthreads();
  if (t >= kLanes<kHip>) return;
  const float all = Butterfly<kHip>(t < kBlock / kLanes<kHip> ? sums[t] : 0);
  if (t == 0) data[kCount + blockIdx.x] = all;
}

void Kernels(benchmark::State& state, void (*hip)(float*), void (*cuda)(float*)) {
  if (!RequireGpu(state)) return;
  float* data = nullptr;
  constexpr size_t kBytes = 2 * sizeof(float) * kCount;
  if (hipMalloc(&data, kBytes) != hipSuccess || hipMemset(data, 0, kBytes) != hipSuccess) {
    return state.SkipWithError("no memory");
  }
  CompareOnGpu(
      state, 20, [&] { hip<<<kCount / kBlock, kBlock>>>(data); },
      [&] { cuda<<<kCount / kBlock, kBlock>>>(data); });
  static_cast<void>(hipFree(data));
}

#define HIPTHRU_COMPARE_(name, Kernel) \
  BENCHMARK_CAPTURE(Kernels, name, Kernel<true>, Kernel<false>)->UseManualTime()

HIPTHRU_COMPARE_(sum_xor, SumXor);
HIPTHRU_COMPARE_(sum_down, SumDown);
HIPTHRU_COMPARE_(sum_down_to_first, SumDownToFirst);
HIPTHRU_COMPARE_(sum_xor_ragged, SumXorRagged);
HIPTHRU_COMPARE_(ballot, Votes);
HIPTHRU_COMPARE_(scan_in_shared, ScanInShared);
HIPTHRU_COMPARE_(sum_block, SumBlock);

}  // namespace
}  // namespace hipthru::benchmarks
