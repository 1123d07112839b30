// Executing a rocFFT plan, on the stream and with the work buffer that an execution info names.

#ifndef HIPTHRU_LIBRARIES_ROCFFT_NVIDIA_DETAIL_EXECUTION_H_
#define HIPTHRU_LIBRARIES_ROCFFT_NVIDIA_DETAIL_EXECUTION_H_

#include <rocfft/nvidia_detail/plan.h>

struct rocfft_execution_info_t {
  cudaStream_t stream;
  void* work;
  size_t work_size;
};

static inline rocfft_status rocfft_execution_info_create(rocfft_execution_info* info) {
  if (!info) return rocfft_status_invalid_arg_value;
  *info = (rocfft_execution_info)calloc(1, sizeof **info);
  return *info ? rocfft_status_success : rocfft_status_failure;
}

static inline rocfft_status rocfft_execution_info_destroy(rocfft_execution_info info) {
  free(info);
  return rocfft_status_success;
}

static inline rocfft_status rocfft_execution_info_set_work_buffer(rocfft_execution_info info,
                                                                  void* work, size_t size) {
  if (!info) return rocfft_status_invalid_arg_value;
  if (!work) return rocfft_status_invalid_work_buffer;
  info->work = work;
  info->work_size = size;
  return rocfft_status_success;
}

static inline rocfft_status rocfft_execution_info_set_stream(rocfft_execution_info info,
                                                             void* stream) {
  if (!info) return rocfft_status_invalid_arg_value;
  info->stream = (cudaStream_t)stream;
  return rocfft_status_success;
}

// Points a side at the caller's one or two arrays. Returns 0 if one is missing.
static inline int hipthru_detail_locate_rocfft_side(
    struct hipthru_detail_fft_side* side, const struct hipthru_detail_rocfft_layout* layout,
    void* const* buffers) {
  struct hipthru_detail_fft_array* array = &side->given;
  const int is_planar = hipthru_detail_is_planar(layout->type);
  const size_t element = array->scalar_size * (is_planar ? 1 : array->parts);
  if (!buffers || !buffers[0] || (is_planar && !buffers[1])) return 0;
  array->data = (char*)buffers[0] + layout->offsets[0] * element;
  if (is_planar) array->imaginary = (char*)buffers[1] + layout->offsets[1] * element;
  return 1;
}

static inline rocfft_status hipthru_detail_execute_locked_rocfft_plan(
    rocfft_plan plan, void* const* in, void* const* out, cudaStream_t stream, void* work) {
  if (!hipthru_detail_locate_rocfft_side(&plan->in, &plan->description.in, in) ||
      !hipthru_detail_locate_rocfft_side(&plan->out, &plan->description.out, out))
    return rocfft_status_invalid_arg_value;
  if (stream != plan->stream) {
    if (cufftSetStream(plan->cuda, stream) != CUFFT_SUCCESS) return rocfft_status_failure;
    plan->stream = stream;
  }
  if (plan->work_size != 0) {
    // A buffer that is too loosely aligned for cuFFT counts as none.
    if (!work || (uintptr_t)work % 16 != 0)
      work = hipthru_detail_stream_block(&plan->memory, stream, 2, plan->work_size);
    if (!work || (work != plan->work && cufftSetWorkArea(plan->cuda, work) != CUFFT_SUCCESS))
      return rocfft_status_failure;
    plan->work = work;
  }
  const cufftResult result =
      hipthru_detail_execute_fft(plan->cuda, plan->direction, &plan->in, &plan->out,
                                 plan->description.scale, stream, &plan->memory);
  return result == CUFFT_SUCCESS ? rocfft_status_success : rocfft_status_failure;
}

// `info` may be null, and so may `out` for a plan that works in place.
static inline rocfft_status rocfft_execute(rocfft_plan plan, void* in[], void* out[],
                                           rocfft_execution_info info) {
  if (!plan) return rocfft_status_failure;
  if (info && info->work && info->work_size < plan->work_size)
    return rocfft_status_invalid_work_buffer;
  pthread_mutex_lock(&plan->mutex);
  const rocfft_status status = hipthru_detail_execute_locked_rocfft_plan(
      plan, in, plan->in_place ? in : out, info ? info->stream : NULL, info ? info->work : NULL);
  pthread_mutex_unlock(&plan->mutex);
  return status;
}

#endif  // HIPTHRU_LIBRARIES_ROCFFT_NVIDIA_DETAIL_EXECUTION_H_
