// Finds where a sequence of keys last occurs in device memory. An empty one occurs at the end.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_FIND_END_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_FIND_END_HPP_

#include <rocprim/nvidia_detail/find.hpp>

namespace rocprim {

HIPTHRU_FIND_KEYS_(find_end, /*kAnyKey=*/false,
                   hipthru::detail::LaterIndex{keys_size == 0 ? SIZE_MAX : size})

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_FIND_END_HPP_
