// Stable radix sort of each segment of device memory.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEGMENTED_RADIX_SORT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEGMENTED_RADIX_SORT_HPP_

#include <cub/device/device_segmented_radix_sort.cuh>
#include <rocprim/nvidia_detail/radix_sort.hpp>

#define HIPTHRU_SEGMENTED_SORTS_(suffix, CubSuffix)                                               \
  HIPTHRU_SORT_FORMS_(                                                                            \
      segmented_radix_sort, suffix, DeviceSegmentedRadixSort, CubSuffix, (typename Offsets),      \
      (unsigned int size, unsigned int segments, Offsets begins, Offsets ends, int begin_bit = 0, \
       int end_bit = 8 * sizeof(Key)),                                                            \
      (size, segments, begins, ends, begin_bit, end_bit), size <= INT_MAX && segments <= INT_MAX)

namespace rocprim {

// segmented_radix_sort_keys, segmented_radix_sort_pairs, segmented_radix_sort_keys_desc and
// segmented_radix_sort_pairs_desc.
HIPTHRU_SEGMENTED_SORTS_(, )
HIPTHRU_SEGMENTED_SORTS_(_desc, Descending)

}  // namespace rocprim

#undef HIPTHRU_SEGMENTED_SORTS_

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEGMENTED_RADIX_SORT_HPP_
