// WarpScan for wavefronts of 64 lanes, on rocPRIM's. CUB's stops at 32.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_SCAN_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_SCAN_HPP_

#include <hipcub/thread/thread_operators.hpp>
#include <rocprim/warp/warp_scan.hpp>

namespace hipcub {

// `total` is nothing, or a place for the reduction of the whole logical warp.
template <typename T, int kWidth = HIPCUB_DEVICE_WARP_THREADS, int kArch = 0>
class WarpScan {
  using Prim = rocprim::warp_scan<T, kWidth>;

  template <typename Op>
  using IfOperator = std::enable_if_t<!std::is_convertible_v<Op, T>, int>;

 public:
  using TempStorage = typename Prim::storage_type;

  HIPTHRU_COLLECTIVE_ WarpScan(TempStorage& storage) : storage_(storage) {}

  template <typename... Total>
  HIPTHRU_COLLECTIVE_ void InclusiveSum(T input, T& output, Total&... total) {
    InclusiveScan(input, output, Sum(), total...);
  }

  template <typename... Total>
  HIPTHRU_COLLECTIVE_ void ExclusiveSum(T input, T& output, Total&... total) {
    ExclusiveScan(input, output, T(0), Sum(), total...);
  }

  template <typename Op, typename... Total, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void InclusiveScan(T input, T& output, Op op, Total&... total) {
    Prim().inclusive_scan(input, output, total..., storage_, op);
  }

  template <typename Op, typename... Total>
  HIPTHRU_COLLECTIVE_ void InclusiveScan(T input, T& output, T init, Op op, Total&... total) {
    Prim().inclusive_scan(input, output, total..., storage_, init, op);
  }

  template <typename Op, typename... Total, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void ExclusiveScan(T input, T& output, Op op, Total&... total) {
    Prim().exclusive_scan(input, output, storage_, total..., op);
  }

  template <typename Op, typename... Total>
  HIPTHRU_COLLECTIVE_ void ExclusiveScan(T input, T& output, T init, Op op, Total&... total) {
    Prim().exclusive_scan(input, output, init, total..., storage_, op);
  }

  template <typename Op>
  HIPTHRU_COLLECTIVE_ void Scan(T input, T& inclusive, T& exclusive, Op op) {
    InclusiveScan(input, inclusive, op);
    exclusive = hipthru::detail::LogicalWarp<kWidth>::ReadBelow(inclusive, 1);
  }

  // Unlike rocPRIM's, this puts the initial value into both outputs.
  template <typename Op>
  HIPTHRU_COLLECTIVE_ void Scan(T input, T& inclusive, T& exclusive, T init, Op op) {
    Prim().scan(input, inclusive, exclusive, init, storage_, op);
    inclusive = op(init, inclusive);
  }

  HIPTHRU_COLLECTIVE_ T Broadcast(T input, unsigned int lane) {
    return Prim().broadcast(input, lane, storage_);
  }

 private:
  TempStorage& storage_;
};

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_SCAN_HPP_
