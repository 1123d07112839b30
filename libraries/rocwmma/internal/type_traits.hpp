// rocWMMA's element types and their limits. AMD's samples include this by name, and so do the
// programs that began as one of them.

#ifndef HIPTHRU_LIBRARIES_ROCWMMA_INTERNAL_TYPE_TRAITS_HPP_
#define HIPTHRU_LIBRARIES_ROCWMMA_INTERNAL_TYPE_TRAITS_HPP_

#include <rocwmma/nvidia_detail/limits.hpp>

#endif  // HIPTHRU_LIBRARIES_ROCWMMA_INTERNAL_TYPE_TRAITS_HPP_
