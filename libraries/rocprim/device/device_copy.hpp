// Copies many ranges of device memory at once. Their sizes are in items.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_COPY_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_COPY_HPP_

#include <cub/device/device_copy.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>

namespace rocprim {

template <typename Config = default_config, typename Inputs, typename Outputs, typename Counts>
hipError_t batch_copy(HIPTHRU_STORAGE_PARAMETERS_, Inputs inputs, Outputs outputs, Counts counts,
                      uint32_t ranges, HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_CALL_(
      ::cub::DeviceCopy::Batched(storage, bytes, inputs, outputs, counts, ranges, stream));
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_COPY_HPP_
