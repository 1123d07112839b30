// Finds the first run of `count` items of device memory that are equal to a value, which is in
// device memory too.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEARCH_N_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEARCH_N_HPP_

#include <rocprim/nvidia_detail/find.hpp>

namespace hipthru::detail {

// Only a run's first index looks along it, so the work is linear in the size.
template <typename Input, typename Equal>
struct BeginsRun {
  HIPTHRU_COLLECTIVE_ bool operator()(size_t i, size_t size) {
    if (count > size - i || (i > 0 && equal(input[i - 1], *value))) return false;
    size_t length = 0;
    while (length < count && equal(input[i + length], *value)) ++length;
    return length == count;
  }

  Input input;
  size_t count;
  const ItemOf<Input>* value;
  Equal equal;
};

}  // namespace hipthru::detail

namespace rocprim {

template <typename Config = default_config, typename Input, typename Output,
          typename Equal = equal_to<hipthru::detail::ItemOf<Input>>>
hipError_t search_n(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, size_t size,
                    size_t count, const hipthru::detail::ItemOf<Input>* value,
                    Equal equal = Equal(), HIPTHRU_STREAM_PARAMETERS_) {
  const hipthru::detail::BeginsRun<Input, Equal> test{input, count, value, equal};
  return hipthru::detail::Find(storage, bytes, output, size, test, minimum<size_t>(), stream,
                               debug_synchronous);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEARCH_N_HPP_
