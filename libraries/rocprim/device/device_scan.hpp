// Prefix scans of device memory.
//
// These go to CUB's dispatch layer, since only that takes rocPRIM's accumulator type, and 64-bit
// sizes on every toolkit.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SCAN_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SCAN_HPP_

#include <cub/device/device_scan.cuh>
#include <rocprim/device/detail/lookback_scan_state.hpp>
#include <rocprim/device/detail/ordered_block_id.hpp>
#include <rocprim/nvidia_detail/device_call.hpp>

namespace hipthru::detail {

// The value's type, also for a future_value.
template <typename Init>
struct InitialValue {
  using Type = Init;
  static auto ForCub(const Init& init) { return ::cub::detail::InputValue<Init>(init); }
};

template <typename T, typename Iterator>
struct InitialValue<rocprim::future_value<T, Iterator>> {
  using Type = T;
  static auto ForCub(const rocprim::future_value<T, Iterator>& init) {
    return ::cub::detail::InputValue<T, Iterator>(
        ::cub::FutureValue<T, Iterator>(init.hipthru_detail_place()));
  }
};

// Inclusive if `init` is a cub::NullType, and otherwise exclusive.
template <typename Sum, typename Input, typename Output, typename Init, typename Op>
cudaError_t Scan(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, const Init& init,
                 size_t size, Op op, hipStream_t stream) {
  auto cub_op = ForCub<Sum>(op);
  return ::cub::DispatchScan<Input, Output, decltype(cub_op), Init, unsigned long long,
                             Sum>::Dispatch(storage, bytes, input, output, cub_op, init, size,
                                            stream);
}

// Item i of an input whose first item has been combined with an initial value.
template <typename Sum, typename Input, typename Init, typename Op>
struct SeededItem {
  HIPTHRU_COLLECTIVE_ Sum operator()(size_t i) {
    const Sum item = input[i];
    return i == 0
               ? static_cast<Sum>(op(
                     static_cast<Sum>(static_cast<typename InitialValue<Init>::Type>(init)), item))
               : item;
  }

  Input input;
  Init init;
  Op op;
};

}  // namespace hipthru::detail

namespace rocprim {

template <typename Config = default_config, typename Input, typename Output,
          typename Op = plus<hipthru::detail::ItemOf<Input>>, typename Sum = void,
          std::enable_if_t<!std::is_integral_v<Op>, int> = 0>
hipError_t inclusive_scan(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, size_t size,
                          Op op = Op(), HIPTHRU_STREAM_PARAMETERS_) {
  using Total = std::conditional_t<std::is_void_v<Sum>,
                                   accumulator_t<Op, hipthru::detail::ItemOf<Input>>, Sum>;
  HIPTHRU_RETURN_CALL_(hipthru::detail::Scan<Total>(storage, bytes, input, output,
                                                    ::cub::NullType(), size, op, stream));
}

template <typename Config = default_config, typename Input, typename Output, typename Init,
          typename Op = plus<hipthru::detail::ItemOf<Input>>, typename Sum = void,
          std::enable_if_t<std::is_class_v<Op>, int> = 0>
hipError_t inclusive_scan(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, Init init,
                          size_t size, Op op = Op(), HIPTHRU_STREAM_PARAMETERS_) {
  using namespace hipthru::detail;
  using Total = std::conditional_t<std::is_void_v<Sum>,
                                   accumulator_t<Op, typename InitialValue<Init>::Type>, Sum>;
  const auto seeded = Tabulated<Total>(SeededItem<Total, Input, Init, Op>{input, init, op});
  HIPTHRU_RETURN_CALL_(
      Scan<Total>(storage, bytes, seeded, output, ::cub::NullType(), size, op, stream));
}

template <typename Config = default_config, typename Input, typename Output, typename Init,
          typename Op = plus<hipthru::detail::ItemOf<Input>>,
          typename Sum = accumulator_t<Op, typename hipthru::detail::InitialValue<Init>::Type>>
hipError_t exclusive_scan(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, Init init,
                          size_t size, Op op = Op(), HIPTHRU_STREAM_PARAMETERS_) {
  using namespace hipthru::detail;
  HIPTHRU_RETURN_CALL_(
      Scan<Sum>(storage, bytes, input, output, InitialValue<Init>::ForCub(init), size, op, stream));
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SCAN_HPP_
