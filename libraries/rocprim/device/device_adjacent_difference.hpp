// Differences between neighbouring items of device memory.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_ADJACENT_DIFFERENCE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_ADJACENT_DIFFERENCE_HPP_

#include <cub/device/device_adjacent_difference.cuh>
#include <rocprim/device/device_transform.hpp>

namespace rocprim {

// The last form's input and output may be the same items, so it reads from a copy.
#define HIPTHRU_ADJACENT_DIFFERENCE_(name, CubName)                                               \
  template <typename Config = default_config, typename Input, typename Output,                    \
            typename Op = minus<>>                                                                \
  hipError_t name(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, size_t size,           \
                  Op op = Op(), HIPTHRU_STREAM_PARAMETERS_) {                                     \
    HIPTHRU_RETURN_CALL_(::cub::DeviceAdjacentDifference::CubName##Copy(                          \
        storage, bytes, input, output, size, op, stream));                                        \
  }                                                                                               \
  template <typename Config = default_config, typename Items, typename Op = minus<>>              \
  hipError_t name##_inplace(HIPTHRU_STORAGE_PARAMETERS_, Items items, size_t size, Op op = Op(),  \
                            HIPTHRU_STREAM_PARAMETERS_) {                                         \
    HIPTHRU_RETURN_CALL_(                                                                         \
        ::cub::DeviceAdjacentDifference::CubName(storage, bytes, items, size, op, stream));       \
  }                                                                                               \
  template <typename Config = default_config, typename Input, typename Output,                    \
            typename Op = minus<>, std::enable_if_t<!std::is_integral_v<Output>, int> = 0>        \
  hipError_t name##_inplace(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, size_t size, \
                            Op op = Op(), HIPTHRU_STREAM_PARAMETERS_) {                           \
    hipthru::detail::Workspace workspace(storage, bytes);                                         \
    auto* const copy = workspace.Take<hipthru::detail::ItemOf<Input>>(size);                      \
    HIPTHRU_TRY_(hipthru::detail::CopyItems(workspace, input, copy, size, stream));               \
    return workspace.Run([&](void* rest, size_t& rest_bytes) {                                    \
      return rocprim::name(rest, rest_bytes, copy, output, size, op, stream, debug_synchronous);  \
    });                                                                                           \
  }

// These also define adjacent_difference_inplace and adjacent_difference_right_inplace.
HIPTHRU_ADJACENT_DIFFERENCE_(adjacent_difference, SubtractLeft)
HIPTHRU_ADJACENT_DIFFERENCE_(adjacent_difference_right, SubtractRight)

#undef HIPTHRU_ADJACENT_DIFFERENCE_

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_ADJACENT_DIFFERENCE_HPP_
