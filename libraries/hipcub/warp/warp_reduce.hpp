// Reductions across a warp.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_REDUCE_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_REDUCE_HPP_

#include <cub/warp/warp_reduce.cuh>
#include <hipcub/config.hpp>
#include <hipcub/thread/thread_operators.hpp>
#include <hipcub/util_type.hpp>

#if HIPTHRU_WIDE_CUB_
#include <hipcub/nvidia_detail/wide_warp_reduce.hpp>
#endif

namespace hipcub {

#if !HIPTHRU_WIDE_CUB_
using ::cub::WarpReduce;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_REDUCE_HPP_
