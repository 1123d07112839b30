// The tunings that a device algorithm takes as its first template argument. They are for AMD's
// GPUs and change no result, so they are accepted, and CUB's own are used.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_CONFIG_TYPES_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_CONFIG_TYPES_HPP_

#include <rocprim/config.hpp>

namespace rocprim {

struct default_config {};

#define HIPTHRU_TUNING_(name) \
  template <auto...>          \
  struct name {};

HIPTHRU_TUNING_(adjacent_difference_config)
HIPTHRU_TUNING_(batch_copy_config)
HIPTHRU_TUNING_(batch_memcpy_config)
HIPTHRU_TUNING_(binary_search_config)
HIPTHRU_TUNING_(kernel_config)
HIPTHRU_TUNING_(lower_bound_config)
HIPTHRU_TUNING_(merge_config)
HIPTHRU_TUNING_(merge_sort_config)
HIPTHRU_TUNING_(reduce_by_key_config)
HIPTHRU_TUNING_(reduce_config)
HIPTHRU_TUNING_(scan_by_key_config)
HIPTHRU_TUNING_(scan_config)
HIPTHRU_TUNING_(select_config)
HIPTHRU_TUNING_(transform_config)
HIPTHRU_TUNING_(upper_bound_config)

#undef HIPTHRU_TUNING_

template <typename Kernel, unsigned int...>
struct histogram_config {};

template <typename Small = default_config, typename Merge = default_config,
          typename Onesweep = default_config, size_t kMergeLimit = 0>
struct radix_sort_config {};

template <typename ReduceByKey, typename Select = default_config>
struct run_length_encode_config {};

// The wavefront size is that of the source's target, on every device.
inline hipError_t host_warp_size(int device, unsigned int& size) {
  int devices = 0;
  HIPTHRU_TRY_(hipGetDeviceCount(&devices));
  HIPTHRU_REQUIRE_(device >= 0 && device < devices, hipErrorInvalidDevice);
  size = HIPTHRU_WAVEFRONT_SIZE_;
  return hipSuccess;
}

inline hipError_t host_warp_size(hipStream_t /*stream*/, unsigned int& size) {
  return host_warp_size(0, size);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_CONFIG_TYPES_HPP_
