// Copies many buffers of device memory at once. Their sizes are in bytes.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_MEMCPY_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_MEMCPY_HPP_

#include <cub/device/device_memcpy.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>

namespace rocprim {

template <typename Config = default_config, typename Sources, typename Targets, typename Sizes>
hipError_t batch_memcpy(HIPTHRU_STORAGE_PARAMETERS_, Sources sources, Targets targets, Sizes sizes,
                        uint32_t buffers, HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_CALL_(
      ::cub::DeviceMemcpy::Batched(storage, bytes, sources, targets, sizes, buffers, stream));
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_MEMCPY_HPP_
