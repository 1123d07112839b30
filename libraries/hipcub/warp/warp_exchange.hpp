// Rearranges items among the lanes of a warp.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_EXCHANGE_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_EXCHANGE_HPP_

#include <cub/warp/warp_exchange.cuh>
#include <hipcub/config.hpp>

#if HIPTHRU_WIDE_CUB_
#include <hipcub/nvidia_detail/wide_warp_exchange.hpp>
#endif

namespace hipcub {

using ::cub::WARP_EXCHANGE_SHUFFLE;
using ::cub::WARP_EXCHANGE_SMEM;
using ::cub::WarpExchangeAlgorithm;

#if !HIPTHRU_WIDE_CUB_
using ::cub::WarpExchange;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_EXCHANGE_HPP_
