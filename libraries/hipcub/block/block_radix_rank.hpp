// Ranks keys by one digit across a block.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_RADIX_RANK_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_RADIX_RANK_HPP_

#include <cub/block/block_radix_rank.cuh>
#include <hipcub/config.hpp>

namespace hipcub {

using ::cub::BFEDigitExtractor;
using ::cub::BlockRadixRank;
using ::cub::ShiftDigitExtractor;

// This takes its keys in stripes as wide as a warp, so with 64 lanes it would rank them wrongly.
#if !HIPTHRU_WIDE_CUB_
using ::cub::BlockRadixRankMatch;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_RADIX_RANK_HPP_
