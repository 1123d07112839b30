// Stable comparison sort of device memory.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_MERGE_SORT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_MERGE_SORT_HPP_

#include <cub/device/device_merge_sort.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>

namespace rocprim {

// CUB's SortKeysCopy and SortPairsCopy are what its stable forms call.
template <typename Config = default_config, typename Keys, typename KeysOut,
          typename Less = less<hipthru::detail::ItemOf<Keys>>>
hipError_t merge_sort(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, KeysOut keys_out, size_t size,
                      Less is_less = Less(), HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_CALL_(
      ::cub::DeviceMergeSort::SortKeysCopy(storage, bytes, keys, keys_out, size, is_less, stream));
}

template <typename Config = default_config, typename Keys, typename KeysOut, typename Values,
          typename ValuesOut, typename Less = less<hipthru::detail::ItemOf<Keys>>,
          std::enable_if_t<!std::is_integral_v<Values>, int> = 0>
hipError_t merge_sort(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, KeysOut keys_out, Values values,
                      ValuesOut values_out, size_t size, Less is_less = Less(),
                      HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_CALL_(::cub::DeviceMergeSort::SortPairsCopy(storage, bytes, keys, values, keys_out,
                                                             values_out, size, is_less, stream));
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_MERGE_SORT_HPP_
