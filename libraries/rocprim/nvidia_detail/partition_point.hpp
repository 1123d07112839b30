// The binary search behind the searches and merges.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_PARTITION_POINT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_PARTITION_POINT_HPP_

#include <rocprim/config.hpp>

namespace hipthru::detail {

// How many of the indices below `size` are before the point. Those that are must come first.
template <typename Index, typename IsBefore>
HIPTHRU_COLLECTIVE_ Index PartitionPoint(Index size, IsBefore is_before) {
  Index low = 0;
  while (low < size) {
    const Index middle = low + (size - low) / 2;
    if (is_before(middle)) {
      low = middle + 1;
    } else {
      size = middle;
    }
  }
  return low;
}

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_PARTITION_POINT_HPP_
