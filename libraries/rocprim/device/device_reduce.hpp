// Reductions of device memory. The operator must be commutative.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_REDUCE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_REDUCE_HPP_

#include <cub/device/device_reduce.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>

namespace hipthru::detail {

template <typename Sum, typename Input, typename Output, typename Init, typename Op>
cudaError_t Reduce(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, Init init, size_t size,
                   Op op, hipStream_t stream) {
  auto cub_op = ForCub<Sum>(op);
  return ::cub::DispatchReduce<Input, Output, unsigned long long, decltype(cub_op), Init,
                               Sum>::Dispatch(storage, bytes, input, output, size, cub_op, init,
                                              stream);
}

}  // namespace hipthru::detail

namespace rocprim {

template <typename Config = default_config, typename Input, typename Output, typename Init,
          typename Op = plus<hipthru::detail::ItemOf<Input>>,
          std::enable_if_t<std::is_class_v<Op>, int> = 0>
hipError_t reduce(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, Init init, size_t size,
                  Op op = Op(), HIPTHRU_STREAM_PARAMETERS_) {
  using Sum = accumulator_t<Op, hipthru::detail::ItemOf<Input>>;
  HIPTHRU_RETURN_CALL_(hipthru::detail::Reduce<Sum>(storage, bytes, input, output,
                                                    static_cast<Sum>(init), size, op, stream));
}

template <typename Config = default_config, typename Input, typename Output,
          typename Op = plus<hipthru::detail::ItemOf<Input>>,
          std::enable_if_t<std::is_class_v<Op>, int> = 0>
hipError_t reduce(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, size_t size,
                  Op op = Op(), HIPTHRU_STREAM_PARAMETERS_) {
  using Sum = accumulator_t<Op, hipthru::detail::ItemOf<Input>>;
  // CUB takes a value of this type as the result for no items, and does not combine it with any.
  const ::cub::detail::reduce::empty_problem_init_t<Sum> if_empty{};
  HIPTHRU_RETURN_CALL_(
      hipthru::detail::Reduce<Sum>(storage, bytes, input, output, if_empty, size, op, stream));
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_REDUCE_HPP_
