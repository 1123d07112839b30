// The builtins for buffers, 8-bit floats and scheduling, which only the ROCm-compatible prefix has.

#include <hip/hip_fp8.h>
#include <hip/hip_runtime.h>

#include <cmath>
#include <numeric>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using AmdBuiltins = GpuTest;

__device__ float Median(int thread, float odd_one) {
  const float values[] = {-1, 5, odd_one};
  const int step = 1 + thread / 3;
  return __builtin_amdgcn_fmed3f(values[thread % 3], values[(thread + step) % 3],
                                 values[(thread + 2 * step) % 3]);
}

TEST_F(AmdBuiltins, TheMedianOfThreeInAnyOrder) {
  EXPECT_EQ(EachThread<Median>(6, 2.F), std::vector<float>(6, 2));
  EXPECT_EQ(EachThread<Median>(6, INFINITY), std::vector<float>(6, 5));
  EXPECT_EQ(EachThread<Median>(6, NAN), std::vector<float>(6, -1));
}

// Every bfloat16, which includes each tie between two 8-bit floats.
__host__ __device__ float Number(int thread) { return FromBits<float>(uint64_t(thread) << 16); }

__device__ int PackBoth(int thread) {
  const int low = __builtin_amdgcn_cvt_pk_fp8_f32(Number(thread), 1, -1, false);
  return __builtin_amdgcn_cvt_pk_bf8_f32(1, Number(thread), low, true);
}

__device__ float4 UnpackBoth(int code) {
  const int word = static_cast<int>(code * 0x01000100U);
  return {__builtin_amdgcn_cvt_f32_fp8(word, 1), __builtin_amdgcn_cvt_pk_f32_fp8(word, true)[1],
          __builtin_amdgcn_cvt_f32_bf8(word, 3), __builtin_amdgcn_cvt_pk_f32_bf8(word, false)[1]};
}

float Decoded(unsigned code, __hip_fp8_interpretation_t format) {
  return __half(__hip_cvt_fp8_to_halfraw(code & 0xff, format));
}

float Rounded(float value, __hip_fp8_interpretation_t format) {
  return Decoded(__hip_cvt_float_to_fp8(value, __HIP_NOSAT, format), format);
}

bool Same(float a, float b) { return std::isnan(a) ? std::isnan(b) : ToBits(a) == ToBits(b); }

TEST_F(AmdBuiltins, EightBitFloatsConvertAsCudasDo) {
  const auto words = EachThread<PackBoth>(1 << 16);
  for (int i = 0; i < 1 << 16; ++i) {
    ASSERT_EQ(words[i] & 0xffff00, 0x3c3800) << i;
    ASSERT_TRUE(Same(Decoded(words[i], __HIP_E4M3), Rounded(Number(i), __HIP_E4M3))) << i;
    ASSERT_TRUE(Same(Decoded(words[i] >> 24, __HIP_E5M2), Rounded(Number(i), __HIP_E5M2))) << i;
  }
  const auto values = EachThread<UnpackBoth>(256);
  for (int i = 0; i < 256; ++i) {
    const float fp8 = Decoded(i, __HIP_E4M3), bf8 = Decoded(i, __HIP_E5M2);
    EXPECT_TRUE(Same(values[i].x, fp8) && Same(values[i].y, fp8)) << i;
    EXPECT_TRUE(Same(values[i].z, bf8) && Same(values[i].w, bf8)) << i;
  }
}

constexpr int kBufferSize = 40, kAllocated = 64, kCheckBounds = 0x31020000;

// Copies the bytes at `offset` from one buffer to another, and reports what it loaded.
template <int kBytes>
__global__ void Copy(uint8_t* from, uint8_t* to, uint8_t* loaded, int offset, int soffset) {
  const auto source = __builtin_amdgcn_make_buffer_rsrc(from, 0, kBufferSize, kCheckBounds);
  const auto target = __builtin_amdgcn_make_buffer_rsrc(to, 0, kBufferSize, kCheckBounds);
#define HIPTHRU_COPY_(bits)                                                                  \
  if constexpr (kBytes * 8 == bits) {                                                        \
    const auto value = __builtin_amdgcn_raw_buffer_load_b##bits(source, offset, soffset, 0); \
    __builtin_amdgcn_raw_buffer_store_b##bits(value, target, offset, soffset, 1);            \
    memcpy(loaded, &value, kBytes);                                                          \
  }
  HIPTHRU_COPY_(8)
  HIPTHRU_COPY_(16)
  HIPTHRU_COPY_(32)
  HIPTHRU_COPY_(64)
  HIPTHRU_COPY_(96)
  HIPTHRU_COPY_(128)
#undef HIPTHRU_COPY_
}

template <int kBytes>
void ExpectCopy(int offset, int soffset) {
  std::vector<uint8_t> bytes(kAllocated), stored(kAllocated), loaded(kBytes);
  std::iota(bytes.begin(), bytes.end(), 1);
  const DeviceBuffer from(bytes), to(stored), reported(std::vector<uint8_t>(kBytes, 255));
  Copy<kBytes><<<1, 1>>>(from.get(), to.get(), reported.get(), offset, soffset);
  const int start = offset + soffset, unit = std::min(kBytes, 4);
  for (int i = 0; i < kBytes && start >= 0 && start + i / unit * unit + unit <= kBufferSize; ++i)
    loaded[i] = stored[start + i] = bytes[start + i];
  EXPECT_EQ(reported.Read(), loaded) << kBytes << " at " << offset;
  EXPECT_EQ(to.Read(), stored) << kBytes << " at " << offset;
}

TEST_F(AmdBuiltins, ABufferIsCheckedWordByWordAtAnyAlignment) {
  for (const int offset : {0, 3, 4, 16, 32, 35, 40, -16}) {
    const int soffset = offset == 0 ? 16 : 0;
    ExpectCopy<1>(offset, soffset);
    ExpectCopy<2>(offset, soffset);
    ExpectCopy<4>(offset, soffset);
    ExpectCopy<8>(offset, soffset);
    ExpectCopy<12>(offset, soffset);
    ExpectCopy<16>(offset, soffset);
  }
}

// Every lane but the first passes a pointer that must not count.
template <int kWords>
__global__ void LoadToShared(int* from, int* to) {
  __shared__ int tile[1 + 64 * kWords];
  const int lane = threadIdx.x, in_bounds = (warpSize - 1) * kWords * 4;
  for (int i = 0; i < kWords; ++i) tile[1 + lane * kWords + i] = -1;
  __syncthreads();
  const auto source = __builtin_amdgcn_make_buffer_rsrc(from, 0, 4 + in_bounds, kCheckBounds);
  __builtin_amdgcn_raw_ptr_buffer_load_lds(source,
                                           (__attribute__((address_space(3))) void*)(tile + lane),
                                           kWords * 4, (warpSize - 1 - lane) * kWords * 4, 0, 4, 0);
  __syncthreads();
  for (int i = 0; i < kWords; ++i) to[lane * kWords + i] = tile[1 + lane * kWords + i];
}

template <int kWords>
void ExpectLoadToShared() {
  constexpr int kLanes = HIPTHRU_WAVEFRONT_SIZE_;
  std::vector<int> numbers(1 + kLanes * kWords), expected(kLanes * kWords);
  std::iota(numbers.begin(), numbers.end(), 100);
  const DeviceBuffer from(numbers), to(expected);
  LoadToShared<kWords><<<1, kLanes>>>(from.get(), to.get());
  for (int i = kWords; i < kLanes * kWords; ++i)
    expected[i] = numbers[1 + (kLanes - 1 - i / kWords) * kWords + i % kWords];
  EXPECT_EQ(to.Read(), expected);
}

TEST_F(AmdBuiltins, AWavefrontLoadsFromABufferToSharedMemory) {
  ExpectLoadToShared<1>();
  ExpectLoadToShared<4>();
}

// Without the hints, the optimiser may give each lane the value that it stored first.
__device__ int PassOnBetweenHints(int lane) {
  __shared__ int slots[HIPTHRU_WAVEFRONT_SIZE_];
  __builtin_amdgcn_iglp_opt(0);
  slots[lane] = -1;
  __builtin_amdgcn_s_setprio(1);
  slots[lane ^ (warpSize - 1)] = lane;
  __builtin_amdgcn_sched_group_barrier(0x100, 1, 0);
  __builtin_amdgcn_sched_barrier(0);
  return slots[lane];
}

TEST_F(AmdBuiltins, AccessesKeepTheirOrderAroundSchedulingHints) {
  std::vector<int> expected(HIPTHRU_WAVEFRONT_SIZE_);
  std::iota(expected.rbegin(), expected.rend(), 0);
  EXPECT_EQ(EachThread<PassOnBetweenHints>(HIPTHRU_WAVEFRONT_SIZE_), expected);
}

}  // namespace
}  // namespace hipthru::testing
