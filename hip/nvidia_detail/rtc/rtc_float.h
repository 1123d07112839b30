// The macros of <float.h>, for source compiled at run time. libcu++ has none for NVRTC.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RTC_RTC_FLOAT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RTC_RTC_FLOAT_H_

#define FLT_RADIX 2

#define FLT_MANT_DIG 24
#define FLT_DIG 6
#define FLT_MIN_EXP (-125)
#define FLT_MAX_EXP 128
#define FLT_MIN_10_EXP (-37)
#define FLT_MAX_10_EXP 38
#define FLT_MAX 3.40282347e38f
#define FLT_MIN 1.17549435e-38f
#define FLT_EPSILON 1.19209290e-7f

#define DBL_MANT_DIG 53
#define DBL_DIG 15
#define DBL_MIN_EXP (-1021)
#define DBL_MAX_EXP 1024
#define DBL_MIN_10_EXP (-307)
#define DBL_MAX_10_EXP 308
#define DBL_MAX 1.7976931348623157e308
#define DBL_MIN 2.2250738585072014e-308
#define DBL_EPSILON 2.2204460492503131e-16

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RTC_RTC_FLOAT_H_
