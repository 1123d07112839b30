// A plan's description: how its data lie, and the factor that scales its result.

#ifndef HIPTHRU_LIBRARIES_ROCFFT_NVIDIA_DETAIL_DESCRIPTION_H_
#define HIPTHRU_LIBRARIES_ROCFFT_NVIDIA_DETAIL_DESCRIPTION_H_

#include <hipthru_detail/fft/execute.h>
#include <rocfft/nvidia_detail/types.h>
#include <string.h>

// The layout of the input or of the output. No strides, or no distance, means the default.
struct hipthru_detail_rocfft_layout {
  rocfft_array_type type;
  size_t offsets[2];
  size_t stride_count, strides[3];
  size_t distance;
};

struct rocfft_plan_description_t {
  struct hipthru_detail_rocfft_layout in, out;
  double scale;
};

static inline struct rocfft_plan_description_t hipthru_detail_default_rocfft_description(void) {
  const struct hipthru_detail_rocfft_layout unset = {
      rocfft_array_type_unset, {0, 0}, 0, {0, 0, 0}, 0};
  const struct rocfft_plan_description_t description = {unset, unset, 1};
  return description;
}

static inline int hipthru_detail_is_planar(rocfft_array_type type) {
  return type == rocfft_array_type_complex_planar || type == rocfft_array_type_hermitian_planar;
}

static inline rocfft_status rocfft_plan_description_create(rocfft_plan_description* description) {
  if (!description) return rocfft_status_invalid_arg_value;
  *description = (rocfft_plan_description)malloc(sizeof **description);
  if (!*description) return rocfft_status_failure;
  **description = hipthru_detail_default_rocfft_description();
  return rocfft_status_success;
}

static inline rocfft_status rocfft_plan_description_destroy(rocfft_plan_description description) {
  free(description);
  return rocfft_status_success;
}

static inline rocfft_status rocfft_plan_description_set_scale_factor(
    rocfft_plan_description description, double scale) {
  if (!description || !__builtin_isfinite(scale)) return rocfft_status_invalid_arg_value;
  description->scale = scale;
  return rocfft_status_success;
}

// What is null or 0 keeps the value that it had.
static inline void hipthru_detail_set_rocfft_layout(struct hipthru_detail_rocfft_layout* layout,
                                                    rocfft_array_type type, const size_t* offsets,
                                                    size_t stride_count, const size_t* strides,
                                                    size_t distance) {
  layout->type = type;
  if (offsets)
    memcpy(layout->offsets, offsets, (hipthru_detail_is_planar(type) ? 2 : 1) * sizeof *offsets);
  if (distance != 0) layout->distance = distance;
  if (!strides) return;
  layout->stride_count = stride_count < 3 ? stride_count : 3;
  memcpy(layout->strides, strides, layout->stride_count * sizeof *strides);
}

static inline rocfft_status rocfft_plan_description_set_data_layout(
    rocfft_plan_description description, rocfft_array_type in_type, rocfft_array_type out_type,
    const size_t* in_offsets, const size_t* out_offsets, size_t in_stride_count,
    const size_t* in_strides, size_t in_distance, size_t out_stride_count,
    const size_t* out_strides, size_t out_distance) {
  if (!description) return rocfft_status_invalid_arg_value;
  hipthru_detail_set_rocfft_layout(&description->in, in_type, in_offsets, in_stride_count,
                                   in_strides, in_distance);
  hipthru_detail_set_rocfft_layout(&description->out, out_type, out_offsets, out_stride_count,
                                   out_strides, out_distance);
  return rocfft_status_success;
}

// Gives a packed array the layout's strides and distance. `interleaved` is the type that the
// transform has on this side. Each such type is followed in the enum by its planar twin, if any.
static inline rocfft_status hipthru_detail_apply_rocfft_layout(
    const struct hipthru_detail_rocfft_layout* layout, rocfft_array_type interleaved, size_t rank,
    int in_place, struct hipthru_detail_fft_array* array) {
  if (layout->type != rocfft_array_type_unset &&
      (int)layout->type - hipthru_detail_is_planar(layout->type) != (int)interleaved)
    return rocfft_status_invalid_array_type;
  if (layout->stride_count != 0 && layout->stride_count < rank)
    return rocfft_status_invalid_strides;
  const size_t row = hipthru_detail_fft_row(array, in_place);
  array->strides[0] = layout->stride_count != 0 ? layout->strides[0] : 1;
  for (size_t i = 1; i < HIPTHRU_FFT_AXES_; ++i) {
    const size_t given = i == 3                                  ? layout->distance
                         : i < rank && layout->stride_count != 0 ? layout->strides[i]
                                                                 : 0;
    array->strides[i] =
        given != 0 ? given : array->strides[i - 1] * (i == 1 ? row : array->lengths[i - 1]);
  }
  // A lone transform's distance means nothing, so it must not make the layout look unusual.
  if (array->lengths[3] == 1)
    array->strides[3] = array->strides[rank - 1] * (rank == 1 ? row : array->lengths[rank - 1]);
  return rocfft_status_success;
}

#endif  // HIPTHRU_LIBRARIES_ROCFFT_NVIDIA_DETAIL_DESCRIPTION_H_
