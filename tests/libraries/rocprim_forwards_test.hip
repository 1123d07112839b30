// The device algorithms of rocPRIM that are one call to CUB, on inputs small enough to work out by
// hand: each argument must reach its place.

#include <rocprim/rocprim.hpp>

#include "tests/libraries/rocprim_fixture.h"

namespace hipthru::testing {
namespace {

struct IsLarge {
  __host__ __device__ bool operator()(int number) const { return number > 5; }
};

struct Point {
  int major, minor;
};

struct PointFields {
  __host__ __device__ rocprim::tuple<int&, int&> operator()(Point& point) const {
    return {point.major, point.minor};
  }
};

TEST_F(RocprimDevice, SelectionsKeepTheirItems) {
  const DeviceBuffer in(Ints{4, 4, 7, 8, 8, 8, 1}), flags(Ints{0, 1, 1, 0, 0, 0, 1});
  const DeviceBuffer<int> out(7), other(7), count(2);
  const auto kept = [&](const DeviceBuffer<int>& items) { return First(items, count.Read()[0]); };
  RUN(select, in.get(), flags.get(), out.get(), count.get(), 7);
  EXPECT_THAT(kept(out), ElementsAre(4, 7, 1));
  RUN(select, in.get(), out.get(), count.get(), 7, IsOdd());
  EXPECT_THAT(kept(out), ElementsAre(7, 1));
  RUN(unique, in.get(), out.get(), count.get(), 7);
  EXPECT_THAT(kept(out), ElementsAre(4, 7, 8, 1));
  RUN(partition, in.get(), out.get(), count.get(), 7, IsOdd());
  EXPECT_THAT(out.Read(), ElementsAre(7, 1, 8, 8, 8, 4, 4));
  RUN(partition_three_way, in.get(), out.get(), other.get(), out.get() + 2, count.get(), 7, IsOdd(),
      IsLarge());
  EXPECT_THAT(First(out, 4), ElementsAre(7, 1, 4, 4));
  EXPECT_THAT(count.Read(), ElementsAre(2, 3));
  RUN(run_length_encode, in.get(), 7, out.get(), other.get(), count.get());
  EXPECT_THAT(kept(other), ElementsAre(2, 1, 3, 1));
  RUN(run_length_encode_non_trivial_runs, in.get(), 7, out.get(), other.get(), count.get());
  EXPECT_THAT(kept(out), ElementsAre(0, 3));
  RUN(run_length_encode, in.get(), 0, out.get(), other.get(), count.get());
  EXPECT_EQ(count.Read()[0], 0);
}

TEST_F(RocprimDevice, SegmentsAreSortedAndReduced) {
  const DeviceBuffer in(Ints{9, 2, 5, 8, 1}), offsets(Ints{0, 3, 3, 5});
  const DeviceBuffer<int> out(5);
  RUN(segmented_radix_sort_keys, in.get(), out.get(), 5, 3, offsets.get(), offsets.get() + 1);
  EXPECT_THAT(out.Read(), ElementsAre(2, 5, 9, 1, 8));
  RUN(segmented_reduce, in.get(), out.get(), 3, offsets.get(), offsets.get() + 1,
      rocprim::plus<int>(), 100);
  RUN(segmented_reduce, in.get(), out.get(), 0, offsets.get(), offsets.get() + 1);
  EXPECT_THAT(First(out, 3), ElementsAre(116, 100, 109));
}

TEST_F(RocprimDevice, StructsAreSortedByTheirFields) {
  const DeviceBuffer points(std::vector<Point>{{1, 2}, {-1, 9}, {1, -3}});
  RUN(radix_sort_keys, points.get(), points.get(), 3, PointFields());
  const std::vector<Point> sorted = points.Read();
  EXPECT_THAT((Ints{sorted[0].minor, sorted[1].minor, sorted[2].minor}), ElementsAre(9, -3, 2));
}

TEST_F(RocprimDevice, NeighboursAreSubtractedAndItemsCombined) {
  const DeviceBuffer in(Ints{1, 4, 9, 16});
  const DeviceBuffer<int> out(4);
  RUN(adjacent_difference_right, in.get(), out.get(), 4);
  EXPECT_THAT(out.Read(), ElementsAre(-3, -5, -7, 16));
  RUN(adjacent_difference_inplace, in.get(), in.get(), 4);
  EXPECT_THAT(in.Read(), ElementsAre(1, 3, 5, 7));
  ASSERT_HIP(rocprim::transform(in.get(), out.get(), out.get(), 3, rocprim::minus<int>()));
  EXPECT_THAT(out.Read(), ElementsAre(4, 8, 12, 16));
}

TEST_F(RocprimDevice, HistogramsCountEachRow) {
  const DeviceBuffer in(Ints{0, 5, 9, -1, 6, 10, 7, -1});
  const DeviceBuffer<int> bins(2);
  RUN(histogram_even, in.get(), 8, bins.get(), 3, 0, 10);
  EXPECT_THAT(bins.Read(), ElementsAre(1, 4));
  RUN(histogram_even, in.get(), 2, 2, 4 * sizeof(int), bins.get(), 3, 0, 12);
  EXPECT_THAT(bins.Read(), ElementsAre(2, 2));
  size_t bytes = 0;
  EXPECT_HIP_ERROR(rocprim::histogram_even(nullptr, bytes, in.get(), 8, bins.get(), 1, 0, 10),
                   hipErrorInvalidValue);
}

TEST_F(RocprimDevice, SearchesGiveAnIndexOrTheSize) {
  const DeviceBuffer in(Ints{3, 1, 2, 2, 1, 2, 2, 2, 1}), keys(Ints{1, 2});
  const DeviceBuffer<int> found(9);
  RUN(search, in.get(), keys.get(), found.get(), 9, 2);
  RUN(search, in.get(), keys.get(), found.get() + 1, 2, 2);
  RUN(find_end, in.get(), keys.get(), found.get() + 2, 9, 2);
  RUN(find_end, in.get(), keys.get(), found.get() + 3, 9, 0);
  RUN(find_first_of, in.get(), keys.get() + 1, found.get() + 4, 9, 1);
  RUN(adjacent_find, in.get() + 3, found.get() + 5, 3);
  RUN(search_n, in.get(), found.get() + 6, 9, 3, keys.get() + 1);
  RUN(search_n, in.get(), found.get() + 7, 9, 4, keys.get() + 1);
  RUN(adjacent_find, in.get(), found.get() + 8, 9);
  EXPECT_THAT(found.Read(), ElementsAre(1, 2, 4, 9, 2, 3, 5, 9, 2));
}

}  // namespace
}  // namespace hipthru::testing
