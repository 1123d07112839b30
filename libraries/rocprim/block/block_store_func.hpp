// Stores one thread's items in a tile. The arguments may end with the count of items to store in
// the whole tile.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_STORE_FUNC_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_STORE_FUNC_HPP_

#include <rocprim/nvidia_detail/tile_access.hpp>

namespace rocprim {

template <typename Output, typename T, unsigned int kItems, typename... Valid>
HIPTHRU_COLLECTIVE_ void block_store_direct_blocked(unsigned int thread, Output tile,
                                                    T (&items)[kItems], Valid... valid) {
  hipthru::detail::BlockedPlaces<kItems>(thread).Store(tile, items, valid...);
}

template <typename T, typename U, unsigned int kItems>
HIPTHRU_COLLECTIVE_ void block_store_direct_blocked_vectorized(unsigned int thread, T* tile,
                                                               U (&items)[kItems]) {
  hipthru::detail::StoreVectorized(thread, tile, items);
}

template <unsigned int kThreads, typename Output, typename T, unsigned int kItems,
          typename... Valid>
HIPTHRU_COLLECTIVE_ void block_store_direct_striped(unsigned int thread, Output tile,
                                                    T (&items)[kItems], Valid... valid) {
  hipthru::detail::Places<kThreads>{thread}.Store(tile, items, valid...);
}

template <unsigned int kWidth = HIPTHRU_WAVEFRONT_SIZE_, typename Output, typename T,
          unsigned int kItems, typename... Valid>
HIPTHRU_COLLECTIVE_ void block_store_direct_warp_striped(unsigned int thread, Output tile,
                                                         T (&items)[kItems], Valid... valid) {
  hipthru::detail::WarpStripedPlaces<kItems, kWidth>(thread).Store(tile, items, valid...);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_STORE_FUNC_HPP_
