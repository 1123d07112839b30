// The wavefront's size. Host and device code agree on it, since a source is built for one size.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_ARCH_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_ARCH_HPP_

#include <rocprim/config.hpp>

namespace rocprim {
namespace arch::wavefront {

enum class target { size32, size64, dynamic };

HIPTHRU_HOST_DEVICE_ constexpr unsigned int size() { return HIPTHRU_WAVEFRONT_SIZE_; }
HIPTHRU_HOST_DEVICE_ constexpr unsigned int min_size() { return size(); }
HIPTHRU_HOST_DEVICE_ constexpr unsigned int max_size() { return size(); }
HIPTHRU_HOST_DEVICE_ constexpr target get_target() {
  return size() == 32 ? target::size32 : target::size64;
}

}  // namespace arch::wavefront

// The names before ROCm 7.
HIPTHRU_HOST_DEVICE_ constexpr unsigned int device_warp_size() { return HIPTHRU_WAVEFRONT_SIZE_; }
HIPTHRU_HOST_DEVICE_ constexpr unsigned int warp_size() { return HIPTHRU_WAVEFRONT_SIZE_; }

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_ARCH_HPP_
