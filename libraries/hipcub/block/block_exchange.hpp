// Rearranges items among the threads of a block.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_EXCHANGE_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_EXCHANGE_HPP_

#include <cub/block/block_exchange.cuh>
#include <hipcub/config.hpp>

#if HIPTHRU_WIDE_CUB_
#include <hipcub/nvidia_detail/wide_block_exchange.hpp>
#endif

namespace hipcub {

#if !HIPTHRU_WIDE_CUB_
using ::cub::BlockExchange;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_EXCHANGE_HPP_
