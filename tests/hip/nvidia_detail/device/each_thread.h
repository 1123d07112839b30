// Runs a device function once per thread and brings back what it returns.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_EACH_THREAD_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_EACH_THREAD_H_

#include <hip/hip_runtime.h>

#include <cstdint>
#include <cstring>
#include <vector>

#include "tests/support/device_buffer.h"

namespace hipthru::testing {

template <auto kFunction, typename Result, typename... Args>
__global__ void CallEach(Result* results, int count, Args... args) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  if (thread < count) results[thread] = kFunction(thread, args...);
}

// kFunction(thread, args...) for each of `count` threads. Up to 256 of them are a single block of
// just that size.
template <auto kFunction, typename... Args>
auto EachThread(int count, Args... args) {
  DeviceBuffer<decltype(kFunction(0, args...))> results(count);
  const int block = count < 256 ? count : 256;
  CallEach<kFunction><<<(count + block - 1) / block, block>>>(results.get(), count, args...);
  return results.Read();
}

// A different, well mixed word for each seed.
__host__ __device__ inline uint64_t Scramble(uint64_t seed) {
  const uint64_t once = (seed + 1) * 0x9e3779b97f4a7c15;
  const uint64_t twice = (once ^ once >> 29) * 0xd6e8feb86659fd93;
  return twice ^ twice >> 32;
}

// The T whose bytes are the low bytes of `bits`.
template <typename T>
__host__ __device__ T FromBits(uint64_t bits) {
  T value;
  memcpy(static_cast<void*>(&value), &bits, sizeof(value));
  return value;
}

template <typename T>
__host__ __device__ uint64_t ToBits(const T& value) {
  uint64_t bits = 0;
  memcpy(&bits, static_cast<const void*>(&value), sizeof(value));
  return bits;
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_EACH_THREAD_H_
