// The standard headers that AMD's hip_runtime.h brings in, on which programs have come to count.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_STANDARD_HEADERS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_STANDARD_HEADERS_H_

#include <limits.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <limits>
#include <thread>
#include <tuple>
#include <type_traits>

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_STANDARD_HEADERS_H_
