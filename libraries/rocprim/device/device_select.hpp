// Keeps some of the items of device memory, in their order.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SELECT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SELECT_HPP_

#include <cub/device/device_select.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>

// The body of an algorithm that is one of CUB's selections. The call names the size `count`.
#define HIPTHRU_RETURN_SELECTION_(...)                                  \
  HIPTHRU_REQUIRE_COUNT_FITS_(size, ::hipthru::detail::SelectCount);    \
  const auto count = static_cast<::hipthru::detail::SelectCount>(size); \
  HIPTHRU_RETURN_CALL_(__VA_ARGS__)

namespace rocprim {

template <typename Config = default_config, typename Input, typename Flags, typename Output,
          typename Count, std::enable_if_t<!std::is_integral_v<Count>, int> = 0>
hipError_t select(HIPTHRU_STORAGE_PARAMETERS_, Input input, Flags flags, Output output,
                  Count selected, size_t size, HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_SELECTION_(
      ::cub::DeviceSelect::Flagged(storage, bytes, input, flags, output, selected, count, stream));
}

template <typename Config = default_config, typename Input, typename Output, typename Count,
          typename Predicate>
hipError_t select(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, Count selected,
                  size_t size, Predicate predicate, HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_SELECTION_(
      ::cub::DeviceSelect::If(storage, bytes, input, output, selected, count, predicate, stream));
}

// Selects the items whose flags satisfy the predicate.
template <typename Config = default_config, typename Input, typename Flags, typename Output,
          typename Count, typename Predicate, std::enable_if_t<std::is_class_v<Predicate>, int> = 0>
hipError_t select(HIPTHRU_STORAGE_PARAMETERS_, Input input, Flags flags, Output output,
                  Count selected, size_t size, Predicate predicate, HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_SELECTION_(::cub::DeviceSelect::FlaggedIf(storage, bytes, input, flags, output,
                                                           selected, count, predicate, stream));
}

template <typename Config = default_config, typename Keys, typename Values, typename KeysOut,
          typename ValuesOut, typename Count,
          typename Equal = equal_to<hipthru::detail::ItemOf<Keys>>>
hipError_t unique_by_key(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, Values values, KeysOut keys_out,
                         ValuesOut values_out, Count runs, size_t size, Equal equal = Equal(),
                         HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_SELECTION_(::cub::DeviceSelect::UniqueByKey(
      storage, bytes, keys, values, keys_out, values_out, runs, count, equal, stream));
}

template <typename Config = default_config, typename Input, typename Output, typename Count,
          typename Equal = equal_to<hipthru::detail::ItemOf<Input>>>
hipError_t unique(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, Count runs, size_t size,
                  Equal equal = Equal(), HIPTHRU_STREAM_PARAMETERS_) {
  if constexpr (hipthru::detail::kIsObjectFor<equal_to, Equal, hipthru::detail::ItemOf<Input>>) {
    HIPTHRU_RETURN_SELECTION_(
        ::cub::DeviceSelect::Unique(storage, bytes, input, output, runs, count, stream));
  } else {  // Only CUB's form with values takes a comparison.
    return rocprim::unique_by_key(storage, bytes, input, constant_iterator<char>(0), output,
                                  discard_iterator(), runs, size, equal, stream, debug_synchronous);
  }
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SELECT_HPP_
