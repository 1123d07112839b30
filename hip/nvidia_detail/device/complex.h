// Complex numbers. The types are CUDA's, so they pass to cuBLAS and cuFFT as they are.
//
// They are also float2 and double2, as on AMD, and have those types' operators. So `a * b` is
// element-wise; the complex product is hipCmul.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_COMPLEX_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_COMPLEX_H_

#include <cuComplex.h>
#include <hip/nvidia_detail/base/config.h>

typedef cuFloatComplex hipFloatComplex;
typedef cuDoubleComplex hipDoubleComplex;
typedef hipFloatComplex hipComplex;

#define HIPTHRU_COMPLEX_ __host__ __device__ static inline

HIPTHRU_COMPLEX_ hipFloatComplex make_hipFloatComplex(float x, float y) {
  return make_cuFloatComplex(x, y);
}
HIPTHRU_COMPLEX_ hipComplex make_hipComplex(float x, float y) { return make_cuComplex(x, y); }
HIPTHRU_COMPLEX_ float hipCrealf(hipComplex z) { return cuCrealf(z); }
HIPTHRU_COMPLEX_ float hipCimagf(hipComplex z) { return cuCimagf(z); }
HIPTHRU_COMPLEX_ float hipCabsf(hipComplex z) { return cuCabsf(z); }
HIPTHRU_COMPLEX_ float hipCsqabsf(hipComplex z) { return z.x * z.x + z.y * z.y; }
HIPTHRU_COMPLEX_ hipComplex hipConjf(hipComplex z) { return cuConjf(z); }
HIPTHRU_COMPLEX_ hipComplex hipCaddf(hipComplex a, hipComplex b) { return cuCaddf(a, b); }
HIPTHRU_COMPLEX_ hipComplex hipCsubf(hipComplex a, hipComplex b) { return cuCsubf(a, b); }
HIPTHRU_COMPLEX_ hipComplex hipCmulf(hipComplex a, hipComplex b) { return cuCmulf(a, b); }
HIPTHRU_COMPLEX_ hipComplex hipCdivf(hipComplex a, hipComplex b) { return cuCdivf(a, b); }
HIPTHRU_COMPLEX_ hipComplex hipCfmaf(hipComplex a, hipComplex b, hipComplex c) {
  return cuCfmaf(a, b, c);
}

HIPTHRU_COMPLEX_ hipDoubleComplex make_hipDoubleComplex(double x, double y) {
  return make_cuDoubleComplex(x, y);
}
HIPTHRU_COMPLEX_ double hipCreal(hipDoubleComplex z) { return cuCreal(z); }
HIPTHRU_COMPLEX_ double hipCimag(hipDoubleComplex z) { return cuCimag(z); }
HIPTHRU_COMPLEX_ double hipCabs(hipDoubleComplex z) { return cuCabs(z); }
HIPTHRU_COMPLEX_ double hipCsqabs(hipDoubleComplex z) { return z.x * z.x + z.y * z.y; }
HIPTHRU_COMPLEX_ hipDoubleComplex hipConj(hipDoubleComplex z) { return cuConj(z); }
HIPTHRU_COMPLEX_ hipDoubleComplex hipCadd(hipDoubleComplex a, hipDoubleComplex b) {
  return cuCadd(a, b);
}
HIPTHRU_COMPLEX_ hipDoubleComplex hipCsub(hipDoubleComplex a, hipDoubleComplex b) {
  return cuCsub(a, b);
}
HIPTHRU_COMPLEX_ hipDoubleComplex hipCmul(hipDoubleComplex a, hipDoubleComplex b) {
  return cuCmul(a, b);
}
HIPTHRU_COMPLEX_ hipDoubleComplex hipCdiv(hipDoubleComplex a, hipDoubleComplex b) {
  return cuCdiv(a, b);
}
HIPTHRU_COMPLEX_ hipDoubleComplex hipCfma(hipDoubleComplex a, hipDoubleComplex b,
                                          hipDoubleComplex c) {
  return cuCfma(a, b, c);
}

HIPTHRU_COMPLEX_ hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex z) {
  return cuComplexDoubleToFloat(z);
}
HIPTHRU_COMPLEX_ hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex z) {
  return cuComplexFloatToDouble(z);
}

#undef HIPTHRU_COMPLEX_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_COMPLEX_H_
