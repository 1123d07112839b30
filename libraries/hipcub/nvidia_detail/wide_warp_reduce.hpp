// WarpReduce for wavefronts of 64 lanes, on rocPRIM's. CUB's stops at 32.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_REDUCE_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_REDUCE_HPP_

#include <hipcub/thread/thread_operators.hpp>
#include <rocprim/warp/warp_reduce.hpp>

namespace hipcub {

template <typename T, int kWidth = HIPCUB_DEVICE_WARP_THREADS, int kArch = 0>
class WarpReduce {
  using Prim = rocprim::warp_reduce<T, kWidth>;

 public:
  using TempStorage = typename Prim::storage_type;

  HIPTHRU_COLLECTIVE_ WarpReduce(TempStorage& storage) : storage_(storage) {}

  template <typename Op, typename... ValidLanes>
  HIPTHRU_COLLECTIVE_ T Reduce(T value, Op op, ValidLanes... valid_lanes) {
    Prim().reduce(value, value, valid_lanes..., storage_, op);
    return value;
  }

  template <typename Flag, typename Op>
  HIPTHRU_COLLECTIVE_ T HeadSegmentedReduce(T value, Flag is_head, Op op) {
    Prim().head_segmented_reduce(value, value, is_head, storage_, op);
    return value;
  }

  template <typename Flag, typename Op>
  HIPTHRU_COLLECTIVE_ T TailSegmentedReduce(T value, Flag is_tail, Op op) {
    Prim().tail_segmented_reduce(value, value, is_tail, storage_, op);
    return value;
  }

  HIPTHRU_COLLECTIVE_ T Sum(T value) { return Reduce(value, hipcub::Sum()); }
  HIPTHRU_COLLECTIVE_ T Sum(T value, int valid_lanes) {
    return Reduce(value, hipcub::Sum(), valid_lanes);
  }

  template <typename Flag>
  HIPTHRU_COLLECTIVE_ T HeadSegmentedSum(T value, Flag is_head) {
    return HeadSegmentedReduce(value, is_head, hipcub::Sum());
  }

  template <typename Flag>
  HIPTHRU_COLLECTIVE_ T TailSegmentedSum(T value, Flag is_tail) {
    return TailSegmentedReduce(value, is_tail, hipcub::Sum());
  }

 private:
  TempStorage& storage_;
};

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_REDUCE_HPP_
