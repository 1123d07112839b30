// Stores a tile of items from a logical warp's lanes.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_STORE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_STORE_HPP_

#include <rocprim/nvidia_detail/warp_group.hpp>

namespace rocprim {

enum class warp_store_method {
  warp_store_direct,
  warp_store_striped,
  warp_store_vectorize,
  warp_store_transpose,
  default_method = warp_store_direct,
};

template <typename T, unsigned int kItems, unsigned int kWidth = HIPTHRU_WAVEFRONT_SIZE_,
          warp_store_method kMethod = warp_store_method::default_method,
          arch::wavefront::target = arch::wavefront::get_target()>
class warp_store
    : public hipthru::detail::TileStore<T, kItems,
                                        static_cast<hipthru::detail::TileMethod>(kMethod),
                                        hipthru::detail::WarpGroup<T, kItems, kWidth>> {};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_STORE_HPP_
