// std::sqrtf and its kin. C++17 has them, and so has AMD's compiler, but libstdc++ lacks these
// before GCC 14.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_STD_MATH_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_STD_MATH_H_

#include <hip/nvidia_detail/base/compiler.h>

#if HIPTHRU_KERNEL_LANGUAGE_ && !HIPTHRU_NVRTC_

#include <math.h>

namespace hipthru_detail_std_math {
using ::acosf;
using ::asinf;
using ::atan2f;
using ::atanf;
using ::ceilf;
using ::cosf;
using ::coshf;
using ::expf;
using ::fabsf;
using ::floorf;
using ::fmodf;
using ::frexpf;
using ::ldexpf;
using ::log10f;
using ::logf;
using ::modff;
using ::powf;
using ::sinf;
using ::sinhf;
using ::sqrtf;
using ::tanf;
using ::tanhf;
}  // namespace hipthru_detail_std_math

// Through a directive, ours yield to any that the library or the program declares in std.
namespace std {
using namespace hipthru_detail_std_math;  // NOLINT(bugprone-std-namespace-modification)
}

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_STD_MATH_H_
