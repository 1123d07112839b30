// Loads a tile of items into a warp's lanes.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_LOAD_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_LOAD_HPP_

#include <cub/warp/warp_load.cuh>
#include <hipcub/config.hpp>

#if HIPTHRU_WIDE_CUB_
#include <hipcub/nvidia_detail/wide_warp_io.hpp>
#endif

namespace hipcub {

using ::cub::WARP_LOAD_DIRECT;
using ::cub::WARP_LOAD_STRIPED;
using ::cub::WARP_LOAD_TRANSPOSE;
using ::cub::WARP_LOAD_VECTORIZE;
using ::cub::WarpLoadAlgorithm;

#if !HIPTHRU_WIDE_CUB_
using ::cub::WarpLoad;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_LOAD_HPP_
