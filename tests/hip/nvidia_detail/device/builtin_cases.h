// abort(), the fences and the builtins of one thread, under either compiler.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_BUILTIN_CASES_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_BUILTIN_CASES_H_

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {

using Builtins = GpuTest;

static __global__ void CountRightCoordinates(int* count) {
  const bool thread = __builtin_amdgcn_workitem_id_x() == threadIdx.x &&
                      __builtin_amdgcn_workitem_id_y() == threadIdx.y &&
                      __builtin_amdgcn_workitem_id_z() == threadIdx.z;
  const bool block = __builtin_amdgcn_workgroup_id_x() == blockIdx.x &&
                     __builtin_amdgcn_workgroup_id_y() == blockIdx.y &&
                     __builtin_amdgcn_workgroup_id_z() == blockIdx.z;
  const bool sizes =
      __builtin_amdgcn_workgroup_size_x() == 5 && __builtin_amdgcn_workgroup_size_y() == 6 &&
      __builtin_amdgcn_workgroup_size_z() == 7 && __builtin_amdgcn_grid_size_x() == 10 &&
      __builtin_amdgcn_grid_size_y() == 18 && __builtin_amdgcn_grid_size_z() == 28;
  if (thread && block && sizes) atomicAdd(count, 1);
}

TEST_F(Builtins, GiveTheCoordinates) {
  const DeviceBuffer<int> count(1);
  CountRightCoordinates<<<dim3(2, 3, 4), dim3(5, 6, 7)>>>(count.get());
  EXPECT_EQ(count.Read()[0], 10 * 18 * 28);
}

// A third of the selectors take only bytes, a third have every small code, and a third any.
__host__ __device__ inline unsigned Selector(int thread) {
  const unsigned masks[] = {0x07070707, 0x0f0f0f0f, 0xffffffff};
  return Scramble(~thread) & masks[thread % 3];
}

__device__ inline unsigned Permute(int thread) {
  return __builtin_amdgcn_perm(Scramble(thread) >> 32, Scramble(thread), Selector(thread));
}

TEST_F(Builtins, PermuteBytes) {
  const auto results = EachThread<Permute>(3000);
  for (int thread = 0; thread < 3000; ++thread) {
    std::vector<unsigned> by_code(256, 0xff);
    for (int i = 0; i < 8; ++i) by_code[i] = Scramble(thread) >> 8 * i & 0xff;
    for (int i = 0; i < 4; ++i) by_code[8 + i] = by_code[2 * i + 1] < 0x80 ? 0 : 0xff;
    by_code[12] = 0;
    for (int shift = 0; shift < 32; shift += 8)
      ASSERT_EQ(results[thread] >> shift & 0xff, by_code[Selector(thread) >> shift & 0xff])
          << thread;
  }
}

// The sums lie near both ends of an int.
__host__ __device__ inline int NearLimit(int thread) {
  return thread & 8 ? INT32_MAX - thread : INT32_MIN + thread;
}

__device__ inline int MixedDot(int thread) {
  return __builtin_amdgcn_sudot4(thread & 1, static_cast<int>(Scramble(thread)), thread & 2,
                                 static_cast<int>(Scramble(~thread)), NearLimit(thread),
                                 thread & 4);
}

TEST_F(Builtins, MultiplyBytesOfEitherSign) {
  const auto results = EachThread<MixedDot>(512);
  const auto byte = [](uint64_t bits, bool has_sign) -> int64_t {
    return has_sign ? FromBits<int8_t>(bits) : FromBits<uint8_t>(bits);
  };
  for (int thread = 0; thread < 512; ++thread) {
    int64_t sum = NearLimit(thread);
    for (int shift = 0; shift < 32; shift += 8)
      sum += byte(Scramble(thread) >> shift, thread & 1) *
             byte(Scramble(~thread) >> shift, thread & 2);
    if (thread & 4) sum = std::clamp<int64_t>(sum, INT32_MIN, INT32_MAX);
    ASSERT_EQ(results[thread], FromBits<int>(sum)) << thread;
  }
}

__device__ inline double Fraction(int thread, double x) {
  return thread == 0 ? __builtin_amdgcn_fractf(static_cast<float>(x)) : __builtin_amdgcn_fract(x);
}

TEST_F(Builtins, GiveFractionsBelowOne) {
  EXPECT_EQ(EachThread<Fraction>(2, 3.25), (std::vector{0.25, 0.25}));
  EXPECT_EQ(EachThread<Fraction>(2, -3.25), (std::vector{0.75, 0.75}));
  EXPECT_EQ(EachThread<Fraction>(2, -1e-30), (std::vector{1 - 0x1p-24, 1 - 0x1p-53}));
  EXPECT_TRUE(std::isnan(EachThread<Fraction>(2, double{NAN})[0]));
}

__device__ inline float Infinities(int thread, float low, float high) {
  const __half2 found = __hisinf2(__floats2half2_rn(low, high));
  return thread == 0 ? __low2float(found) : __high2float(found);
}

TEST_F(Builtins, FindInfiniteHalves) {
  EXPECT_EQ(EachThread<Infinities>(2, -INFINITY, 65504.0F), (std::vector{1.0F, 0.0F}));
  EXPECT_EQ(EachThread<Infinities>(2, NAN, INFINITY), (std::vector{0.0F, 1.0F}));
}

static __global__ void CountRound(uint32_t* narrow, uint64_t* wide) {
  __builtin_amdgcn_atomic_inc32(&narrow[0], 6, __ATOMIC_RELAXED, "agent");
  __builtin_amdgcn_atomic_dec32(&narrow[1], 6, __ATOMIC_SEQ_CST, "");
  __builtin_amdgcn_atomic_inc64(&wide[0], 6, __ATOMIC_ACQUIRE, "");
  __builtin_amdgcn_atomic_dec64(&wide[1], 6, __ATOMIC_RELAXED, "agent-one-as");
}

TEST_F(Builtins, CountAndWrapRound) {
  const DeviceBuffer<uint32_t> narrow(2);
  const DeviceBuffer<uint64_t> wide(2);
  CountRound<<<10, 100>>>(narrow.get(), wide.get());
  EXPECT_EQ(narrow.Read(), (std::vector<uint32_t>{1000 % 7, 7 - 1000 % 7}));
  EXPECT_EQ(wide.Read(), (std::vector<uint64_t>{1000 % 7, 7 - 1000 % 7}));
}

template <int kWay>
__device__ void Fence() {
  if (kWay == 0) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
  if (kWay == 1) __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "", "global");
  if (kWay == 2) __builtin_amdgcn_s_waitcnt(0);
  if (kWay == 3) __atomic_thread_fence(__ATOMIC_SEQ_CST);
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}

// Two blocks take turns to add one. Without the fences, the word would stay in a register or cache.
template <int kWay>
__global__ void TakeTurns(int* word, volatile int* turn) {
  for (int mine = blockIdx.x; mine < 100; mine += 2) {
    while (*turn != mine) __builtin_amdgcn_s_sleep(1);
    Fence<kWay>();
    ++*word;
    Fence<kWay>();
    *turn = mine + 1;
  }
}

TEST_F(Builtins, OrderMemoryBetweenBlocks) {
  for (const auto kernel : {TakeTurns<0>, TakeTurns<1>, TakeTurns<2>, TakeTurns<3>}) {
    const DeviceBuffer<int> word(1), turn(1);
    kernel<<<2, 1>>>(word.get(), turn.get());
    EXPECT_EQ(word.Read()[0], 100);
  }
}

__host__ __device__ inline int Half(int value) {
  if (value % 2 != 0) abort();
  if (value < 0) std::abort();
  return value / 2;
}

__device__ inline int HalfOnDevice(int /*thread*/, int value) { return Half(value); }

// A kernel that aborts ends its context, so that is done in a child.
TEST_F(Builtins, AbortEndsAKernelWithAnErrorAndStillEndsTheHost) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const DeviceBuffer<int> result(1);
  const auto fails = [&](int value) {
    CallEach<HalfOnDevice><<<1, 1>>>(result.get(), 1, value);
    return hipDeviceSynchronize() == hipErrorLaunchFailure;
  };
  EXPECT_EQ(EachThread<HalfOnDevice>(1, 42)[0], 21);
  EXPECT_EXIT(std::_Exit(fails(3) ? 0 : 1), ::testing::ExitedWithCode(0), "");
  EXPECT_EXIT(std::_Exit(fails(-2) ? 0 : 1), ::testing::ExitedWithCode(0), "");
  EXPECT_EXIT(Half(3), ::testing::KilledBySignal(SIGABRT), "");
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_BUILTIN_CASES_H_
