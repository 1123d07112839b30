// Reductions of device memory.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_DEVICE_DEVICE_REDUCE_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_DEVICE_DEVICE_REDUCE_HPP_

#include <cub/device/device_reduce.cuh>
#include <hipcub/nvidia_detail/device_algorithm.hpp>

namespace hipcub {

// hipCUB's ArgMax and ArgMin write a KeyValuePair, a form that CUDA 13 deprecates.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

// CUDA 13's form with two outputs would take the count for an output, and a stream of 0 for the
// count.
#define HIPTHRU_CUB_ARG_EXTREME_(Name)                                                      \
  HIPTHRU_CUB_ALGORITHM_(DeviceReduce, Name)                                                \
  template <typename In, typename Out, typename Count, typename... Debug,                   \
            typename = std::enable_if_t<std::is_integral_v<Count>>>                         \
  static hipError_t Name(void* storage, size_t& storage_bytes, In in, Out out, Count count, \
                         int stream, Debug... /*unused*/) {                                 \
    HIPTHRU_REQUIRE_(stream == 0, hipErrorInvalidValue);                                    \
    return Name(storage, storage_bytes, in, out, count, hipStream_t());                     \
  }

struct DeviceReduce {
  HIPTHRU_CUB_ARG_EXTREME_(ArgMax)
  HIPTHRU_CUB_ARG_EXTREME_(ArgMin)
  HIPTHRU_CUB_ALGORITHM_(DeviceReduce, Max)
  HIPTHRU_CUB_ALGORITHM_(DeviceReduce, Min)
  HIPTHRU_CUB_ALGORITHM_(DeviceReduce, Reduce)
  HIPTHRU_CUB_ALGORITHM_(DeviceReduce, ReduceByKey)
  HIPTHRU_CUB_ALGORITHM_(DeviceReduce, Sum)
  HIPTHRU_CUB_ALGORITHM_(DeviceReduce, TransformReduce)
};

#undef HIPTHRU_CUB_ARG_EXTREME_
#pragma GCC diagnostic pop

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_DEVICE_DEVICE_REDUCE_HPP_
