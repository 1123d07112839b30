// hipRAND's C++ host API: engines, and distributions that fill an array from one.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_HIPRAND_HPP_
#define HIPTHRU_LIBRARIES_HIPRAND_HIPRAND_HPP_

#include <hiprand/hiprand_kernel.h>

#if __has_include(<curand.h>)  // hiprand.h has reported it otherwise.
#include <hiprand/nvidia_detail/distributions.hpp>
#include <hiprand/nvidia_detail/engines.hpp>
#include <random>

namespace hiprand_cpp {

using error = hipthru::detail::RandomError<hipthru::detail::Hiprand>;
using random_device = std::random_device;

HIPTHRU_RANDOM_ENGINES_(Hiprand, HIPRAND)

inline int version() {
  int number = 0;
  hipthru::detail::CheckRand<hipthru::detail::Hiprand>(hiprandGetVersion(&number));
  return number;
}

}  // namespace hiprand_cpp
#endif

#endif  // HIPTHRU_LIBRARIES_HIPRAND_HIPRAND_HPP_
