// Prefix scans across a block. A `reduction` never includes the initial value.
//
// Each thread combines its own items, CUB scans those totals, and each thread goes over its items
// again. The prefix callback is called here rather than by CUB, so that a whole wavefront calls it.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_SCAN_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_SCAN_HPP_

#include <cub/block/block_scan.cuh>
#include <rocprim/intrinsics.hpp>
#include <rocprim/nvidia_detail/cub_operator.hpp>
#include <rocprim/nvidia_detail/items.hpp>
#include <rocprim/thread/thread_reduce.hpp>

namespace rocprim {

enum class block_scan_algorithm {
  using_warp_scan = ::cub::BLOCK_SCAN_WARP_SCANS,
  reduce_then_scan = ::cub::BLOCK_SCAN_RAKING,
  default_algorithm = using_warp_scan,
};

// `input` and `output` are one item each, or arrays, and may be the same.
template <typename T, unsigned int kX,
          block_scan_algorithm kAlgorithm = block_scan_algorithm::default_algorithm,
          unsigned int kY = 1, unsigned int kZ = 1,
          arch::wavefront::target = arch::wavefront::get_target()>
class block_scan {
  using Cub = ::cub::BlockScan<T, kX, static_cast<::cub::BlockScanAlgorithm>(kAlgorithm), kY, kZ>;

 public:
  struct storage_type {
    typename Cub::TempStorage cub;
    uninitialized_array<T, 1> prefix;
  };

 private:
  template <typename Op>
  using IfOperator =
      std::enable_if_t<!std::is_same_v<Op, T> && !std::is_same_v<Op, storage_type>, int>;

 public:
  template <typename In, typename Out, typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void inclusive_scan(const In& input, Out& output, T& reduction,
                                          storage_type& storage, Op op = Op()) {
    const T before = ScanTotals(input, reduction, storage, op);
    ScanOwn</*kInclusive=*/true>(input, output, before, Thread() != 0, op);
  }

  template <typename In, typename Out, typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void inclusive_scan(const In& input, Out& output, storage_type& storage,
                                          Op op = Op()) {
    T unused;
    inclusive_scan(input, output, unused, storage, op);
  }

  template <typename In, typename Out, typename Op = plus<T>, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void inclusive_scan(const In& input, Out& output, T& reduction,
                                          Op op = Op()) {
    inclusive_scan(input, output, reduction, Own(), op);
  }

  template <typename In, typename Out, typename Op = plus<T>, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void inclusive_scan(const In& input, Out& output, Op op = Op()) {
    inclusive_scan(input, output, Own(), op);
  }

  template <typename In, typename Out, typename Callback, typename Op>
  HIPTHRU_COLLECTIVE_ void inclusive_scan(const In& input, Out& output, storage_type& storage,
                                          Callback& callback, Op op) {
    ScanOwn</*kInclusive=*/true>(input, output, ScanTotalsAfter(callback, input, storage, op), true,
                                 op);
  }

  template <typename In, typename Out, typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void exclusive_scan(const In& input, Out& output, T init, T& reduction,
                                          storage_type& storage, Op op = Op()) {
    const T before = ScanTotals(input, reduction, storage, op);
    ScanOwn</*kInclusive=*/false>(input, output, After(init, before, op), true, op);
  }

  template <typename In, typename Out, typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void exclusive_scan(const In& input, Out& output, T init,
                                          storage_type& storage, Op op = Op()) {
    T unused;
    exclusive_scan(input, output, init, unused, storage, op);
  }

  template <typename In, typename Out, typename Op = plus<T>, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void exclusive_scan(const In& input, Out& output, T init, T& reduction,
                                          Op op = Op()) {
    exclusive_scan(input, output, init, reduction, Own(), op);
  }

  template <typename In, typename Out, typename Op = plus<T>, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void exclusive_scan(const In& input, Out& output, T init, Op op = Op()) {
    exclusive_scan(input, output, init, Own(), op);
  }

  template <typename In, typename Out, typename Callback, typename Op>
  HIPTHRU_COLLECTIVE_ void exclusive_scan(const In& input, Out& output, storage_type& storage,
                                          Callback& callback, Op op) {
    ScanOwn</*kInclusive=*/false>(input, output, ScanTotalsAfter(callback, input, storage, op),
                                  true, op);
  }

 private:
  static HIPTHRU_COLLECTIVE_ unsigned int Thread() { return flat_block_thread_id<kX, kY, kZ>(); }
  static HIPTHRU_COLLECTIVE_ storage_type& Own() {
    return hipthru::detail::GivenOrOwn<storage_type>();
  }

  // The items of the threads before this one, combined. For the first thread it is unspecified.
  template <typename In, typename Op>
  static HIPTHRU_COLLECTIVE_ T ScanTotals(const In& input, T& reduction, storage_type& storage,
                                          Op op) {
    const T total = thread_reduce(hipthru::detail::AsArray(input), op);
    T before = total;
    Cub(storage.cub).ExclusiveScan(total, before, hipthru::detail::ForCub<T>(op), reduction);
    return before;
  }

  template <typename Op>
  static HIPTHRU_COLLECTIVE_ T After(const T& prefix, const T& before, Op op) {
    return Thread() == 0 ? prefix : static_cast<T>(op(prefix, before));
  }

  template <typename Callback, typename In, typename Op>
  static HIPTHRU_COLLECTIVE_ T ScanTotalsAfter(Callback& callback, const In& input,
                                               storage_type& storage, Op op) {
    T reduction;
    const T before = ScanTotals(input, reduction, storage, op);
    if (Thread() < HIPTHRU_WAVEFRONT_SIZE_) {
      const T prefix = callback(reduction);
      if (Thread() == 0) storage.prefix.emplace(0, prefix);
    }
    __syncthreads();
    return After(storage.prefix.get_unsafe_array()[0], before, op);
  }

  template <bool kInclusive, typename In, typename Out, typename Op>
  static HIPTHRU_COLLECTIVE_ void ScanOwn(const In& input, Out& output, T running, bool has_prefix,
                                          Op op) {
#pragma unroll
    for (int i = 0; i < hipthru::detail::kItemCount<In>; ++i) {
      const T item = hipthru::detail::AsArray(input)[i];
      const T next = i > 0 || has_prefix ? static_cast<T>(op(running, item)) : item;
      hipthru::detail::AsArray(output)[i] = kInclusive ? next : running;
      running = next;
    }
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_SCAN_HPP_
