// Divides the items of device memory into those selected and the rest.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_PARTITION_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_PARTITION_HPP_

#include <cub/device/device_partition.cuh>
#include <rocprim/device/device_select.hpp>

namespace hipthru::detail {

template <typename Predicate>
struct Negated {
  template <typename T>
  HIPTHRU_COLLECTIVE_ bool operator()(const T& item) {
    return !predicate(item);
  }

  Predicate predicate;
};

}  // namespace hipthru::detail

namespace rocprim {

// In these two, the rejected items follow the selected ones, in reverse order.
template <typename Config = default_config, typename Input, typename Flags, typename Output,
          typename Count, std::enable_if_t<!std::is_integral_v<Count>, int> = 0>
hipError_t partition(HIPTHRU_STORAGE_PARAMETERS_, Input input, Flags flags, Output output,
                     Count selected, size_t size, HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_SELECTION_(::cub::DevicePartition::Flagged(storage, bytes, input, flags, output,
                                                            selected, count, stream));
}

template <typename Config = default_config, typename Input, typename Output, typename Count,
          typename Predicate>
hipError_t partition(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output, Count selected,
                     size_t size, Predicate predicate, HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_SELECTION_(::cub::DevicePartition::If(storage, bytes, input, output, selected,
                                                       count, predicate, stream));
}

template <typename Config = default_config, typename Input, typename First, typename Second,
          typename Rest, typename Counts, typename IsFirst, typename IsSecond>
hipError_t partition_three_way(HIPTHRU_STORAGE_PARAMETERS_, Input input, First first, Second second,
                               Rest rest, Counts selected, size_t size, IsFirst is_first,
                               IsSecond is_second, HIPTHRU_STREAM_PARAMETERS_) {
  HIPTHRU_RETURN_SELECTION_(::cub::DevicePartition::If(
      storage, bytes, input, first, second, rest, selected, count, is_first, is_second, stream));
}

// CUB has no partition into two outputs, so this is two selections.
template <typename Config = default_config, typename Input, typename Flags, typename Selected,
          typename Rejected, typename Count, std::enable_if_t<!std::is_integral_v<Count>, int> = 0>
hipError_t partition_two_way(HIPTHRU_STORAGE_PARAMETERS_, Input input, Flags flags,
                             Selected selected, Rejected rejected, Count selected_count,
                             size_t size, HIPTHRU_STREAM_PARAMETERS_) {
  hipthru::detail::Workspace workspace(storage, bytes);
  HIPTHRU_TRY_(workspace.Run([&](void* rest, size_t& rest_bytes) {
    return rocprim::select(rest, rest_bytes, input, flags, rejected, discard_iterator(), size,
                           hipthru::detail::Negated<identity<bool>>(), stream);
  }));
  return workspace.Run([&](void* rest, size_t& rest_bytes) {
    return rocprim::select(rest, rest_bytes, input, flags, selected, selected_count, size, stream,
                           debug_synchronous);
  });
}

template <typename Config = default_config, typename Input, typename Selected, typename Rejected,
          typename Count, typename Predicate>
hipError_t partition_two_way(HIPTHRU_STORAGE_PARAMETERS_, Input input, Selected selected,
                             Rejected rejected, Count selected_count, size_t size,
                             Predicate predicate, HIPTHRU_STREAM_PARAMETERS_) {
  const transform_iterator<Input, Predicate, bool> flags(input, predicate);
  return rocprim::partition_two_way(storage, bytes, input, flags, selected, rejected,
                                    selected_count, size, stream, debug_synchronous);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_PARTITION_HPP_
