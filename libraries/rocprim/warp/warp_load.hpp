// Loads a tile of items into a logical warp's lanes.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_LOAD_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_LOAD_HPP_

#include <rocprim/nvidia_detail/warp_group.hpp>

namespace rocprim {

enum class warp_load_method {
  warp_load_direct,
  warp_load_striped,
  warp_load_vectorize,
  warp_load_transpose,
  default_method = warp_load_direct,
};

template <typename T, unsigned int kItems, unsigned int kWidth = HIPTHRU_WAVEFRONT_SIZE_,
          warp_load_method kMethod = warp_load_method::default_method,
          arch::wavefront::target = arch::wavefront::get_target()>
class warp_load
    : public hipthru::detail::TileLoad<T, kItems, static_cast<hipthru::detail::TileMethod>(kMethod),
                                       hipthru::detail::WarpGroup<T, kItems, kWidth>> {};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_LOAD_HPP_
