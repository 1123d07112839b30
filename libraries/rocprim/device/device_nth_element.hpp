// Puts one item of device memory where a sort would. CUB cannot do less than sort them all.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_NTH_ELEMENT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_NTH_ELEMENT_HPP_

#include <rocprim/device/device_merge_sort.hpp>

namespace rocprim {

template <typename Config = default_config, typename Keys, typename KeysOut,
          typename Less = less<hipthru::detail::ItemOf<Keys>>,
          std::enable_if_t<!std::is_integral_v<KeysOut>, int> = 0>
hipError_t nth_element(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, KeysOut keys_out, size_t nth,
                       size_t size, Less is_less = Less(), HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_REQUIRE_(nth < size || size == 0, hipErrorInvalidValue);
  return rocprim::merge_sort(storage, bytes, keys, keys_out, size, is_less, stream,
                             debug_synchronous);
}

template <typename Config = default_config, typename Keys,
          typename Less = less<hipthru::detail::ItemOf<Keys>>>
hipError_t nth_element(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, size_t nth, size_t size,
                       Less is_less = Less(), HIPTHRU_STREAM_PARAMETERS_) {
  return rocprim::nth_element(storage, bytes, keys, keys, nth, size, is_less, stream,
                              debug_synchronous);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_NTH_ELEMENT_HPP_
