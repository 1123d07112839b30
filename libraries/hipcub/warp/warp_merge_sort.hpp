// Comparison sort across a warp.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_MERGE_SORT_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_MERGE_SORT_HPP_

#include <cub/warp/warp_merge_sort.cuh>
#include <hipcub/config.hpp>

#if HIPTHRU_WIDE_CUB_
#include <hipcub/nvidia_detail/wide_warp_merge_sort.hpp>
#endif

namespace hipcub {

#if !HIPTHRU_WIDE_CUB_
using ::cub::WarpMergeSort;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_MERGE_SORT_HPP_
