// A block, as the threads that share a tile.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_BLOCK_GROUP_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_BLOCK_GROUP_HPP_

#include <rocprim/block/block_exchange.hpp>
#include <rocprim/nvidia_detail/tile_io.hpp>

namespace hipthru::detail {

template <typename T, unsigned int kItems, unsigned int kX, unsigned int kY, unsigned int kZ>
struct BlockGroup {
  using Exchange = rocprim::block_exchange<T, kX, kItems, kY, kZ>;
  using CubExchange = ::cub::BlockExchange<T, kX, kItems, false, kY, kZ>;
  static constexpr unsigned int kThreads = kX * kY * kZ;
  static HIPTHRU_COLLECTIVE_ unsigned int Thread() {
    return rocprim::flat_block_thread_id<kX, kY, kZ>();
  }
};

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_BLOCK_GROUP_HPP_
