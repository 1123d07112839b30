// A logical warp, as the threads that share a tile.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_WARP_GROUP_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_WARP_GROUP_HPP_

#include <rocprim/nvidia_detail/tile_io.hpp>
#include <rocprim/warp/warp_exchange.hpp>

namespace hipthru::detail {

template <typename T, unsigned int kItems, unsigned int kWidth>
struct WarpGroup {
  using Exchange = rocprim::warp_exchange<T, kItems, kWidth>;
  static constexpr unsigned int kThreads = kWidth;
  static HIPTHRU_COLLECTIVE_ unsigned int Thread() { return LogicalWarp<kWidth>::Lane(); }
};

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_WARP_GROUP_HPP_
