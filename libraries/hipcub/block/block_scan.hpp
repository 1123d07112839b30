// Prefix scans across a block.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_SCAN_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_SCAN_HPP_

#include <cub/block/block_scan.cuh>
#include <hipcub/config.hpp>
#include <hipcub/thread/thread_operators.hpp>
#include <hipcub/util_type.hpp>

#if HIPTHRU_WIDE_CUB_
#include <hipcub/nvidia_detail/wide_block_scan.hpp>
#endif

namespace hipcub {

using ::cub::BLOCK_SCAN_RAKING;
using ::cub::BLOCK_SCAN_RAKING_MEMOIZE;
using ::cub::BLOCK_SCAN_WARP_SCANS;
using ::cub::BlockScanAlgorithm;

#if !HIPTHRU_WIDE_CUB_
using ::cub::BlockScan;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_BLOCK_BLOCK_SCAN_HPP_
