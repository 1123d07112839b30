// Where a thread is in its wavefront, block and grid, and the barriers.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_THREAD_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_THREAD_HPP_

#include <rocprim/intrinsics/arch.hpp>

namespace rocprim {

HIPTHRU_COLLECTIVE_ unsigned int lane_id() { return __lane_id(); }
HIPTHRU_COLLECTIVE_ unsigned int flat_block_size() { return blockDim.x * blockDim.y * blockDim.z; }
HIPTHRU_COLLECTIVE_ unsigned int flat_tile_size() { return flat_block_size(); }

HIPTHRU_COLLECTIVE_ unsigned int flat_block_thread_id() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

template <unsigned int kX, unsigned int kY, unsigned int kZ>
HIPTHRU_COLLECTIVE_ unsigned int flat_block_thread_id() {
  return threadIdx.x + kX * ((kY > 1 ? threadIdx.y : 0) + kY * (kZ > 1 ? threadIdx.z : 0));
}

HIPTHRU_COLLECTIVE_ unsigned int flat_tile_thread_id() { return flat_block_thread_id(); }

HIPTHRU_COLLECTIVE_ unsigned int flat_block_id() {
  return blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
}

HIPTHRU_COLLECTIVE_ unsigned int warp_id(unsigned int thread) {
  return thread / HIPTHRU_WAVEFRONT_SIZE_;
}

HIPTHRU_COLLECTIVE_ unsigned int warp_id() { return warp_id(flat_block_thread_id()); }

template <unsigned int kX, unsigned int kY, unsigned int kZ>
HIPTHRU_COLLECTIVE_ unsigned int warp_id() {
  return warp_id(flat_block_thread_id<kX, kY, kZ>());
}

HIPTHRU_COLLECTIVE_ void syncthreads() { __syncthreads(); }
HIPTHRU_COLLECTIVE_ void wave_barrier() { __builtin_amdgcn_wave_barrier(); }

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_THREAD_HPP_
