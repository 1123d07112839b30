// Sorts the least items of device memory, up to and including index `last`, by sorting them all.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_PARTIAL_SORT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_PARTIAL_SORT_HPP_

#include <rocprim/device/device_nth_element.hpp>
#include <rocprim/device/device_transform.hpp>

namespace rocprim {

template <typename Config = default_config, typename Keys,
          typename Less = less<hipthru::detail::ItemOf<Keys>>>
hipError_t partial_sort(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, size_t last, size_t size,
                        Less is_less = Less(), HIPTHRU_STREAM_PARAMETERS_) {
  return rocprim::nth_element(storage, bytes, keys, last, size, is_less, stream, debug_synchronous);
}

template <typename Config = default_config, typename Keys, typename KeysOut,
          typename Less = less<hipthru::detail::ItemOf<Keys>>>
hipError_t partial_sort_copy(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, KeysOut keys_out, size_t last,
                             size_t size, Less is_less = Less(), HIPTHRU_STREAM_PARAMETERS_) {
  using namespace hipthru::detail;
  Workspace workspace(storage, bytes);
  auto* const sorted = workspace.Take<ItemOf<Keys>>(size);
  HIPTHRU_TRY_(workspace.Run([&](void* rest, size_t& rest_bytes) {
    return rocprim::nth_element(rest, rest_bytes, keys, sorted, last, size, is_less, stream);
  }));
  HIPTHRU_TRY_(CopyItems(workspace, sorted, keys_out, size == 0 ? 0 : last + 1, stream));
  return Finish(storage, bytes, stream, debug_synchronous);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_PARTIAL_SORT_HPP_
