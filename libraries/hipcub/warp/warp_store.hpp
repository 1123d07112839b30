// Stores a tile of items from a warp's lanes.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_STORE_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_STORE_HPP_

#include <cub/warp/warp_store.cuh>
#include <hipcub/config.hpp>

#if HIPTHRU_WIDE_CUB_
#include <hipcub/nvidia_detail/wide_warp_io.hpp>
#endif

namespace hipcub {

using ::cub::WARP_STORE_DIRECT;
using ::cub::WARP_STORE_STRIPED;
using ::cub::WARP_STORE_TRANSPOSE;
using ::cub::WARP_STORE_VECTORIZE;
using ::cub::WarpStoreAlgorithm;

#if !HIPTHRU_WIDE_CUB_
using ::cub::WarpStore;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_STORE_HPP_
