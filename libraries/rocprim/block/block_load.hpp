// Loads a tile of items into a block's threads.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_LOAD_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_LOAD_HPP_

#include <rocprim/block/block_load_func.hpp>
#include <rocprim/nvidia_detail/block_group.hpp>

namespace rocprim {

enum class block_load_method {
  block_load_direct,
  block_load_striped,
  block_load_vectorize,
  block_load_transpose,
  block_load_warp_transpose,
  default_method = block_load_direct,
};

template <typename T, unsigned int kX, unsigned int kItems,
          block_load_method kMethod = block_load_method::default_method, unsigned int kY = 1,
          unsigned int kZ = 1, arch::wavefront::target = arch::wavefront::get_target()>
class block_load
    : public hipthru::detail::TileLoad<T, kItems, static_cast<hipthru::detail::TileMethod>(kMethod),
                                       hipthru::detail::BlockGroup<T, kItems, kX, kY, kZ>> {};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_LOAD_HPP_
