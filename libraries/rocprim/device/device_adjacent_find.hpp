// Finds the first item of device memory that is equal to the next.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_ADJACENT_FIND_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_ADJACENT_FIND_HPP_

#include <rocprim/nvidia_detail/find.hpp>

namespace hipthru::detail {

template <typename Input, typename Equal>
struct MatchesNext {
  HIPTHRU_COLLECTIVE_ bool operator()(size_t i, size_t size) {
    return i + 1 < size && equal(input[i], input[i + 1]);
  }

  Input input;
  Equal equal;
};

}  // namespace hipthru::detail

namespace rocprim {

template <typename Config = default_config, typename Input, typename Output,
          typename Equal = equal_to<hipthru::detail::ItemOf<Input>>>
hipError_t adjacent_find(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, size_t size,
                         Equal equal = Equal(), HIPTHRU_STREAM_PARAMETERS_) {
  const hipthru::detail::MatchesNext<Input, Equal> test{input, equal};
  return hipthru::detail::Find(storage, bytes, output, size, test, minimum<size_t>(), stream,
                               debug_synchronous);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_ADJACENT_FIND_HPP_
