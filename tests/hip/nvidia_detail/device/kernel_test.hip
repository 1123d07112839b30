#include <hip/hip_runtime.h>

#include <cassert>
#include <cstdlib>
#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

#if !defined(__HIPCC__) || defined(__HIP_PLATFORM_NVIDIA__) == HIPTHRU_ROCM_PREFIX_ || \
    defined(__HIP_PLATFORM_AMD__) != HIPTHRU_ROCM_PREFIX_
#error "the platform macros are wrong"
#endif
#if defined(__HIP_DEVICE_COMPILE__) != __HIP_ARCH_HAS_DOUBLES__ || \
    defined(__HIP_DEVICE_COMPILE__) != __HIP_ARCH_HAS_WARP_SHUFFLE__
#error "the feature macros must be set in the device pass alone"
#endif

using Kernel = GpuTest;

template <typename T, int N>
__global__ void Add(T* value) {
  *value += N;
}

template <typename T>
__global__ void Scale(T* value, T factor) {
  *value *= factor;
}

__global__ void Nothing() {}

__global__ void WriteCoordinates(unsigned* out) {
  const unsigned mine[] = {hipThreadIdx_x, hipThreadIdx_y, hipThreadIdx_z, hipBlockIdx_x,
                           hipBlockIdx_y,  hipBlockIdx_z,  hipBlockDim_x,  hipBlockDim_y,
                           hipBlockDim_z,  hipGridDim_x,   hipGridDim_y,   hipGridDim_z};
  for (int i = 0; i < 12; ++i) atomicMax(&out[i], mine[i]);
}

__global__ void Reverse(int* values) {
  HIP_DYNAMIC_SHARED(int, staged)
  staged[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x];
}

__global__ void Halve(int* out, int x) {
  assert(x > 5);
  assert(x % 2 == 0);
  *out = x / 2;
}

constexpr int Square(int x) { return x * x; }

template <typename Function>
__global__ void Apply(int* value, Function function) {
  *value = function(*value);
}

void SquareThenAdd(int* value, int addend) {
  Apply<<<1, 1>>>(value, [=] __device__(int x) { return Square(x) + addend; });
}

TEST_F(Kernel, TheLaunchMacroTakesEveryKindOfName) {
  const DeviceBuffer<int> value(std::vector<int>{1});
  hipLaunchKernelGGL(HIP_KERNEL_NAME(Add<int, 2>), dim3(1), dim3(1), 0, 0, value.get());
  hipLaunchKernelGGL((Add<int, 4>), 1, 1, 0, 0, value.get());
  hipLaunchKernelGGL(Scale, 1, 1, 0, 0, value.get(), 3);
#define ONE_THREAD 1, 1, 0, 0
  hipLaunchKernelGGL(Nothing, ONE_THREAD);
  EXPECT_EQ(value.Read()[0], 21);
}

TEST_F(Kernel, HasHipsCoordinates) {
  const DeviceBuffer<unsigned> largest(12);
  WriteCoordinates<<<dim3(5, 6, 7), dim3(2, 3, 4)>>>(largest.get());
  EXPECT_EQ(largest.Read(), (std::vector<unsigned>{1, 2, 3, 4, 5, 6, 2, 3, 4, 5, 6, 7}));
}

TEST_F(Kernel, HasDynamicSharedMemory) {
  const DeviceBuffer<int> values({1, 2, 3});
  hipLaunchKernelGGL(Reverse, 1, 3, values.bytes(), nullptr, values.get());
  EXPECT_EQ(values.Read(), (std::vector<int>{3, 2, 1}));
}

TEST_F(Kernel, CallsLambdasAndConstexprFunctions) {
  const DeviceBuffer<int> value(std::vector<int>{6});
  SquareThenAdd(value.get(), 4);
  EXPECT_EQ(value.Read()[0], 40);
}

TEST_F(Kernel, ABadLaunchIsTheLastError) {
  Nothing<<<1, 4096>>>();
  EXPECT_NE(hipGetLastError(), hipSuccess);
}

TEST_F(Kernel, AnAssertStopsItOnlyWhenFalse) {
  const DeviceBuffer<int> value(1);
  Halve<<<1, 1>>>(value.get(), 18);
  EXPECT_EQ(value.Read()[0], 9);

  // In a child, since the error is sticky.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto fail = [&] {
    Halve<<<1, 1>>>(value.get(), 7);
    std::_Exit(hipDeviceSynchronize() == hipErrorAssert ? 0 : 1);
  };
  EXPECT_EXIT(fail(), ::testing::ExitedWithCode(0), "x % 2 == 0");
}

}  // namespace
}  // namespace hipthru::testing
