// Finds the first item of device memory that is one of several keys.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_FIND_FIRST_OF_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_FIND_FIRST_OF_HPP_

#include <rocprim/nvidia_detail/find.hpp>

namespace rocprim {

HIPTHRU_FIND_KEYS_(find_first_of, /*kAnyKey=*/true, minimum<size_t>())

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_FIND_FIRST_OF_HPP_
