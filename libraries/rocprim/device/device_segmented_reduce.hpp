// Reductions of segments of device memory.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEGMENTED_REDUCE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEGMENTED_REDUCE_HPP_

#include <cub/device/device_segmented_reduce.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>

namespace rocprim {

template <typename Config = default_config, typename Input, typename Output, typename Offsets,
          typename Op = plus<hipthru::detail::ItemOf<Input>>,
          typename Init = hipthru::detail::ItemOf<Input>>
hipError_t segmented_reduce(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output,
                            unsigned int segments, Offsets begins, Offsets ends, Op op = Op(),
                            Init init = Init(), HIPTHRU_STREAM_PARAMETERS_) {
  using Sum = accumulator_t<Op, hipthru::detail::ItemOf<Input>>;
  HIPTHRU_REQUIRE_COUNT_FITS_(segments, int);
  HIPTHRU_RETURN_CALL_(::cub::DeviceSegmentedReduce::Reduce(
      storage, bytes, input, output, static_cast<int>(segments), begins, ends,
      hipthru::detail::ForCub<Sum>(op), static_cast<Sum>(init), stream));
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEGMENTED_REDUCE_HPP_
