// The functions of AMD's kernel library, OCKL, that some programs call by name: a thread's place in
// the grid, and integer operations. They have C linkage, as in ocml.h.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_OCKL_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_OCKL_H_

#include <hip/nvidia_detail/base/config.h>
#include <hip/nvidia_detail/wave/lockstep.h>

#define HIPTHRU_OCKL_ extern "C" __device__ inline

#define HIPTHRU_BY_AXIS_(name, variable, beyond)                                              \
  HIPTHRU_OCKL_ size_t __ockl_get_##name(unsigned int axis) {                                 \
    return axis == 0 ? variable.x : axis == 1 ? variable.y : axis == 2 ? variable.z : beyond; \
  }

HIPTHRU_BY_AXIS_(local_id, threadIdx, 0)
HIPTHRU_BY_AXIS_(group_id, blockIdx, 0)
HIPTHRU_BY_AXIS_(local_size, blockDim, 1)
HIPTHRU_BY_AXIS_(num_groups, gridDim, 1)

HIPTHRU_OCKL_ size_t __ockl_get_global_id(unsigned int axis) {
  return __ockl_get_group_id(axis) * __ockl_get_local_size(axis) + __ockl_get_local_id(axis);
}

HIPTHRU_OCKL_ size_t __ockl_get_global_size(unsigned int axis) {
  return __ockl_get_num_groups(axis) * __ockl_get_local_size(axis);
}

HIPTHRU_OCKL_ unsigned int __ockl_lane_u32() { return hipthru::detail::lockstep::Lane(); }

// How many active lanes are below the caller.
HIPTHRU_OCKL_ unsigned int __ockl_activelane_u32() {
  return __popcll(hipthru::detail::lockstep::ActiveLanes() & ((1ull << __ockl_lane_u32()) - 1));
}

HIPTHRU_OCKL_ bool __ockl_wfany_i32(int vote) { return hipthru::detail::lockstep::Any(vote != 0); }
HIPTHRU_OCKL_ bool __ockl_wfall_i32(int vote) { return hipthru::detail::lockstep::All(vote != 0); }

HIPTHRU_OCKL_ unsigned int __ockl_clz_u32(unsigned int x) { return __clz(static_cast<int>(x)); }
HIPTHRU_OCKL_ uint64_t __ockl_clz_u64(uint64_t x) { return __clzll(static_cast<long long>(x)); }
HIPTHRU_OCKL_ int __ockl_mul24_i32(int x, int y) { return __mul24(x, y); }
HIPTHRU_OCKL_ int __ockl_mul_hi_i32(int x, int y) { return __mulhi(x, y); }
HIPTHRU_OCKL_ unsigned int __ockl_mul24_u32(unsigned int x, unsigned int y) {
  return __umul24(x, y);
}
HIPTHRU_OCKL_ unsigned int __ockl_mul_hi_u32(unsigned int x, unsigned int y) {
  return __umulhi(x, y);
}

#undef HIPTHRU_BY_AXIS_
#undef HIPTHRU_OCKL_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_OCKL_H_
