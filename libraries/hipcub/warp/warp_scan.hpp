// Prefix scans across a warp.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_SCAN_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_SCAN_HPP_

#include <cub/warp/warp_scan.cuh>
#include <hipcub/config.hpp>
#include <hipcub/thread/thread_operators.hpp>
#include <hipcub/util_type.hpp>

#if HIPTHRU_WIDE_CUB_
#include <hipcub/nvidia_detail/wide_warp_scan.hpp>
#endif

namespace hipcub {

#if !HIPTHRU_WIDE_CUB_
using ::cub::WarpScan;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_WARP_WARP_SCAN_HPP_
