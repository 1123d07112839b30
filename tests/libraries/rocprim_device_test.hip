// rocPRIM's device algorithms and iterators, against the standard library's. CUB is slow to
// compile, so the tests share their types where they can.

#include <rocprim/rocprim.hpp>

#include "tests/libraries/rocprim_fixture.h"

namespace hipthru::testing {
namespace {

struct MapAt {
  __host__ __device__ Map operator()(int index) const { return Map::At(index); }
};

TEST(RocprimIterators, MoveAndCompareLikePointers) {
  int items[] = {5, 6, 7};
  auto counting = rocprim::make_counting_iterator(2U);
  EXPECT_EQ(*counting++, 2U);
  EXPECT_EQ(counting - (counting + 4), -4);
  EXPECT_TRUE(counting < 1 + counting && counting == counting + 0);
  EXPECT_EQ(rocprim::make_constant_iterator(9)[100], 9);
  EXPECT_EQ(rocprim::make_transform_iterator(items, IsOdd())[1], false);
  const auto backwards = rocprim::make_reverse_iterator(items + 3);
  EXPECT_EQ(Ints(backwards, rocprim::make_reverse_iterator(items + 0)), (Ints{7, 6, 5}));
  const auto indexed = (rocprim::make_arg_index_iterator(items, 10) + 1)[1];
  EXPECT_TRUE(indexed.key == 12 && indexed.value == 7);
  rocprim::make_zip_iterator(rocprim::make_tuple(items + 0, rocprim::make_discard_iterator()))[1] =
      rocprim::make_tuple(60, 0.5);
  rocprim::make_transform_output_iterator(items, IsOdd())[2] = 9;
  EXPECT_THAT(items, ElementsAre(5, 60, 1));
}

TEST_F(RocprimDevice, ScansKeepTheirOrder) {
  const auto maps = rocprim::make_transform_iterator(rocprim::make_counting_iterator(0), MapAt());
  const DeviceBuffer<Map> out(kSize), seed(std::vector{Map::At(-1)});
  std::vector<Map> expected(kSize);
  RUN(exclusive_scan, maps, out.get(), rocprim::future_value<Map>(seed.get()), kSize);
  std::exclusive_scan(maps, maps + kSize, expected.begin(), Map::At(-1));
  EXPECT_EQ(out.Read(), expected);
  RUN(inclusive_scan, maps, out.get(), Map::At(-1), kSize);
  std::inclusive_scan(maps, maps + kSize, expected.begin(), std::plus<>(), Map::At(-1));
  EXPECT_EQ(out.Read(), expected);
}

TEST_F(RocprimDevice, AScanAccumulatesInTheOperatorsType) {
  const DeviceBuffer<unsigned char> in(std::vector<unsigned char>(3, 200));
  const DeviceBuffer<int> out(3);
  RUN(inclusive_scan, in.get(), out.get(), 3, rocprim::plus<int>(), 0, true);
  RUN(inclusive_scan, in.get(), out.get(), 0, rocprim::plus<int>());
  EXPECT_THAT(out.Read(), ElementsAre(200, 400, 600));
}

TEST_F(RocprimDevice, SegmentsAreScannedApart) {
  const Ints offsets = {0, 0, 1, 1025, 5000, kSize};
  Ints heads(kSize);
  for (int i = 0; i < 5; ++i) heads[offsets[i]] = 1;
  const DeviceBuffer in(numbers_), starts(offsets), flags(heads);
  const auto each_segment = [&](auto scan) {
    for (int i = 0; i < 5; ++i)
      scan(&numbers_[offsets[i]], numbers_.data() + offsets[i + 1], &expected_[offsets[i]]);
    return expected_;
  };
  const DeviceBuffer<int> by_offset(kSize), by_flag(kSize);
  RUN(segmented_inclusive_scan, in.get(), by_offset.get(), 5, starts.get(), starts.get() + 1);
  EXPECT_EQ(by_offset.Read(),
            each_segment([](int* a, int* b, int* out) { std::inclusive_scan(a, b, out); }));
  RUN(segmented_exclusive_scan, in.get(), by_offset.get(), 5, starts.get(), starts.get() + 1, 7);
  RUN(segmented_exclusive_scan, in.get(), by_flag.get(), flags.get(), 7, kSize);
  EXPECT_EQ(by_offset.Read(),
            each_segment([](int* a, int* b, int* out) { std::exclusive_scan(a, b, out, 7); }));
  EXPECT_EQ(by_flag.Read(), expected_);
}

TEST_F(RocprimDevice, AReductionNeedsNoIdentity) {
  for (int& number : numbers_) number += 5;
  const DeviceBuffer in(numbers_);
  const DeviceBuffer<int> out(2);
  RUN(reduce, in.get(), out.get(), kSize, rocprim::minimum<int>());
  RUN(reduce, in.get(), out.get() + 1, 3, kSize, rocprim::minimum<int>());
  EXPECT_THAT(out.Read(), ElementsAre(5, 3));
}

TEST_F(RocprimDevice, RadixSortsTakeRangesBuffersAndOneRangeForBoth) {
  Ints order(kSize);
  std::iota(order.begin(), order.end(), 0);
  const DeviceBuffer keys(numbers_), values(order);
  const DeviceBuffer<int> keys_out(kSize), values_out(kSize);
  const auto sort_by = [&](auto key) {
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return key(numbers_[a]) > key(numbers_[b]); });
    return order;
  };
  RUN(radix_sort_pairs_desc, keys.get(), keys_out.get(), values.get(), values_out.get(), kSize, 2,
      5);
  EXPECT_EQ(values_out.Read(), sort_by([](int key) { return key >> 2 & 7; }));
  RUN(radix_sort_pairs_desc, keys.get(), keys_out.get(), rocprim::make_counting_iterator(0),
      rocprim::make_reverse_iterator(values_out.get() + kSize), kSize);
  sort_by([](int key) { return key; });
  EXPECT_EQ(values_out.Read(), Ints(order.rbegin(), order.rend()));

  // One pass over 8 bits leaves the result in the other buffer, and a second brings it back.
  rocprim::double_buffer<int> key_buffers(keys.get(), keys_out.get()),
      value_buffers(values.get(), values_out.get());
  RUN(radix_sort_pairs_desc, key_buffers, value_buffers, kSize, 0, 8);
  ASSERT_EQ(value_buffers.current(), values_out.get());
  EXPECT_EQ(values_out.Read(), sort_by([](int key) { return key & 255; }));
  RUN(radix_sort_pairs_desc, keys_out.get(), keys_out.get(), values_out.get(), values_out.get(),
      kSize, 8, 24);
  EXPECT_EQ(values_out.Read(), sort_by([](int key) { return key; }));
}

TEST_F(RocprimDevice, ComparisonSortsAndSearchesAgree) {
  const DeviceBuffer in(numbers_);
  const DeviceBuffer<int> sorted(kSize), out(2 * kSize);
  std::sort(expected_.begin(), expected_.end());
  RUN(partial_sort_copy, in.get(), sorted.get(), 999, kSize);
  Ints least(expected_.begin(), expected_.begin() + 1000);
  least.resize(kSize);
  EXPECT_EQ(sorted.Read(), least);
  RUN(nth_element, in.get(), 5, kSize);
  RUN(merge_sort, in.get(), sorted.get(), kSize);
  EXPECT_EQ(in.Read()[5], expected_[5]);
  EXPECT_EQ(sorted.Read(), expected_);

  const auto counting = rocprim::make_counting_iterator(-1);
  RUN(merge, sorted.get(), counting, out.get(), kSize, 2000);
  Ints merged(kSize + 2000);
  std::merge(expected_.begin(), expected_.end(), counting, counting + 2000, merged.begin());
  EXPECT_EQ(First(out, merged.size()), merged);

  RUN(lower_bound, sorted.get(), counting, out.get(), kSize, 2);
  RUN(upper_bound, sorted.get(), counting, out.get() + 2, kSize, 2);
  RUN(binary_search, sorted.get(), counting, out.get() + 4, kSize, 2);
  EXPECT_THAT(First(out, 6),
              ElementsAre(0, 0, 0, std::count(numbers_.begin(), numbers_.end(), 0), 0, 1));

  size_t bytes = 0;
  EXPECT_HIP_ERROR(rocprim::nth_element(nullptr, bytes, in.get(), 5, 5), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(
      rocprim::partial_sort_copy(out.get(), bytes = 8, in.get(), sorted.get(), 9, kSize),
      hipErrorInvalidValue);
}

TEST_F(RocprimDevice, APartitionKeepsBothSidesInOrder) {
  const DeviceBuffer in(numbers_);
  const DeviceBuffer<int> odd(kSize), even(kSize), count(1);
  RUN(partition_two_way, in.get(), odd.get(), even.get(), count.get(), kSize, IsOdd());
  const auto middle = std::stable_partition(expected_.begin(), expected_.end(), IsOdd());
  EXPECT_EQ(First(odd, count.Read()[0]), Ints(expected_.begin(), middle));
  EXPECT_EQ(First(even, kSize - count.Read()[0]), Ints(middle, expected_.end()));
}

TEST_F(RocprimDevice, ARunIsNamedByItsFirstKey) {
  const DeviceBuffer keys(Ints{5, 99, 1, 150, 120, 7}), values(Ints{1, 2, 4, 8, 16, 32});
  const DeviceBuffer<int> firsts(3), sums(3), runs(1);
  RUN(reduce_by_key, keys.get(), values.get(), 6, firsts.get(), sums.get(), runs.get(),
      rocprim::plus<int>(), SameHundred());
  EXPECT_THAT(firsts.Read(), ElementsAre(5, 150, 7));
  EXPECT_THAT(sums.Read(), ElementsAre(7, 24, 32));
  EXPECT_THAT(runs.Read(), ElementsAre(3));
}

}  // namespace
}  // namespace hipthru::testing
