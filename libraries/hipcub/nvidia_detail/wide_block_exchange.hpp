// BlockExchange for wavefronts of 64 lanes: CUB's, with stripes as wide as a wavefront.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_BLOCK_EXCHANGE_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_BLOCK_EXCHANGE_HPP_

#include <cub/block/block_exchange.cuh>
#include <hipcub/config.hpp>
#include <hipthru_detail/wavefront_stripes.hpp>

namespace hipcub {

template <typename T, int kX, int kItems, bool kTimeSlicing = false, int kY = 1, int kZ = 1,
          int kArch = 0>
class BlockExchange : public ::cub::BlockExchange<T, kX, kItems, kTimeSlicing, kY, kZ> {
  using Cub = ::cub::BlockExchange<T, kX, kItems, kTimeSlicing, kY, kZ>;

 public:
  using Cub::Cub;

  template <typename U>
  HIPTHRU_COLLECTIVE_ void BlockedToWarpStriped(const T (&input)[kItems], U (&output)[kItems]) {
    hipthru::detail::ExchangeWavefrontStripes<kX * kY * kZ, /*kToBlocked=*/false>(
        *this, ::cub::RowMajorTid(kX, kY, kZ), input, output);
  }

  template <typename U>
  HIPTHRU_COLLECTIVE_ void WarpStripedToBlocked(const T (&input)[kItems], U (&output)[kItems]) {
    hipthru::detail::ExchangeWavefrontStripes<kX * kY * kZ, /*kToBlocked=*/true>(
        *this, ::cub::RowMajorTid(kX, kY, kZ), input, output);
  }

  HIPTHRU_COLLECTIVE_ void BlockedToWarpStriped(T (&items)[kItems]) {
    BlockedToWarpStriped(items, items);
  }
  HIPTHRU_COLLECTIVE_ void WarpStripedToBlocked(T (&items)[kItems]) {
    WarpStripedToBlocked(items, items);
  }
};

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_BLOCK_EXCHANGE_HPP_
