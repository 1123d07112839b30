// WarpExchange for wavefronts of 64 lanes, on rocPRIM's. CUB's stops at 32.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_EXCHANGE_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_EXCHANGE_HPP_

#include <cub/warp/warp_exchange.cuh>
#include <hipcub/config.hpp>
#include <rocprim/warp/warp_exchange.hpp>

namespace hipcub {

// Both algorithms go through the storage, since a shuffle across the halves would too.
template <typename T, int kItems, int kWidth = HIPCUB_DEVICE_WARP_THREADS, int kArch = 0,
          ::cub::WarpExchangeAlgorithm = ::cub::WARP_EXCHANGE_SMEM>
class WarpExchange {
  using Prim = rocprim::warp_exchange<T, kItems, kWidth>;

 public:
  using TempStorage = typename Prim::storage_type;

  HIPTHRU_COLLECTIVE_ explicit WarpExchange(TempStorage& storage) : storage_(storage) {}

  template <typename U>
  HIPTHRU_COLLECTIVE_ void BlockedToStriped(const T (&input)[kItems], U (&output)[kItems]) {
    Prim().blocked_to_striped(input, output, storage_);
  }

  template <typename U>
  HIPTHRU_COLLECTIVE_ void StripedToBlocked(const T (&input)[kItems], U (&output)[kItems]) {
    Prim().striped_to_blocked(input, output, storage_);
  }

  template <typename U, typename Rank>
  HIPTHRU_COLLECTIVE_ void ScatterToStriped(const T (&input)[kItems], U (&output)[kItems],
                                            const Rank (&ranks)[kItems]) {
    Prim().scatter_to_striped(input, output, ranks, storage_);
  }

  template <typename Rank>
  HIPTHRU_COLLECTIVE_ void ScatterToStriped(T (&items)[kItems], const Rank (&ranks)[kItems]) {
    ScatterToStriped(items, items, ranks);
  }

 private:
  TempStorage& storage_;
};

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_EXCHANGE_HPP_
