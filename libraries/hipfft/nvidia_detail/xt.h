// The calls of hipfftXt.h that take a plan.

#ifndef HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_XT_H_
#define HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_XT_H_

#include <hipfft/nvidia_detail/execution.h>
#include <hipfft/nvidia_detail/planning.h>

static inline int hipthru_detail_is_real_type(cudaDataType type) {
  return type == CUDA_R_16F || type == CUDA_R_16BF || type == CUDA_R_32F || type == CUDA_R_64F;
}

static inline struct hipthru_detail_hipfft_kind hipthru_detail_hipfft_kind_between(
    cudaDataType in, cudaDataType out) {
  const struct hipthru_detail_hipfft_kind kind = {in == CUDA_R_64F || in == CUDA_C_64F   ? 8U
                                                  : in == CUDA_R_32F || in == CUDA_C_32F ? 4U
                                                                                         : 2U,
                                                  hipthru_detail_is_real_type(in),
                                                  hipthru_detail_is_real_type(out)};
  return kind;
}

#define HIPTHRU_XT_PARAMETERS_                                                                     \
  hipfftHandle plan, int rank, long long *n, long long *in_embedding, long long in_stride,         \
      long long in_distance, cudaDataType in_type, long long *out_embedding, long long out_stride, \
      long long out_distance, cudaDataType out_type, long long batch, size_t *size,                \
      cudaDataType type
#define HIPTHRU_XT_ARGUMENTS_                                                                \
  hipthru_detail_cufft_handle(plan), rank, n, in_embedding, in_stride, in_distance, in_type, \
      out_embedding, out_stride, out_distance, out_type, batch, size, type

static inline hipfftResult hipfftXtMakePlanMany(HIPTHRU_XT_PARAMETERS_) {
  const struct hipthru_detail_hipfft_state* state = hipthru_detail_hipfft_state_of(plan);
  if (type == CUDA_C_16BF) {  // AMD has no such plans, and our kernel no such numbers.
    return state && state->is_scaled ? CUFFT_NOT_SUPPORTED
                                     : cufftXtMakePlanMany(HIPTHRU_XT_ARGUMENTS_);
  }
  HIPTHRU_HIPFFT_OPTIONAL_(size);
  HIPTHRU_HIPFFT_MANY_(hipthru_detail_hipfft_kind_between(in_type, out_type), long long)
  return hipthru_detail_note_hipfft_shape(plan, shape, cufftXtMakePlanMany(HIPTHRU_XT_ARGUMENTS_));
}

static inline hipfftResult hipfftXtGetSizeMany(HIPTHRU_XT_PARAMETERS_) {
  HIPTHRU_HIPFFT_MANY_(hipthru_detail_hipfft_kind_between(in_type, out_type), long long)
  return cufftXtGetSizeMany(HIPTHRU_XT_ARGUMENTS_);
}

#undef HIPTHRU_XT_ARGUMENTS_
#undef HIPTHRU_XT_PARAMETERS_

static inline hipfftResult hipfftXtExec(hipfftHandle plan, void* in, void* out, int direction) {
  struct hipthru_detail_hipfft_state* state =
      hipthru_detail_hipfft_needs_help(plan, in, out, sizeof(hipfftDoubleComplex));
  return state ? hipthru_detail_help_hipfft(state, in, out, direction)
               : cufftXtExec(hipthru_detail_cufft_handle(plan), in, out, direction);
}

static inline hipfftResult hipfftXtSetCallback(hipfftHandle plan, void** callbacks,
                                               hipfftXtCallbackType type, void** data) {
  return cufftXtSetCallback(hipthru_detail_cufft_handle(plan), callbacks, type, data);
}

static inline hipfftResult hipfftXtClearCallback(hipfftHandle plan, hipfftXtCallbackType type) {
  return cufftXtClearCallback(hipthru_detail_cufft_handle(plan), type);
}

static inline hipfftResult hipfftXtSetCallbackSharedSize(hipfftHandle plan,
                                                         hipfftXtCallbackType type, size_t size) {
  return cufftXtSetCallbackSharedSize(hipthru_detail_cufft_handle(plan), type, size);
}

// Data spread over several GPUs.

static inline hipfftResult hipfftXtSetGPUs(hipfftHandle plan, int count, int* gpus) {
  return cufftXtSetGPUs(hipthru_detail_cufft_handle(plan), count, gpus);
}

static inline hipfftResult hipfftXtMalloc(hipfftHandle plan, hipLibXtDesc** descriptor,
                                          hipfftXtSubFormat format) {
  return cufftXtMalloc(hipthru_detail_cufft_handle(plan), descriptor, format);
}

static inline hipfftResult hipfftXtMemcpy(hipfftHandle plan, void* to, void* from,
                                          hipfftXtCopyType type) {
  return cufftXtMemcpy(hipthru_detail_cufft_handle(plan), to, from, type);
}

// Our kernel cannot scale data on several GPUs.
static inline int hipthru_detail_is_scaled_hipfft(hipfftHandle plan) {
  const struct hipthru_detail_hipfft_state* state = hipthru_detail_hipfft_state_of(plan);
  return state && state->is_scaled;
}

#define HIPTHRU_COMPLEX_(name, cuda_name)                                                 \
  static inline hipfftResult name(hipfftHandle plan, hipLibXtDesc* in, hipLibXtDesc* out, \
                                  int direction) {                                        \
    if (hipthru_detail_is_scaled_hipfft(plan)) return CUFFT_NOT_SUPPORTED;                \
    return cuda_name(hipthru_detail_cufft_handle(plan), in, out, direction);              \
  }
#define HIPTHRU_REAL_(name, cuda_name)                                                      \
  static inline hipfftResult name(hipfftHandle plan, hipLibXtDesc* in, hipLibXtDesc* out) { \
    if (hipthru_detail_is_scaled_hipfft(plan)) return CUFFT_NOT_SUPPORTED;                  \
    return cuda_name(hipthru_detail_cufft_handle(plan), in, out);                           \
  }
HIPTHRU_COMPLEX_(hipfftXtExecDescriptor, cufftXtExecDescriptor)
HIPTHRU_COMPLEX_(hipfftXtExecDescriptorC2C, cufftXtExecDescriptorC2C)
HIPTHRU_COMPLEX_(hipfftXtExecDescriptorZ2Z, cufftXtExecDescriptorZ2Z)
HIPTHRU_REAL_(hipfftXtExecDescriptorR2C, cufftXtExecDescriptorR2C)
HIPTHRU_REAL_(hipfftXtExecDescriptorC2R, cufftXtExecDescriptorC2R)
HIPTHRU_REAL_(hipfftXtExecDescriptorD2Z, cufftXtExecDescriptorD2Z)
HIPTHRU_REAL_(hipfftXtExecDescriptorZ2D, cufftXtExecDescriptorZ2D)
#undef HIPTHRU_COMPLEX_
#undef HIPTHRU_REAL_

#endif  // HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_XT_H_
