// Stores a tile of items from a block's threads.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_STORE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_STORE_HPP_

#include <rocprim/block/block_store_func.hpp>
#include <rocprim/nvidia_detail/block_group.hpp>

namespace rocprim {

enum class block_store_method {
  block_store_direct,
  block_store_striped,
  block_store_vectorize,
  block_store_transpose,
  block_store_warp_transpose,
  default_method = block_store_direct,
};

template <typename T, unsigned int kX, unsigned int kItems,
          block_store_method kMethod = block_store_method::default_method, unsigned int kY = 1,
          unsigned int kZ = 1, arch::wavefront::target = arch::wavefront::get_target()>
class block_store
    : public hipthru::detail::TileStore<T, kItems,
                                        static_cast<hipthru::detail::TileMethod>(kMethod),
                                        hipthru::detail::BlockGroup<T, kItems, kX, kY, kZ>> {};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_STORE_HPP_
