// The operators of __half and __half2. AMD's were long for kernels alone, so programs define their
// own for the host. Being templates, these yield to those.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_HALF_OPERATORS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_HALF_OPERATORS_H_

#include <hip/nvidia_detail/base/overload.h>

#define HIPTHRU_OPERATOR_ HIPTHRU_YIELDING_ __host__ __forceinline__

#define HIPTHRU_ARITHMETIC_(T, op, function)                                         \
  HIPTHRU_OPERATOR_ T operator op(const T& a, const T& b) { return function(a, b); } \
  HIPTHRU_OPERATOR_ T& operator op## = (T & a, const T& b) { return a = function(a, b); }

#define HIPTHRU_COMPARISON_(T, op, function) \
  HIPTHRU_OPERATOR_ bool operator op(const T& a, const T& b) { return function(a, b); }

#define HIPTHRU_STEP_(T, op, function)                                               \
  HIPTHRU_OPERATOR_ T& operator op(T& a) { return a = function(a, T(_Float16(1))); } \
  HIPTHRU_OPERATOR_ T operator op(T& a, int) {                                       \
    const T old = a;                                                                 \
    op a;                                                                            \
    return old;                                                                      \
  }

// A pair compares as true if both its halves do.
#define HIPTHRU_OPERATORS_(T, two, both, divide)          \
  HIPTHRU_ARITHMETIC_(T, +, __hadd##two)                  \
  HIPTHRU_ARITHMETIC_(T, -, __hsub##two)                  \
  HIPTHRU_ARITHMETIC_(T, *, __hmul##two)                  \
  HIPTHRU_ARITHMETIC_(T, /, divide)                       \
  HIPTHRU_COMPARISON_(T, ==, __h##both##eq##two)          \
  HIPTHRU_COMPARISON_(T, <, __h##both##lt##two)           \
  HIPTHRU_COMPARISON_(T, >, __h##both##gt##two)           \
  HIPTHRU_COMPARISON_(T, <=, __h##both##le##two)          \
  HIPTHRU_COMPARISON_(T, >=, __h##both##ge##two)          \
  HIPTHRU_COMPARISON_(T, !=, !__h##both##eq##two)         \
  HIPTHRU_STEP_(T, ++, __hadd##two)                       \
  HIPTHRU_STEP_(T, --, __hsub##two)                       \
  HIPTHRU_OPERATOR_ T operator+(const T& a) { return a; } \
  HIPTHRU_OPERATOR_ T operator-(const T& a) { return __hneg##two(a); }

HIPTHRU_OPERATORS_(__half, , , __hdiv)
HIPTHRU_OPERATORS_(__half2, 2, b, __h2div)

#undef HIPTHRU_OPERATORS_
#undef HIPTHRU_STEP_
#undef HIPTHRU_COMPARISON_
#undef HIPTHRU_ARITHMETIC_
#undef HIPTHRU_OPERATOR_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_HALF_OPERATORS_H_
