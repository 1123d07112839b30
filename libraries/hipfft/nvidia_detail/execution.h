// Executing hipFFT's plans. Each call is cuFFT's, unless the plan has a scale factor or the data
// are aligned only to their scalars, which AMD accepts and cuFFT does not.

#ifndef HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_EXECUTION_H_
#define HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_EXECUTION_H_

#include <hipfft/nvidia_detail/handle.h>

// The plan's state if this execution needs our help, and otherwise null.
static inline struct hipthru_detail_hipfft_state* hipthru_detail_hipfft_needs_help(
    hipfftHandle plan, const void* in, const void* out, size_t complex_size) {
  const uintptr_t addresses = (uintptr_t)in | (uintptr_t)out;
  if (!HIPTHRU_UNLIKELY_(addresses % complex_size != 0 ||
                         __atomic_load_n(&hipthru_detail_hipfft_scaled_plans, __ATOMIC_RELAXED) !=
                             0))
    return NULL;
  struct hipthru_detail_hipfft_state* state = hipthru_detail_hipfft_state_of(plan);
  if (!state || state->shape.in.parts == 0 || !in || !out) return NULL;
  const size_t scalar_size = state->shape.in.scalar_size;
  if (addresses % scalar_size != 0) return NULL;
  return state->is_scaled || addresses % (2 * scalar_size) != 0 ? state : NULL;
}

static inline struct hipthru_detail_fft_side hipthru_detail_hipfft_side(
    struct hipthru_detail_fft_array array, void* data, int pads_rows) {
  if (pads_rows) hipthru_detail_pack_fft_array(&array, hipthru_detail_fft_row(&array, 1));
  array.data = (char*)data;
  const struct hipthru_detail_fft_side side = {array, 0};
  return side;
}

HIPTHRU_COLD_ static cufftResult hipthru_detail_help_hipfft(
    struct hipthru_detail_hipfft_state* state, void* in, void* out, int direction) {
  const int pads_rows = state->shape.is_basic && in == out;
  const struct hipthru_detail_fft_side from = hipthru_detail_hipfft_side(state->shape.in, in,
                                                                         pads_rows),
                                       to = hipthru_detail_hipfft_side(state->shape.out, out,
                                                                       pads_rows);
  return hipthru_detail_execute_fft((int)state->attachment.owner, direction, &from, &to,
                                    state->is_scaled ? state->scale : 1, state->stream,
                                    &state->memory);
}

// The body of a typed call. cuFFT refuses a plan of another type, so that is left to it.
#define HIPTHRU_EXECUTE_(Complex, direction, cuda_call)                             \
  struct hipthru_detail_hipfft_state* state =                                       \
      hipthru_detail_hipfft_needs_help(plan, in, out, sizeof(Complex));             \
  const int has_these_types =                                                       \
      state && state->shape.in.parts * state->shape.in.scalar_size == sizeof *in && \
      state->shape.out.parts * state->shape.out.scalar_size == sizeof *out &&       \
      2 * state->shape.in.scalar_size == sizeof(Complex);                           \
  return has_these_types ? hipthru_detail_help_hipfft(state, in, out, direction) : cuda_call

#define HIPTHRU_PRECISION_(complex_call, from_real, to_real, COMPLEX, FROM_REAL, TO_REAL, Real,   \
                           Complex)                                                               \
  static inline hipfftResult complex_call(hipfftHandle plan, Complex* in, Complex* out,           \
                                          int direction) {                                        \
    HIPTHRU_EXECUTE_(Complex, direction,                                                          \
                     cufftExec##COMPLEX(hipthru_detail_cufft_handle(plan), in, out, direction));  \
  }                                                                                               \
  static inline hipfftResult from_real(hipfftHandle plan, Real* in, Complex* out) {               \
    HIPTHRU_EXECUTE_(Complex, -1,                                                                 \
                     cufftExec##FROM_REAL(hipthru_detail_cufft_handle(plan), in, out));           \
  }                                                                                               \
  static inline hipfftResult to_real(hipfftHandle plan, Complex* in, Real* out) {                 \
    HIPTHRU_EXECUTE_(Complex, 1, cufftExec##TO_REAL(hipthru_detail_cufft_handle(plan), in, out)); \
  }
HIPTHRU_PRECISION_(hipfftExecC2C, hipfftExecR2C, hipfftExecC2R, C2C, R2C, C2R, hipfftReal,
                   hipfftComplex)
HIPTHRU_PRECISION_(hipfftExecZ2Z, hipfftExecD2Z, hipfftExecZ2D, Z2Z, D2Z, Z2D, hipfftDoubleReal,
                   hipfftDoubleComplex)
#undef HIPTHRU_PRECISION_
#undef HIPTHRU_EXECUTE_

#endif  // HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_EXECUTION_H_
