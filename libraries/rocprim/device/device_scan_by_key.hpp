// Prefix scans of device memory that start again at each run of equal keys.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SCAN_BY_KEY_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SCAN_BY_KEY_HPP_

#include <cub/device/device_scan.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>

namespace hipthru::detail {

// Inclusive if `init` is a cub::NullType, and otherwise exclusive.
template <typename Sum, typename Keys, typename Input, typename Output, typename Init, typename Op,
          typename Equal>
hipError_t ScanByKey(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, Input input, Output output, Init init,
                     size_t size, Op op, Equal equal, hipStream_t stream, bool debug_synchronous) {
  using Count = std::conditional_t<HIPTHRU_CUDA_13_, unsigned long long, int>;
  HIPTHRU_REQUIRE_COUNT_FITS_(size, Count);
  auto cub_op = ForCub<Sum>(op);
  using Dispatch =
      ::cub::DispatchScanByKey<Keys, Input, Output, Equal, decltype(cub_op), Init, Count, Sum>;
  HIPTHRU_RETURN_CALL_(Dispatch::Dispatch(storage, bytes, keys, input, output, equal, cub_op, init,
                                          static_cast<Count>(size), stream));
}

}  // namespace hipthru::detail

namespace rocprim {

template <typename Config = default_config, typename Keys, typename Input, typename Output,
          typename Op = plus<hipthru::detail::ItemOf<Input>>,
          typename Equal = equal_to<hipthru::detail::ItemOf<Keys>>,
          typename Sum = hipthru::detail::ItemOf<Input>>
hipError_t inclusive_scan_by_key(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, Input input, Output output,
                                 size_t size, Op op = Op(), Equal equal = Equal(),
                                 HIPTHRU_STREAM_PARAMETERS_) {
  return hipthru::detail::ScanByKey<Sum>(storage, bytes, keys, input, output, ::cub::NullType(),
                                         size, op, equal, stream, debug_synchronous);
}

template <typename Config = default_config, typename Keys, typename Input, typename Output,
          typename Init, typename Op = plus<hipthru::detail::ItemOf<Input>>,
          typename Equal = equal_to<hipthru::detail::ItemOf<Keys>>, typename Sum = Init>
hipError_t exclusive_scan_by_key(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, Input input, Output output,
                                 Init init, size_t size, Op op = Op(), Equal equal = Equal(),
                                 HIPTHRU_STREAM_PARAMETERS_) {
  return hipthru::detail::ScanByKey<Sum>(storage, bytes, keys, input, output,
                                         static_cast<Sum>(init), size, op, equal, stream,
                                         debug_synchronous);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SCAN_BY_KEY_HPP_
