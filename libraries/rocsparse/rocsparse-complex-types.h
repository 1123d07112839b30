// rocSPARSE's complex numbers.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_COMPLEX_TYPES_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_COMPLEX_TYPES_H_

#ifdef __cplusplus
#include <hipthru_detail/complex_number.h>

extern "C++" {
template <typename T>
using rocsparse_complex_num =
    hipthru::detail::ComplexNumber<T, struct hipthru_detail_rocsparse_numbers>;
}
using rocsparse_float_complex = rocsparse_complex_num<float>;
using rocsparse_double_complex = rocsparse_complex_num<double>;
#else
typedef struct {
  float x, y;
} rocsparse_float_complex;
typedef struct {
  double x, y;
} rocsparse_double_complex;
#endif

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_COMPLEX_TYPES_H_
