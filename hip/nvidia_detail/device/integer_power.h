// Powers with an integer exponent.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_INTEGER_POWER_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_INTEGER_POWER_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_KERNEL_LANGUAGE_

HIPTHRU_YIELDING_ double(powi)(double base, int exponent) {
  return pow(base, static_cast<double>(exponent));
}

// A float cannot tell whether a large exponent is odd, so the sign is settled apart.
HIPTHRU_YIELDING_ float(powif)(float base, int exponent) {
  const float magnitude = powf(fabsf(base), static_cast<float>(exponent));
  return exponent % 2 != 0 ? copysignf(magnitude, base) : magnitude;
}

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_INTEGER_POWER_H_
