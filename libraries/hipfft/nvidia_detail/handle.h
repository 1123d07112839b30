// A hipFFT handle is cuFFT's number for the plan. What cuFFT will not tell about a plan, its layout
// and its stream, is attached to that number.

#ifndef HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_HANDLE_H_
#define HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_HANDLE_H_

#include <hipfft/nvidia_detail/declare_names.h>
#include <hipthru_detail/attachment.h>

#if HIPTHRU_ROCM_PREFIX_
typedef struct hipfftHandle_t* hipfftHandle;
#else
typedef int hipfftHandle;
#endif

static inline int hipthru_detail_cufft_handle(hipfftHandle plan) { return (int)(intptr_t)plan; }

// The layout of a plan's input and output, out of place. Its arrays have no data.
struct hipthru_detail_hipfft_shape {
  struct hipthru_detail_fft_array in, out;
  int is_basic;  // No layout was given, so in place a real row is padded.
};

struct hipthru_detail_hipfft_state {
  struct hipthru_detail_attachment attachment;
  struct hipthru_detail_hipfft_shape shape;  // All zeros until the plan is made.
  cudaStream_t stream;
  int is_scaled;
  double scale;
  struct hipthru_detail_block* memory;
};

HIPTHRU_SINGLE_ struct hipthru_detail_attachments hipthru_detail_hipfft_plans =
    HIPTHRU_NO_ATTACHMENTS_;

// While this is 0, a transform of aligned data need not look up its plan.
HIPTHRU_SINGLE_ int hipthru_detail_hipfft_scaled_plans;

// Null for a plan that hipfftCreate did not make.
static inline struct hipthru_detail_hipfft_state* hipthru_detail_hipfft_state_of(
    hipfftHandle plan) {
  return (struct hipthru_detail_hipfft_state*)hipthru_detail_attached(
      &hipthru_detail_hipfft_plans, (uintptr_t)hipthru_detail_cufft_handle(plan), 0);
}

static inline void hipthru_detail_forget_hipfft_plan(int number) {
  struct hipthru_detail_hipfft_state* state =
      (struct hipthru_detail_hipfft_state*)hipthru_detail_detach(&hipthru_detail_hipfft_plans,
                                                                 (uintptr_t)number);
  if (!state) return;
  if (state->is_scaled)
    __atomic_fetch_sub(&hipthru_detail_hipfft_scaled_plans, 1, __ATOMIC_RELAXED);
  hipthru_detail_free_blocks(&state->memory);
  free(state);
}

static inline hipfftResult hipfftCreate(hipfftHandle* plan) {
  int number = 0;
  if (!plan) return CUFFT_INVALID_VALUE;
  cufftResult result = cufftCreate(&number);
  // 0 is AMD's null handle. If cuFFT ever gives that number, it stays taken.
  if (result == CUFFT_SUCCESS && number == 0) result = cufftCreate(&number);
  if (result != CUFFT_SUCCESS) return result;
  hipthru_detail_forget_hipfft_plan(
      number);  // cufftDestroy may have ended a plan that had this number.
  if (!hipthru_detail_attached(&hipthru_detail_hipfft_plans, (uintptr_t)number,
                               sizeof(struct hipthru_detail_hipfft_state))) {
    cufftDestroy(number);
    return CUFFT_ALLOC_FAILED;
  }
  *plan = (hipfftHandle)(intptr_t)number;  // NOLINT(performance-no-int-to-ptr)
  return CUFFT_SUCCESS;
}

static inline hipfftResult hipfftDestroy(hipfftHandle plan) {
  if (!plan) return CUFFT_SUCCESS;
  hipthru_detail_forget_hipfft_plan(hipthru_detail_cufft_handle(plan));
  return cufftDestroy(hipthru_detail_cufft_handle(plan));
}

static inline hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream) {
  const cufftResult result = cufftSetStream(hipthru_detail_cufft_handle(plan), stream);
  struct hipthru_detail_hipfft_state* state = hipthru_detail_hipfft_state_of(plan);
  if (state && result == CUFFT_SUCCESS) state->stream = stream;
  return result;
}

static inline hipfftResult hipfftSetAutoAllocation(hipfftHandle plan, int allocates) {
  return plan ? cufftSetAutoAllocation(hipthru_detail_cufft_handle(plan), allocates)
              : CUFFT_SUCCESS;
}

static inline hipfftResult hipfftSetWorkArea(hipfftHandle plan, void* area) {
  return cufftSetWorkArea(hipthru_detail_cufft_handle(plan), area);
}

static inline hipfftResult hipfftGetSize(hipfftHandle plan, size_t* size) {
  return cufftGetSize(hipthru_detail_cufft_handle(plan), size);
}

// As on AMD, this must come before the plan is made.
static inline hipfftResult hipfftExtPlanScaleFactor(hipfftHandle plan, double scale) {
  struct hipthru_detail_hipfft_state* state = hipthru_detail_hipfft_state_of(plan);
  if (!state || state->shape.in.parts != 0) return CUFFT_INVALID_PLAN;
  if (!__builtin_isfinite(scale)) return CUFFT_INVALID_VALUE;
  __atomic_fetch_add(&hipthru_detail_hipfft_scaled_plans, (scale != 1) - state->is_scaled,
                     __ATOMIC_RELAXED);
  state->is_scaled = scale != 1;
  state->scale = scale;
  return CUFFT_SUCCESS;
}

#endif  // HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_HANDLE_H_
