// Small device functions: places in a warp, bit fields and barriers. CUDA 13's CUB dropped most of
// them, so they are written here for both toolkits. Lane masks are 64 bits wide, as on AMD.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_UTIL_PTX_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_UTIL_PTX_HPP_

#include <hipcub/config.hpp>

#include <cub/util_ptx.cuh>

#if HIPTHRU_WIDE_CUB_
#include <hipcub/nvidia_detail/wide_shuffle.hpp>
#endif

namespace hipcub {

using ::cub::RowMajorTid;

__device__ __forceinline__ unsigned int LaneId() { return __lane_id(); }

// The warp's index in its block. The %warpid register is a hardware slot, which is something else.
__device__ __forceinline__ unsigned int WarpId() {
  return RowMajorTid(blockDim.x, blockDim.y, blockDim.z) / HIPCUB_WARP_THREADS;
}

__device__ __forceinline__ uint64_t LaneMaskLt() { return __lanemask_lt(); }
__device__ __forceinline__ uint64_t LaneMaskLe() { return __lanemask_lt() | __lanemask_eq(); }
__device__ __forceinline__ uint64_t LaneMaskGt() { return __lanemask_gt(); }
__device__ __forceinline__ uint64_t LaneMaskGe() { return __lanemask_gt() | __lanemask_eq(); }

template <typename Unsigned>
__device__ __forceinline__ unsigned int BFE(Unsigned word, unsigned int offset,
                                            unsigned int width) {
  return static_cast<unsigned int>(__bitextract_u64(word >> offset, 0, width));
}

__device__ __forceinline__ void BFI(unsigned int& result, unsigned int word, unsigned int field,
                                    unsigned int offset, unsigned int width) {
  result = static_cast<unsigned int>(__bitinsert_u64(word, field, offset, width));
}

__device__ __forceinline__ unsigned int IADD3(unsigned int a, unsigned int b, unsigned int c) {
  return a + b + c;
}

__device__ __forceinline__ unsigned int SHL_ADD(unsigned int x, unsigned int shift,
                                                unsigned int addend) {
  return (x << shift) + addend;
}

__device__ __forceinline__ unsigned int SHR_ADD(unsigned int x, unsigned int shift,
                                                unsigned int addend) {
  return (x >> shift) + addend;
}

__device__ __forceinline__ int PRMT(unsigned int a, unsigned int b, unsigned int selector) {
  return static_cast<int>(__byte_perm(a, b, selector));
}

__device__ __forceinline__ void CTA_SYNC() { __syncthreads(); }

__device__ __forceinline__ void WARP_SYNC(uint64_t mask) { __syncwarp(mask); }

__device__ __forceinline__ int WARP_ALL(int predicate, uint64_t mask) {
  return __all_sync(mask, predicate);
}

__device__ __forceinline__ int WARP_ANY(int predicate, uint64_t mask) {
  return __any_sync(mask, predicate);
}

__device__ __forceinline__ int64_t WARP_BALLOT(int predicate, uint64_t mask) {
  return static_cast<int64_t>(__ballot_sync(mask, predicate));
}

#if !HIPTHRU_WIDE_CUB_
using ::cub::ShuffleDown;
using ::cub::ShuffleIndex;
using ::cub::ShuffleUp;
using ::cub::WarpMask;
#endif

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_UTIL_PTX_HPP_
