// All of rocPRIM's small device functions.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_HPP_

#include <rocprim/intrinsics/warp_shuffle.hpp>

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_HPP_
