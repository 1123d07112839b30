// BlockScan for wavefronts of 64 lanes, on rocPRIM's. A prefix callback may work across the first
// wavefront, and CUB would call it from only half of that.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_BLOCK_SCAN_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_BLOCK_SCAN_HPP_

#include <hipcub/thread/thread_operators.hpp>
#include <rocprim/block/block_scan.hpp>

namespace hipcub {

// `input` and `output` are one item each, or arrays. `last` is nothing, or a place for the block's
// total, or a prefix callback.
template <typename T, int kX, ::cub::BlockScanAlgorithm kAlgorithm = ::cub::BLOCK_SCAN_RAKING,
          int kY = 1, int kZ = 1, int kArch = 0>
class BlockScan {
  using Prim =
      rocprim::block_scan<T, kX, static_cast<rocprim::block_scan_algorithm>(kAlgorithm), kY, kZ>;

  template <typename... Last>
  static constexpr bool kIsCallback = (!std::is_same_v<Last, T> || ...);

  template <typename Op>
  using IfOperator = std::enable_if_t<!std::is_convertible_v<Op, T>, int>;

 public:
  using TempStorage = typename Prim::storage_type;

  HIPTHRU_COLLECTIVE_ BlockScan(TempStorage& storage = hipthru::detail::GivenOrOwn<TempStorage>())
      : storage_(storage) {}

  template <typename In, typename Out, typename... Last>
  HIPTHRU_COLLECTIVE_ void InclusiveSum(const In& input, Out& output, Last&... last) {
    InclusiveScan(input, output, Sum(), last...);
  }

  template <typename In, typename Out, typename... Last>
  HIPTHRU_COLLECTIVE_ void ExclusiveSum(const In& input, Out& output, Last&... last) {
    if constexpr (kIsCallback<Last...>) {
      ExclusiveScan(input, output, Sum(), last...);
    } else {
      ExclusiveScan(input, output, T(0), Sum(), last...);
    }
  }

  template <typename In, typename Out, typename Op, typename... Last, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void InclusiveScan(const In& input, Out& output, Op op, Last&... last) {
    if constexpr (kIsCallback<Last...>) {
      Prim().inclusive_scan(input, output, storage_, last..., op);
    } else {
      Prim().inclusive_scan(input, output, last..., storage_, op);
    }
  }

  template <typename In, typename Out, typename Op, typename... Total>
  HIPTHRU_COLLECTIVE_ void InclusiveScan(const In& input, Out& output, T init, Op op,
                                         Total&... total) {
    InclusiveScan(input, output, op, total...);
    for (T& item : hipthru::detail::AsArray(output)) item = op(init, item);
  }

  template <typename In, typename Out, typename Op, typename... Total>
  HIPTHRU_COLLECTIVE_ void ExclusiveScan(const In& input, Out& output, T init, Op op,
                                         Total&... total) {
    Prim().exclusive_scan(input, output, init, total..., storage_, op);
  }

  template <typename In, typename Out, typename Op, typename Callback, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void ExclusiveScan(const In& input, Out& output, Op op, Callback& callback) {
    Prim().exclusive_scan(input, output, storage_, callback, op);
  }

 private:
  TempStorage& storage_;
};

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_BLOCK_SCAN_HPP_
