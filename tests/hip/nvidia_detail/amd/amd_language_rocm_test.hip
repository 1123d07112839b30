// What AMD's compiler gives a kernel and CUDA's does not.

#include <hip/hip_runtime.h>

#include <array>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

// The macros of CUDA stay hidden even after headers that need them.
#include <hip/hip_fp16.h>
#if defined(__CUDACC__) || defined(__CUDA_ARCH__) || defined(CUDART_VERSION) || defined(__CUDA__)
#ifndef __clang_analyzer__
#error "a program would take its CUDA branches"
#endif
#endif

__managed__ int counters[2] = {10, 20};

namespace hipthru::testing {
namespace {

using AmdLanguageTest = GpuTest;

__managed__ double scale = 1.5;

__global__ void Count() { counters[threadIdx.x] += static_cast<int>(scale * 2); }

TEST_F(AmdLanguageTest, ManagedVariablesAreShared) {
  EXPECT_EQ(counters[1], 20);
  scale = 4;
  Count<<<1, 2>>>();
  ASSERT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(counters[0], 18);

  int copy[2] = {};
  ASSERT_HIP(hipMemcpyFromSymbol(copy, HIP_SYMBOL(counters), sizeof(copy)));
  EXPECT_EQ(copy[1], 28);
}

constexpr int kLive = 80;

__host__ __device__ __forceinline__ unsigned int Churn(unsigned int seed, int rounds) {
  unsigned int values[kLive];
#pragma unroll
  for (int i = 0; i < kLive; ++i) values[i] = seed + i;
  for (int round = 0; round < rounds; ++round) {
#pragma unroll
    for (int i = 0; i < kLive; ++i) values[i] = values[i] * values[(i + 7) % kLive] + 1;
  }
  unsigned int sum = 0;
#pragma unroll
  for (int i = 0; i < kLive; ++i) sum += values[i];
  return sum;
}

__global__ void Unbounded(unsigned int* out, int rounds) {
  out[threadIdx.x] = Churn(threadIdx.x, rounds);
}

template <int kThreads>
__global__ void __launch_bounds__(kThreads, 8) EightWaves(unsigned int* out, int rounds) {
  out[threadIdx.x] = Churn(threadIdx.x, rounds);
}

__global__ __attribute__((amdgpu_flat_work_group_size(1, 128), amdgpu_waves_per_eu(2))) void
Attributed() {}

template <typename Kernel>
hipFuncAttributes AttributesOf(Kernel kernel) {
  hipFuncAttributes attributes = {};
  EXPECT_HIP(hipFuncGetAttributes(&attributes, reinterpret_cast<const void*>(kernel)));
  return attributes;
}

TEST_F(AmdLanguageTest, AKernelWithNoBoundsTakes1024Threads) {
  const DeviceBuffer<unsigned int> out(1024);
  Unbounded<<<1, 1024>>>(out.get(), 3);
  ASSERT_HIP(hipGetLastError());
  EXPECT_EQ(out.Read()[1023], Churn(1023, 3));
}

TEST_F(AmdLanguageTest, BoundsHaveAmdsMeaning) {
  static_assert(detail::MinBlocks(256, 8) == 4 && detail::MinBlocks(1024, 8) == 0);
  static_assert(detail::MinBlocks(256, 2) == 0 && detail::MinBlocks(32, 10) == 16);
  EXPECT_EQ(AttributesOf(EightWaves<512>).maxThreadsPerBlock, 512);
  EXPECT_LE(AttributesOf(EightWaves<512>).numRegs, 64);
  EXPECT_EQ(AttributesOf(Attributed).maxThreadsPerBlock, 128);
}

__global__ void Print(size_t size, ptrdiff_t difference, int wide) {
  printf("%zu %td %hhd %c %#hhx %5.1F %jd %% %hhu %s\n", size, difference, wide, 'c', wide, 2.5,
         intmax_t{-9}, -1, "end");
}

TEST_F(AmdLanguageTest, PrintfKnowsEveryLengthModifier) {
  ::testing::internal::CaptureStdout();
  Print<<<1, 1>>>(size_t{1} << 40, -5, 0x1ff);
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(::testing::internal::GetCapturedStdout(),
            "1099511627776 -5 -1 c 0xff   2.5 -9 % 255 end\n");
}

using Pair = float __attribute__((ext_vector_type(2)));

__device__ float Math(int row, float x) {
  const float results[] = {__builtin_expf(x),
                           __builtin_logf(x),
                           __builtin_sinf(x),
                           __builtin_powf(x, x),
                           __builtin_elementwise_cos(Pair{0, x}).y,
                           __ocml_tanh_f32(x),
                           static_cast<float>(__ocml_pown_f64(-x, 3)),
                           __ocml_native_exp2_f32(x),
                           __ocml_exp2_f16(static_cast<_Float16>(x * 2)),
                           static_cast<float>(__ockl_get_global_id(0) + __ockl_clz_u32(0))};
  return results[row];
}

TEST_F(AmdLanguageTest, MathBuiltinsAndLibrariesAreThere) {
  const double x = 1.5;
  const std::array<double, 10> expected = {
      std::exp(x),  std::log(x), std::sin(x), std::pow(x, x), std::cos(x), std::tanh(x), -3.375,
      std::exp2(x), 8,           41};
  const std::vector<float> results = EachThread<Math>(expected.size(), 1.5f);
  for (size_t i = 0; i < expected.size(); ++i) EXPECT_NEAR(results[i], expected[i], 1e-5) << i;
}

__device__ uint64_t NanBits(int row) {
  const char* const tags[] = {"", "12", "012", "0xaB", "09"};
  if (row == 5) return __float_as_uint(std::nanf("0x5"));
  return __double_as_longlong(nan(tags[row]));
}

TEST_F(AmdLanguageTest, ANanCarriesItsTag) {
  constexpr uint64_t kQuiet = 0x7ff8000000000000;
  const std::vector<uint64_t> expected = {kQuiet,        kQuiet + 12, kQuiet + 10,
                                          kQuiet + 0xab, kQuiet,      0x7fc00005};
  EXPECT_EQ(EachThread<NanBits>(expected.size()), expected);
}

struct Shared {
  unsigned char byte;
  short half_word;
  int lock;
  int guarded;
  char* cursor;
};

__host__ __device__ void Update(Shared* shared) {
  __hip_atomic_fetch_add(&shared->byte, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  __hip_atomic_fetch_sub(&shared->half_word, 2, __ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_SYSTEM);
  __hip_atomic_exchange(&shared->cursor, nullptr, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  while (__atomic_exchange_n(&shared->lock, 1, __ATOMIC_ACQUIRE) != 0) continue;
  ++shared->guarded;
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  __atomic_fetch_sub(&shared->lock, 1, __ATOMIC_RELEASE);
}

__global__ void UpdateOnce(Shared* shared) { Update(shared); }

TEST_F(AmdLanguageTest, AtomicsTakeEveryTypeAndKeepTheirOrder) {
  char text = 0;
  Shared start = {0, 0, 0, 0, &text};
  Update(&start);
  EXPECT_EQ(start.cursor, nullptr);
  const DeviceBuffer<Shared> shared(std::vector<Shared>{start});
  UpdateOnce<<<999, 1>>>(shared.get());
  const Shared end = shared.Read()[0];
  EXPECT_EQ(end.byte, 1000 % 256);
  EXPECT_EQ(end.half_word, -2000);
  EXPECT_EQ(end.guarded, 1000);
}

__device__ double Assembly(int row, float x) {
  const __half2 a(x, 3.f);
  const __half2 b(4.f, 5.f);
  float sum = 100;
  double wide = x * 0x1p40;
#if HIPTHRU_DEVICE_PASS_
  asm volatile("v_dot2_f32_f16 %0, %1, %2, %0" : "+v"(sum) : "v"(a), "v"(b));
  asm volatile("" : "+v"(wide), "+s"(x)::"memory");
#endif
  const _Float16 narrow = x;
  const double results[] = {sum,
                            wide + x,
                            amd_mixed_dot(a, b, 1, false),
                            amd_mixed_dot(a, b, 1, true),
                            fma(narrow, narrow, narrow),
                            fma(narrow, 0.5f, 4097),
                            pow(narrow, 3)};
  return results[row];
}

TEST_F(AmdLanguageTest, HalvesMultiplyInAssemblyAndInMath) {
  EXPECT_EQ(EachThread<Assembly>(7, 2.f),
            (std::vector<double>{123, 0x1p41 + 2, 24, 1, 6, 4098, 8}));
}

struct Shape {
  __device__ virtual int Sides() const = 0;
};

struct Triangle : Shape {
  __device__ int Sides() const override { return 3; }
};

__device__ __noinline__ int SidesOf(const Shape& shape) { return shape.Sides(); }
__device__ int CountSides(int /*thread*/) { return SidesOf(Triangle()); }

TEST_F(AmdLanguageTest, AbstractClassesWorkInKernels) {
  EXPECT_EQ(EachThread<CountSides>(1)[0], 3);
}

__device__ long Remainder(int row, int divisor) {
  switch (row) {
    case 0: return -7 % divisor;
    case 1: return 7U % static_cast<unsigned>(divisor);
    case 2: return -0x700000001L % divisor;
    default: return static_cast<long>(0x700000001UL % static_cast<unsigned long>(divisor));
  }
}

TEST_F(AmdLanguageTest, ARemainderByZeroIsTheDividend) {
  EXPECT_EQ(EachThread<Remainder>(4, 0), (std::vector<long>{-7, 7, -0x700000001, 0x700000001}));
  EXPECT_EQ(EachThread<Remainder>(4, 4), (std::vector<long>{-3, 3, -1, 1}));
}

struct Filler {
  int* targets;
  int value;
  int count;
};

// As an assignment operator that guards against self-assignment does.
__global__ void Fill(const Filler filler) {
  for (int i = threadIdx.x; i < filler.count; i += blockDim.x) {
    if (&filler.value != filler.targets + i) filler.targets[i] = filler.value;
  }
}

TEST_F(AmdLanguageTest, AKernelComparesTheAddressOfItsArgument) {
  const DeviceBuffer<int> targets(2);
  Fill<<<1, 2>>>({targets.get(), 5, 2});
  EXPECT_EQ(targets.Read(), (std::vector<int>{5, 5}));
}

// The single bytes would put the arrays at odd addresses.
__global__ void MisalignmentsOfSharedArrays(unsigned* remainders) {
  __shared__ char first, two[2], second, three[3], third, five[5], fourth, nine[9], last;
  extern __shared__ char dynamic[];
  const auto misalignment = [](char* array, char* byte, unsigned alignment) {
    char* volatile address = byte;  // Keeps the byte, and hides the array's address.
    address = array;
    return reinterpret_cast<uintptr_t>(address) % alignment;
  };
  remainders[0] = misalignment(two, &first, 2);
  remainders[1] = misalignment(three, &second, 4);
  remainders[2] = misalignment(five, &third, 8);
  remainders[3] = misalignment(nine, &fourth, 16);
  remainders[4] = misalignment(dynamic, &last, 16);
}

TEST_F(AmdLanguageTest, ASharedArrayIsAlignedByItsSize) {
  const DeviceBuffer remainders(std::vector<unsigned>(5, 1));
  MisalignmentsOfSharedArrays<<<1, 1, 16>>>(remainders.get());
  EXPECT_EQ(remainders.Read(), std::vector<unsigned>(5, 0));
}

}  // namespace
}  // namespace hipthru::testing
