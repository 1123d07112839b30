// Stores a tile of items from a block's threads.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_STORE_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_STORE_HPP_

#include <cub/block/block_store.cuh>
#include <hipcub/config.hpp>

#if HIPTHRU_WIDE_CUB_
#include <rocprim/block/block_store_func.hpp>
#endif

namespace hipcub {

using ::cub::BLOCK_STORE_DIRECT;
using ::cub::BLOCK_STORE_STRIPED;
using ::cub::BLOCK_STORE_TRANSPOSE;
using ::cub::BLOCK_STORE_VECTORIZE;
using ::cub::BLOCK_STORE_WARP_TRANSPOSE;
using ::cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED;
using ::cub::BlockStore;
using ::cub::BlockStoreAlgorithm;
using ::cub::StoreDirectBlocked;
using ::cub::StoreDirectBlockedVectorized;
using ::cub::StoreDirectStriped;

#if HIPTHRU_WIDE_CUB_
template <typename T, int kItems, typename Output, typename... Valid>
HIPTHRU_COLLECTIVE_ void StoreDirectWarpStriped(int thread, Output tile, T (&items)[kItems],
                                                Valid... valid) {
  rocprim::block_store_direct_warp_striped(thread, tile, items, valid...);
}
#else
using ::cub::StoreDirectWarpStriped;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_STORE_HPP_
