// Finds where a sequence of keys first occurs in device memory.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEARCH_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEARCH_HPP_

#include <rocprim/nvidia_detail/find.hpp>

namespace rocprim {

HIPTHRU_FIND_KEYS_(search, /*kAnyKey=*/false, minimum<size_t>())

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEARCH_HPP_
