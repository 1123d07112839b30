// Names and strings of errors, and conversions to and from CUDA's two kinds of result.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_ERROR_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_ERROR_H_

#include <hip/nvidia_detail/base/cuda_driver.h>
#include <hip/nvidia_detail/base/last_error.h>

static inline hipError_t hipCUDAErrorTohipError(cudaError_t error) { return (hipError_t)error; }

static inline hipError_t hipCUResultTohipError(CUresult result) { return (hipError_t)result; }

struct hipthru_detail_error_info {
  hipError_t error;
  cudaError_t runtime;
  CUresult driver;
  const char* name;
  const char* text;
};

// The table's row for `error`, or null if HIP has no name for it.
static inline const struct hipthru_detail_error_info* hipthru_detail_find_error(hipError_t error) {
#if HIPTHRU_DEVICE_PASS_  // It compiles no host function, so it need not parse the table.
  (void)error;
#else
#define HIPTHRU_ERROR_INFO_(name, number, runtime, driver, text) \
  {name, runtime, driver, #name, text},
  static const struct hipthru_detail_error_info kErrors[] = {HIPTHRU_ERRORS_(HIPTHRU_ERROR_INFO_)};
#undef HIPTHRU_ERROR_INFO_
  for (size_t i = 0; i < sizeof kErrors / sizeof kErrors[0]; ++i) {
    if (kErrors[i].error == error) return &kErrors[i];
  }
#endif
  return NULL;
}

static inline cudaError_t hipErrorToCudaError(hipError_t error) {
  const struct hipthru_detail_error_info* info = hipthru_detail_find_error(error);
  return info ? info->runtime : (cudaError_t)error;
}

static inline CUresult hipErrorToCUResult(hipError_t error) {
  const struct hipthru_detail_error_info* info = hipthru_detail_find_error(error);
  return info ? info->driver : (CUresult)error;
}

// For a number that is none of its codes, CUDA gives a sentence in place of a "cudaError" name.
static inline int hipthru_detail_is_cuda_error(hipError_t error) {
  return cudaGetErrorName((cudaError_t)error)[0] == 'c';
}

static inline const char* hipGetErrorName(hipError_t error) {
  const struct hipthru_detail_error_info* info = hipthru_detail_find_error(error);
  if (info) return info->name;
  return hipthru_detail_is_cuda_error(error) ? cudaGetErrorName((cudaError_t)error)
                                             : "hipErrorUnknown";
}

static inline const char* hipGetErrorString(hipError_t error) {
  const struct hipthru_detail_error_info* info = hipthru_detail_find_error(error);
  if (info) return info->text;
  return hipthru_detail_is_cuda_error(error) ? cudaGetErrorString((cudaError_t)error)
                                             : "unknown error";
}

static inline hipError_t hipthru_detail_require_known_error(hipError_t error) {
  HIPTHRU_REQUIRE_(hipthru_detail_find_error(error) || hipthru_detail_is_cuda_error(error),
                   hipErrorInvalidValue);
  return hipSuccess;
}

static inline hipError_t hipDrvGetErrorName(hipError_t error, const char** name) {
  HIPTHRU_REQUIRE_(name, hipErrorInvalidValue);
  *name = hipGetErrorName(error);
  return hipthru_detail_require_known_error(error);
}

static inline hipError_t hipDrvGetErrorString(hipError_t error, const char** text) {
  HIPTHRU_REQUIRE_(text, hipErrorInvalidValue);
  *text = hipGetErrorString(error);
  return hipthru_detail_require_known_error(error);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_ERROR_H_
