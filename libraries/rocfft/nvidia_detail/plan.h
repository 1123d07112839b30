// A rocFFT plan: a cuFFT plan for the data as they lie where cuFFT can take that layout, and
// otherwise for packed copies of them.

#ifndef HIPTHRU_LIBRARIES_ROCFFT_NVIDIA_DETAIL_PLAN_H_
#define HIPTHRU_LIBRARIES_ROCFFT_NVIDIA_DETAIL_PLAN_H_

#include <pthread.h>
#include <rocfft/nvidia_detail/description.h>

struct rocfft_plan_t {
  int cuda;
  int rank, direction, in_place;
  size_t lengths[HIPTHRU_FFT_AXES_];
  struct rocfft_plan_description_t description;
  struct hipthru_detail_fft_side in, out;
  size_t work_size;

  // On AMD the stream and the work buffer belong to each execution, so threads may share a plan.
  // cuFFT keeps both in the plan.
  pthread_mutex_t mutex;
  cudaStream_t stream;
  void* work;
  struct hipthru_detail_block* memory;
};

// cuFFT's form of a layout: each stride is the one before, times an embedding length.
struct hipthru_detail_cufft_layout {
  long long embedding[3], stride, distance;
  int is_default;
  cudaDataType type;
};

// Returns 0 if the array has no such form.
static inline int hipthru_detail_to_cufft_layout(const struct hipthru_detail_fft_array* array,
                                                 int rank, int in_place,
                                                 struct hipthru_detail_cufft_layout* layout) {
  const int is_real = array->parts == 1;
  struct hipthru_detail_fft_array packed = *array;
  hipthru_detail_pack_fft_array(&packed, hipthru_detail_fft_row(array, in_place));
  layout->is_default = memcmp(packed.strides, array->strides, sizeof packed.strides) == 0;
  layout->type = array->scalar_size == 8   ? (is_real ? CUDA_R_64F : CUDA_C_64F)
                 : array->scalar_size == 4 ? (is_real ? CUDA_R_32F : CUDA_C_32F)
                                           : (is_real ? CUDA_R_16F : CUDA_C_16F);
  layout->stride = (long long)array->strides[0];
  layout->distance = (long long)array->strides[3];
  layout->embedding[0] = (long long)array->lengths[rank - 1];
  if (array->strides[0] == 0) return 0;
  for (int i = 0; i + 1 < rank; ++i) {
    const size_t embedding = array->strides[i + 1] / array->strides[i];
    if (embedding < array->lengths[i] || embedding * array->strides[i] != array->strides[i + 1])
      return 0;
    layout->embedding[rank - 1 - i] = (long long)embedding;
  }
  return 1;
}

// In place, cuFFT needs each row of the output to begin where that row of the input does.
static inline int hipthru_detail_rocfft_rows_coincide(rocfft_plan plan) {
  const struct hipthru_detail_fft_array *in = &plan->in.given, *out = &plan->out.given;
  if (in->strides[0] != out->strides[0] || (in->parts != out->parts && in->strides[0] != 1))
    return 0;
  for (int i = 1; i < HIPTHRU_FFT_AXES_; ++i) {
    if (in->strides[i] * in->parts != out->strides[i] * out->parts) return 0;
  }
  return plan->description.in.offsets[0] * in->parts ==
         plan->description.out.offsets[0] * out->parts;
}

static inline cufftResult hipthru_detail_make_cufft_plan(rocfft_plan plan) {
  const struct hipthru_detail_fft_array in = hipthru_detail_fft_as_planned(&plan->in),
                                        out = hipthru_detail_fft_as_planned(&plan->out);
  const int in_place = plan->in_place && !plan->in.repacked;
  struct hipthru_detail_cufft_layout from, to;
  long long lengths[3];
  hipthru_detail_to_cufft_layout(&in, plan->rank, in_place, &from);
  hipthru_detail_to_cufft_layout(&out, plan->rank, in_place, &to);
  for (int i = 0; i < plan->rank; ++i) lengths[plan->rank - 1 - i] = (long long)plan->lengths[i];
  const int is_default = from.is_default && to.is_default;
  cufftResult result = cufftCreate(&plan->cuda);
  if (result != CUFFT_SUCCESS) return result;
  cufftSetAutoAllocation(plan->cuda, 0);
  result = cufftXtMakePlanMany(
      plan->cuda, plan->rank, lengths, is_default ? NULL : from.embedding, from.stride,
      from.distance, from.type, is_default ? NULL : to.embedding, to.stride, to.distance, to.type,
      (long long)plan->lengths[3], &plan->work_size, in.parts == 2 ? from.type : to.type);
  if (result != CUFFT_SUCCESS) cufftDestroy(plan->cuda);
  return result;
}

// Decides which sides are copied, and makes cuFFT's plan.
static inline rocfft_status hipthru_detail_finish_rocfft_plan(rocfft_plan plan) {
  struct hipthru_detail_cufft_layout unused;
  plan->in.repacked =
      hipthru_detail_is_planar(plan->description.in.type) ||
      !hipthru_detail_to_cufft_layout(&plan->in.given, plan->rank, plan->in_place, &unused);
  plan->out.repacked =
      hipthru_detail_is_planar(plan->description.out.type) ||
      !hipthru_detail_to_cufft_layout(&plan->out.given, plan->rank, plan->in_place, &unused);
  if (plan->in_place &&
      (plan->in.repacked || plan->out.repacked || !hipthru_detail_rocfft_rows_coincide(plan)))
    plan->in.repacked = plan->out.repacked = 1;
  cufftResult result = hipthru_detail_make_cufft_plan(plan);
  if (result != CUFFT_SUCCESS && !(plan->in.repacked && plan->out.repacked)) {
    // cuFFT takes fewer layouts for some types and sizes.
    plan->in.repacked = plan->out.repacked = 1;
    result = hipthru_detail_make_cufft_plan(plan);
  }
  if (result == CUFFT_SUCCESS) return rocfft_status_success;
  return result == CUFFT_INVALID_SIZE || result == CUFFT_NOT_SUPPORTED
             ? rocfft_status_invalid_dimensions
             : rocfft_status_failure;
}

static inline rocfft_status hipthru_detail_lay_out_rocfft_plan(rocfft_plan plan,
                                                               rocfft_transform_type transform,
                                                               size_t scalar_size) {
  const int from_real = transform == rocfft_transform_type_real_forward;
  const int to_real = transform == rocfft_transform_type_real_inverse;
  const rocfft_array_type complex_type = from_real || to_real
                                             ? rocfft_array_type_hermitian_interleaved
                                             : rocfft_array_type_complex_interleaved;
  const struct rocfft_plan_description_t* description = &plan->description;
  if (plan->in_place && hipthru_detail_is_planar(description->in.type) !=
                            hipthru_detail_is_planar(description->out.type))
    return rocfft_status_invalid_array_type;
  plan->direction = from_real || transform == rocfft_transform_type_complex_forward ? -1 : 1;
  plan->in.given = hipthru_detail_make_fft_array(plan->lengths, scalar_size, from_real, to_real);
  plan->out.given = hipthru_detail_make_fft_array(plan->lengths, scalar_size, to_real, from_real);
  const rocfft_status status = hipthru_detail_apply_rocfft_layout(
      &description->in, from_real ? rocfft_array_type_real : complex_type, (size_t)plan->rank,
      plan->in_place, &plan->in.given);
  if (status != rocfft_status_success) return status;
  return hipthru_detail_apply_rocfft_layout(&description->out,
                                            to_real ? rocfft_array_type_real : complex_type,
                                            (size_t)plan->rank, plan->in_place, &plan->out.given);
}

// `lengths` begins with the fastest axis, which is the reverse of cuFFT's order.
static inline rocfft_status rocfft_plan_create(rocfft_plan* created,
                                               rocfft_result_placement placement,
                                               rocfft_transform_type transform,
                                               rocfft_precision precision, size_t rank,
                                               const size_t* lengths, size_t batch,
                                               rocfft_plan_description description) {
  if (!created || !lengths || batch == 0 || (unsigned int)placement > rocfft_placement_notinplace ||
      (unsigned int)transform > rocfft_transform_type_real_inverse ||
      (unsigned int)precision > rocfft_precision_half)
    return rocfft_status_invalid_arg_value;
  *created = NULL;
  if (rank < 1 || rank > 3) return rocfft_status_invalid_dimensions;
  for (size_t i = 0; i < rank; ++i) {
    if (lengths[i] == 0) return rocfft_status_invalid_dimensions;
  }
  rocfft_plan plan = (rocfft_plan)calloc(1, sizeof *plan);
  if (!plan) return rocfft_status_failure;
  for (size_t i = 0; i < 3; ++i) plan->lengths[i] = i < rank ? lengths[i] : 1;
  plan->lengths[3] = batch;
  plan->rank = (int)rank;
  plan->in_place = placement == rocfft_placement_inplace;
  plan->description = description ? *description : hipthru_detail_default_rocfft_description();
  const size_t scalar_sizes[] = {4, 8, 2};
  rocfft_status status =
      hipthru_detail_lay_out_rocfft_plan(plan, transform, scalar_sizes[precision]);
  if (status == rocfft_status_success) status = hipthru_detail_finish_rocfft_plan(plan);
  if (status != rocfft_status_success) {
    free(plan);
    return status;
  }
  pthread_mutex_init(&plan->mutex, NULL);
  *created = plan;
  return status;
}

static inline rocfft_status rocfft_plan_destroy(rocfft_plan plan) {
  if (!plan) return rocfft_status_success;
  cufftDestroy(plan->cuda);
  hipthru_detail_free_blocks(&plan->memory);
  pthread_mutex_destroy(&plan->mutex);
  free(plan);
  return rocfft_status_success;
}

static inline rocfft_status rocfft_plan_get_work_buffer_size(rocfft_plan plan, size_t* size) {
  if (!plan || !size) return rocfft_status_failure;
  *size = plan->work_size;
  return rocfft_status_success;
}

#endif  // HIPTHRU_LIBRARIES_ROCFFT_NVIDIA_DETAIL_PLAN_H_
