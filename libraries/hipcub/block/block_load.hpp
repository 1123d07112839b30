// Loads a tile of items into a block's threads.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_LOAD_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_LOAD_HPP_

#include <cub/block/block_load.cuh>
#include <hipcub/config.hpp>

#if HIPTHRU_WIDE_CUB_
#include <rocprim/block/block_load_func.hpp>
#endif

namespace hipcub {

using ::cub::BLOCK_LOAD_DIRECT;
using ::cub::BLOCK_LOAD_STRIPED;
using ::cub::BLOCK_LOAD_TRANSPOSE;
using ::cub::BLOCK_LOAD_VECTORIZE;
using ::cub::BLOCK_LOAD_WARP_TRANSPOSE;
using ::cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED;
using ::cub::BlockLoad;
using ::cub::BlockLoadAlgorithm;
using ::cub::LoadDirectBlocked;
using ::cub::LoadDirectBlockedVectorized;
using ::cub::LoadDirectStriped;

#if HIPTHRU_WIDE_CUB_
template <typename T, int kItems, typename Input, typename... Bounds>
HIPTHRU_COLLECTIVE_ void LoadDirectWarpStriped(int thread, Input tile, T (&items)[kItems],
                                               Bounds... bounds) {
  rocprim::block_load_direct_warp_striped(thread, tile, items, bounds...);
}
#else
using ::cub::LoadDirectWarpStriped;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_LOAD_HPP_
