// WarpMergeSort for wavefronts of 64 lanes: CUB's merge sort, with a wavefront's barrier.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_MERGE_SORT_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_MERGE_SORT_HPP_

#include <cub/block/block_merge_sort.cuh>
#include <hipcub/config.hpp>
#include <hipthru_detail/logical_warp.hpp>

namespace hipcub {

template <typename Key, int kItems, int kWidth = HIPCUB_DEVICE_WARP_THREADS,
          typename Value = ::cub::NullType, int kArch = 0>
class WarpMergeSort
    : public ::cub::BlockMergeSortStrategy<Key, Value, kWidth, kItems,
                                           WarpMergeSort<Key, kItems, kWidth, Value, kArch>> {
  using Strategy = ::cub::BlockMergeSortStrategy<Key, Value, kWidth, kItems, WarpMergeSort>;
  using Warp = hipthru::detail::LogicalWarp<kWidth>;
  friend Strategy;

 public:
  HIPTHRU_COLLECTIVE_ WarpMergeSort(typename Strategy::TempStorage& storage)
      : Strategy(storage, Warp::Lane()) {}

 private:
  HIPTHRU_COLLECTIVE_ void SyncImplementation() const { Warp::Sync(); }
};

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_MERGE_SORT_HPP_
