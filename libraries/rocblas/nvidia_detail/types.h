// rocBLAS's types. A program chooses its half and complex ones with the same macros as on AMD.

#ifndef HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_TYPES_H_
#define HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_TYPES_H_

#include <hip/hip_bfloat16.h>
#include <hip/hip_runtime_api.h>
#include <rocblas/nvidia_detail/enums.h>
#include <stdbool.h>

// The version of rocBLAS whose interface these headers follow.
#define ROCBLAS_VERSION_MAJOR 5
#define ROCBLAS_VERSION_MINOR 2
#define ROCBLAS_VERSION_PATCH 0

// It is a cuBLAS handle. So, as on AMD, a hipBLAS handle may be cast to one.
typedef struct _rocblas_handle* rocblas_handle;

typedef int32_t rocblas_int;
typedef int64_t rocblas_stride;
typedef float rocblas_float;
typedef double rocblas_double;

#ifdef ROCM_USE_FLOAT16
typedef _Float16 rocblas_half;
#else
typedef struct rocblas_half {
  uint16_t data;
} rocblas_half;
#endif

#ifdef __cplusplus
struct rocblas_bfloat16 : hip_bfloat16 {
  using hip_bfloat16::hip_bfloat16;
  using hip_bfloat16::operator=;
  rocblas_bfloat16() = default;
  __host__ __device__ rocblas_bfloat16(hip_bfloat16 value) : hip_bfloat16(value) {}
};
#else
typedef struct rocblas_bfloat16 {
  uint16_t data;
} rocblas_bfloat16;
#endif

#ifdef ROCM_MATHLIBS_API_USE_HIP_COMPLEX

#include <hip/hip_complex.h>
typedef hipFloatComplex rocblas_float_complex;
typedef hipDoubleComplex rocblas_double_complex;

#elif defined(__cplusplus)

#include <hipthru_detail/complex_number.h>
template <typename T>
using rocblas_complex_num = hipthru::detail::ComplexNumber<T, _rocblas_handle>;
using rocblas_float_complex = rocblas_complex_num<float>;
using rocblas_double_complex = rocblas_complex_num<double>;

#if __cplusplus >= 201402L
template <typename T>
constexpr bool rocblas_is_complex =
    std::is_same<T, rocblas_float_complex>::value || std::is_same<T, rocblas_double_complex>::value;
#endif

#else

typedef struct __attribute__((aligned(8))) {
  float x, y;
} rocblas_float_complex;
typedef struct __attribute__((aligned(16))) {
  double x, y;
} rocblas_double_complex;

#endif

// What the keys of blas_parameters.h mean to rocBLAS and rocSOLVER.
typedef rocblas_handle hipthru_detail_roc_handle;
typedef rocblas_stride hipthru_detail_roc_gemm_stride;
typedef float hipthru_detail_roc_R_32F;
typedef double hipthru_detail_roc_R_64F;
typedef rocblas_float_complex hipthru_detail_roc_C_32F;
typedef rocblas_double_complex hipthru_detail_roc_C_64F;
typedef rocblas_half hipthru_detail_roc_R_16F;
typedef rocblas_bfloat16 hipthru_detail_roc_R_16BF;
typedef rocblas_int hipthru_detail_roc_R_32I;
typedef int64_t hipthru_detail_roc_R_64I;
typedef void hipthru_detail_roc_ANY_TYPE;
typedef rocblas_operation hipthru_detail_roc_operation;
typedef rocblas_fill hipthru_detail_roc_fill;
typedef rocblas_diagonal hipthru_detail_roc_diagonal;
typedef rocblas_side hipthru_detail_roc_side;
typedef rocblas_datatype hipthru_detail_roc_datatype;

#endif  // HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_TYPES_H_
