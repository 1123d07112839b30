#include <gmock/gmock.h>

#include <algorithm>
#include <hipcub/hipcub.hpp>
#include <numeric>
#include <vector>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

// Programs do this, so no name may be found in both hipcub and cub.
using namespace hipcub;

namespace hipthru::testing {
namespace {

using ::testing::ElementsAre;
using HipcubTest = GpuTest;

std::vector<int> Numbers(int count) {
  std::vector<int> numbers(count);
  for (int i = 0; i < count; ++i) numbers[i] = static_cast<int>(Scramble(i) % 2001) - 1000;
  return numbers;
}

// Calls algorithm(storage, bytes) to learn the size, and again to do the work.
template <typename Algorithm>
void Twice(Algorithm algorithm) {
  size_t bytes = 0;
  ASSERT_HIP(algorithm(nullptr, bytes));
  const DeviceBuffer<char> storage(bytes);
  ASSERT_HIP(algorithm(storage.get(), bytes));
  ASSERT_HIP(hipDeviceSynchronize());
}

TEST_F(HipcubTest, TakesEveryWayOfEndingACall) {
  const std::vector<int> numbers = Numbers(10000);
  const DeviceBuffer<int> in(numbers);
  const DeviceBuffer<int> out(4);
  size_t bytes = 0;
  ASSERT_HIP(DeviceReduce::Sum(NULL, bytes, in.get(), out.get(), 10000));
  const DeviceBuffer<char> storage(bytes);
  void* const temporary = storage.get();
  EXPECT_HIP(DeviceReduce::Sum(temporary, bytes, in.get(), out.get(), 10000, 0));
  EXPECT_HIP(DeviceReduce::Sum(temporary, bytes, in.get(), out.get() + 1, 10000, 0, false));
  EXPECT_HIP(
      DeviceReduce::Sum(temporary, bytes, in.get(), out.get() + 2, 10000, hipStreamPerThread));
  EXPECT_HIP((DeviceReduce::Sum<int*, int*>(temporary, bytes, in.get(), out.get() + 3, 10000)));
  EXPECT_THAT(out.Read(), ::testing::Each(std::accumulate(numbers.begin(), numbers.end(), 0)));

  EXPECT_HIP_ERROR(DeviceReduce::Sum(temporary, bytes, in.get(), out.get(), 10000, 7),
                   hipErrorInvalidValue);
  bytes = 1;
  EXPECT_EQ(DeviceReduce::Sum(temporary, bytes, in.get(), out.get(), 10000), hipErrorInvalidValue);
}

struct Square {
  __host__ __device__ int operator()(int x) const { return x * x; }
};

TEST_F(HipcubTest, HasTheIteratorsThatCubDropped) {
  const DeviceBuffer<int> out(5);
  const CountingInputIterator<int> from_three(3);
  const TransformInputIterator<int, Square, CountingInputIterator<int>> squares(from_three,
                                                                                Square());
  Twice([&](void* storage, size_t& bytes) {
    return DeviceScan::InclusiveScan(storage, bytes, squares, out.get(), Sum(), 5);
  });
  EXPECT_THAT(out.Read(), ElementsAre(9, 25, 50, 86, 135));

  const DeviceBuffer<int> runs(1);
  Twice([&](void* storage, size_t& bytes) {
    return DeviceSelect::Unique(storage, bytes, ConstantInputIterator<int>(4),
                                DiscardOutputIterator<>(), runs.get(), 100);
  });
  EXPECT_THAT(runs.Read(), ElementsAre(1));
}

TEST_F(HipcubTest, SortsThroughADoubleBuffer) {
  std::vector<int> numbers = Numbers(10000);
  const DeviceBuffer<int> first(numbers);
  const DeviceBuffer<int> second(numbers.size());
  DoubleBuffer<int> keys(first.get(), second.get());
  Twice([&](void* storage, size_t& bytes) {
    return DeviceRadixSort::SortKeys(storage, bytes, keys, 10000, 0, 32);
  });
  std::sort(numbers.begin(), numbers.end());
  EXPECT_EQ((keys.selector == 0 ? first : second).Read(), numbers);
}

TEST_F(HipcubTest, FindsTheLargestWithItsIndex) {
  const DeviceBuffer<int> in(std::vector{3, 9, -2, 9});
  const DeviceBuffer<KeyValuePair<int, int>> out(1);
  Twice([&](void* storage, size_t& bytes) {
    return DeviceReduce::ArgMax(storage, bytes, in.get(), out.get(), 4);
  });
  EXPECT_EQ(out.Read()[0].key, 1);
  EXPECT_EQ(out.Read()[0].value, 9);
  Twice([&](void* storage, size_t& bytes) {
    return DeviceReduce::ArgMin(storage, bytes, in.get(), out.get(), 4, 0);
  });
  EXPECT_EQ(out.Read()[0].key, 2);
}

TEST_F(HipcubTest, TakesALastBoolForAnInitialValueUnlessItFollowsAStream) {
  const DeviceBuffer<uint8_t> out(2);
  const ConstantInputIterator<bool> falses(false);
  Twice([&](void* storage, size_t& bytes) {
    return DeviceReduce::Reduce(storage, bytes, falses, out.get(), 9, Max(), true);
  });
  Twice([&](void* storage, size_t& bytes) {
    return DeviceReduce::Reduce(storage, bytes, falses, out.get() + 1, 9, Max(), false, 0, true);
  });
  EXPECT_THAT(out.Read(), ElementsAre(1, 0));
}

TEST_F(HipcubTest, CountsEachChannel) {
  const DeviceBuffer<uint8_t> pixels(std::vector<uint8_t>{0, 200, 10, 100, 250, 255});
  const DeviceBuffer<int> bins(4);
  int* histograms[] = {bins.get(), bins.get() + 2};
  int levels[] = {3, 3};
  int lowest[] = {0, 0};
  int highest[] = {256, 256};
  Twice([&](void* storage, size_t& bytes) {
    return DeviceHistogram::MultiHistogramEven<2, 2>(storage, bytes, pixels.get(), histograms,
                                                     levels, lowest, highest, 3);
  });
  EXPECT_THAT(bins.Read(), ElementsAre(2, 1, 1, 2));
}

struct Negate {
  __device__ void operator()(int& x) const { x = -x; }
};

TEST_F(HipcubTest, RunsAnAlgorithmThatNeedsNoStorage) {
  const DeviceBuffer<int> numbers(std::vector{1, 2, 3});
  EXPECT_HIP(DeviceFor::ForEachN(numbers.get(), 2, Negate(), 0));
  EXPECT_THAT(numbers.Read(), ElementsAre(-1, -2, 3));
}

__device__ int4 Collectives(int thread, const int* numbers) {
  using Reduce = BlockReduce<int, 128, BLOCK_REDUCE_WARP_REDUCTIONS>;
  using Scan = BlockScan<int, 128>;
  __shared__ Reduce::TempStorage reduce;
  __shared__ Scan::TempStorage scan;
  __shared__ WarpReduce<int>::TempStorage warps[128 / HIPCUB_DEVICE_WARP_THREADS];
  int4 results;
  results.x = Reduce(reduce).Reduce(numbers[thread], Max());
  results.y = WarpReduce<int>(warps[WarpId()]).Reduce(numbers[thread], Min());
  Scan(scan).ExclusiveScan(numbers[thread], results.z, 0, Sum());
  results.w =
      Equality()(thread, 5) + Inequality()(thread, 0) + Division()(Difference()(thread, 1), 2);
  return results;
}

TEST_F(HipcubTest, HasTheOperatorsThatCubDropped) {
  const std::vector<int> numbers = Numbers(128);
  const DeviceBuffer<int> in(numbers);
  const auto results = EachThread<Collectives>(128, static_cast<const int*>(in.get()));
  EXPECT_EQ(results[0].x, *std::max_element(numbers.begin(), numbers.end()));
  EXPECT_EQ(results[32].y, *std::min_element(&numbers[32], &numbers[64]));
  EXPECT_EQ(results[100].z, std::accumulate(&numbers[0], &numbers[100], 0));
  EXPECT_EQ(results[5].w, 4);
}

struct Utilities {
  uint64_t at[16];
};

__device__ Utilities CallUtilities(int thread) {
  unsigned int inserted = 0;
  BFI(inserted, 0xffff0000, 0x15a, 12, 8);
  CTA_SYNC();
  WARP_SYNC(~0ULL);
  return {{LaneId(), WarpId(), LaneMaskLt(), LaneMaskLe(), LaneMaskGt(), LaneMaskGe(),
           BFE(0xabcdef0123ULL, 4, 32), inserted, IADD3(1, 2, 4), SHL_ADD(3, 2, 1),
           SHR_ADD(12, 2, 1), static_cast<uint32_t>(PRMT(0x33221100, 0x77665544, 0x1357)),
           WARP_ALL(thread < 40, ~0ULL) != 0, WARP_ANY(thread == 40, ~0ULL) != 0,
           static_cast<uint64_t>(WARP_BALLOT(thread % 32 == 31, ~0ULL)),
           FpLimits<float>::Lowest() == -FpLimits<float>::Max()}};
}

TEST_F(HipcubTest, HasTheUtilitiesThatCubDropped) {
  static_assert(Int2Type<3>::VALUE == 3 && DivideAndRoundUp(INT_MAX, 2) == 1 << 30);
  static_assert(HIPCUB_ROUND_UP_NEAREST(7, 4) == 8 && HIPCUB_ROUND_DOWN_NEAREST(7, 4) == 4);
  static_assert(HIPCUB_MAX(1, 2) == 2 && HIPCUB_MIN(1, 2) == 1);
  EXPECT_THAT(EachThread<CallUtilities>(64)[34].at,
              ElementsAre(2, 1, 0x3, 0x7, 0xfffffff8, 0xfffffffc, 0xbcdef012, 0xfff5a000, 7, 13, 4,
                          0x11335577, 0, 1, 0x80000000, 1));
}

TEST_F(HipcubTest, AllocatorReusesWhatWasFreed) {
  CachingDeviceAllocator allocator(true);
  void* first = nullptr;
  void* second = nullptr;
  ASSERT_HIP(allocator.SetMaxCachedBytes(1 << 20));
  ASSERT_HIP(allocator.DeviceAllocate(&first, 1000));
  ASSERT_HIP(allocator.DeviceFree(first));
  ASSERT_HIP(allocator.DeviceAllocate(0, &second, 1000));
  EXPECT_EQ(second, first);
  EXPECT_HIP(allocator.DeviceFree(0, second));
  EXPECT_HIP(HipcubDebug(allocator.FreeAllCached()));
}

}  // namespace
}  // namespace hipthru::testing
