// Applies a function to each item of device memory.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_TRANSFORM_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_TRANSFORM_HPP_

#include <cub/device/device_for.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>

namespace hipthru::detail {

template <typename Inputs, typename Output, typename Function>
struct TransformItem {
  HIPTHRU_COLLECTIVE_ void operator()(size_t i) {
    Apply(i, std::make_index_sequence<rocprim::tuple_size<Inputs>::value>());
  }

  template <size_t... kInputs>
  HIPTHRU_COLLECTIVE_ void Apply(size_t i, std::index_sequence<kInputs...> /*inputs*/) {
    output[i] = function(rocprim::get<kInputs>(inputs)[i]...);
  }

  Inputs inputs;
  Output output;
  Function function;
};

}  // namespace hipthru::detail

namespace rocprim {

template <typename Config = default_config, typename... Inputs, typename Output, typename Function>
hipError_t transform(tuple<Inputs...> inputs, Output output, size_t size, Function function,
                     HIPTHRU_STREAM_PARAMETERS_) {
  using Item = hipthru::detail::TransformItem<tuple<Inputs...>, Output, Function>;
  HIPTHRU_TRY_(::cub::DeviceFor::Bulk(size, Item{inputs, output, function}, stream));
  return debug_synchronous ? hipStreamSynchronize(stream) : hipSuccess;
}

template <typename Config = default_config, typename Input, typename Output, typename Function>
hipError_t transform(Input input, Output output, size_t size, Function function,
                     HIPTHRU_STREAM_PARAMETERS_) {
  return rocprim::transform(tuple<Input>(input), output, size, function, stream, debug_synchronous);
}

template <typename Config = default_config, typename First, typename Second, typename Output,
          typename Function, std::enable_if_t<!std::is_integral_v<Output>, int> = 0>
hipError_t transform(First first, Second second, Output output, size_t size, Function function,
                     HIPTHRU_STREAM_PARAMETERS_) {
  return rocprim::transform(tuple<First, Second>(first, second), output, size, function, stream,
                            debug_synchronous);
}

}  // namespace rocprim

namespace hipthru::detail {

// Copies items as a step of another algorithm.
template <typename Input, typename Output>
hipError_t CopyItems(Workspace& workspace, Input input, Output output, size_t size,
                     hipStream_t stream) {
  using Item = ItemOf<Input>;
  return workspace.RunPlain([&] {
    if constexpr (std::is_convertible_v<Input, const Item*> && std::is_same_v<Output, Item*>) {
      return hipMemcpyAsync(output, input, size * sizeof(Item), hipMemcpyDefault, stream);
    } else {
      return rocprim::transform(input, output, size, rocprim::identity<Item>(), stream);
    }
  });
}

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_TRANSFORM_HPP_
