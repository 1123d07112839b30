// Loads one thread's items from a tile. The arguments may end with the count of valid items in the
// tile, and then with a value for the items beyond them.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_LOAD_FUNC_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_LOAD_FUNC_HPP_

#include <rocprim/nvidia_detail/tile_access.hpp>

namespace rocprim {

template <typename Input, typename T, unsigned int kItems, typename... Bounds>
HIPTHRU_COLLECTIVE_ void block_load_direct_blocked(unsigned int thread, Input tile,
                                                   T (&items)[kItems], Bounds... bounds) {
  hipthru::detail::BlockedPlaces<kItems>(thread).Load(tile, items, bounds...);
}

template <typename T, typename U, unsigned int kItems>
HIPTHRU_COLLECTIVE_ void block_load_direct_blocked_vectorized(unsigned int thread, T* tile,
                                                              U (&items)[kItems]) {
  hipthru::detail::LoadVectorized(thread, tile, items);
}

template <unsigned int kThreads, typename Input, typename T, unsigned int kItems,
          typename... Bounds>
HIPTHRU_COLLECTIVE_ void block_load_direct_striped(unsigned int thread, Input tile,
                                                   T (&items)[kItems], Bounds... bounds) {
  hipthru::detail::Places<kThreads>{thread}.Load(tile, items, bounds...);
}

template <unsigned int kWidth = HIPTHRU_WAVEFRONT_SIZE_, typename Input, typename T,
          unsigned int kItems, typename... Bounds>
HIPTHRU_COLLECTIVE_ void block_load_direct_warp_striped(unsigned int thread, Input tile,
                                                        T (&items)[kItems], Bounds... bounds) {
  hipthru::detail::WarpStripedPlaces<kItems, kWidth>(thread).Load(tile, items, bounds...);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_LOAD_FUNC_HPP_
