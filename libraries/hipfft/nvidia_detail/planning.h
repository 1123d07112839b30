// Making hipFFT's plans. AMD, unlike cuFFT, takes a null for the size of the work area, and a
// distance of 0 for that of packed transforms.

#ifndef HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_PLANNING_H_
#define HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_PLANNING_H_

#include <hipfft/nvidia_detail/handle.h>

// Lengths and embeddings, the slowest first, as 64-bit numbers. `values` is null if none was given.
struct hipthru_detail_hipfft_numbers {
  const void* values;
  int are_wide;
};

static inline size_t hipthru_detail_hipfft_number(struct hipthru_detail_hipfft_numbers numbers,
                                                  int i) {
  return (size_t)(numbers.are_wide ? ((const long long*)numbers.values)[i]
                                   : ((const int*)numbers.values)[i]);
}

static inline void hipthru_detail_embed_fft_array(struct hipthru_detail_fft_array* array, int rank,
                                                  struct hipthru_detail_hipfft_numbers embedding,
                                                  long long stride, long long distance) {
  array->strides[0] = (size_t)stride;
  for (int i = 1; i < HIPTHRU_FFT_AXES_; ++i)
    array->strides[i] =
        array->strides[i - 1] *
        (i < rank ? hipthru_detail_hipfft_number(embedding, rank - i) : array->lengths[i - 1]);
  if (distance != 0) array->strides[3] = (size_t)distance;
}

// A transform's precision, and which of its sides is real.
struct hipthru_detail_hipfft_kind {
  size_t scalar_size;
  int from_real, to_real;
};

static inline struct hipthru_detail_hipfft_kind hipthru_detail_hipfft_kind_of(cufftType type) {
  const struct hipthru_detail_hipfft_kind kind = {
      type == CUFFT_D2Z || type == CUFFT_Z2D || type == CUFFT_Z2Z ? 8U : 4U,
      type == CUFFT_R2C || type == CUFFT_D2Z, type == CUFFT_C2R || type == CUFFT_Z2D};
  return kind;
}

// The shape of packed transforms. A bad rank or null lengths give a shape that is never used,
// since cuFFT refuses the plan.
static inline struct hipthru_detail_hipfft_shape hipthru_detail_basic_hipfft_shape(
    struct hipthru_detail_hipfft_kind kind, int rank, struct hipthru_detail_hipfft_numbers n,
    long long batch) {
  size_t lengths[HIPTHRU_FFT_AXES_] = {1, 1, 1, (size_t)batch};
  for (int i = 0; n.values && rank <= 3 && i < rank; ++i)
    lengths[i] = hipthru_detail_hipfft_number(n, rank - 1 - i);
  const struct hipthru_detail_hipfft_shape shape = {
      hipthru_detail_make_fft_array(lengths, kind.scalar_size, kind.from_real, kind.to_real),
      hipthru_detail_make_fft_array(lengths, kind.scalar_size, kind.to_real, kind.from_real), 1};
  return shape;
}

static inline struct hipthru_detail_hipfft_shape hipthru_detail_small_hipfft_shape(cufftType type,
                                                                                   int nx, int ny,
                                                                                   int nz,
                                                                                   int batch) {
  const int n[] = {nx, ny, nz};
  const struct hipthru_detail_hipfft_numbers lengths = {n, 0};
  return hipthru_detail_basic_hipfft_shape(hipthru_detail_hipfft_kind_of(type), 3, lengths, batch);
}

// Begins a function that has cuFFT's parameters for many transforms. Defines `shape`, and replaces
// a distance of 0.
#define HIPTHRU_HIPFFT_MANY_(kind, Integer)                                                  \
  const int wide = sizeof(Integer) > sizeof(int);                                            \
  const struct hipthru_detail_hipfft_numbers lengths = {n, wide}, in = {in_embedding, wide}, \
                                             out = {out_embedding, wide};                    \
  struct hipthru_detail_hipfft_shape shape =                                                 \
      hipthru_detail_basic_hipfft_shape(kind, rank, lengths, batch);                         \
  if (in_embedding && out_embedding && rank <= 3) {                                          \
    hipthru_detail_embed_fft_array(&shape.in, rank, in, in_stride, in_distance);             \
    hipthru_detail_embed_fft_array(&shape.out, rank, out, out_stride, out_distance);         \
    in_distance = (Integer)shape.in.strides[3];                                              \
    out_distance = (Integer)shape.out.strides[3];                                            \
    shape.is_basic = 0;                                                                      \
  }

// Where cuFFT writes a size that nobody asked for: one for each GPU.
#define HIPTHRU_HIPFFT_OPTIONAL_(size)      \
  size_t unasked[MAX_CUDA_DESCRIPTOR_GPUS]; \
  if (!(size)) (size) = unasked

static inline hipfftResult hipthru_detail_note_hipfft_shape(
    hipfftHandle plan, struct hipthru_detail_hipfft_shape shape, cufftResult result) {
  struct hipthru_detail_hipfft_state* state = hipthru_detail_hipfft_state_of(plan);
  if (state && result == CUFFT_SUCCESS) state->shape = shape;
  return result;
}

static inline hipfftResult hipfftMakePlan1d(hipfftHandle plan, int nx, hipfftType type, int batch,
                                            size_t* size) {
  HIPTHRU_HIPFFT_OPTIONAL_(size);
  return hipthru_detail_note_hipfft_shape(
      plan, hipthru_detail_small_hipfft_shape(type, 1, 1, nx, batch),
      cufftMakePlan1d(hipthru_detail_cufft_handle(plan), nx, type, batch, size));
}

static inline hipfftResult hipfftMakePlan2d(hipfftHandle plan, int nx, int ny, hipfftType type,
                                            size_t* size) {
  HIPTHRU_HIPFFT_OPTIONAL_(size);
  return hipthru_detail_note_hipfft_shape(
      plan, hipthru_detail_small_hipfft_shape(type, 1, nx, ny, 1),
      cufftMakePlan2d(hipthru_detail_cufft_handle(plan), nx, ny, type, size));
}

static inline hipfftResult hipfftMakePlan3d(hipfftHandle plan, int nx, int ny, int nz,
                                            hipfftType type, size_t* size) {
  HIPTHRU_HIPFFT_OPTIONAL_(size);
  return hipthru_detail_note_hipfft_shape(
      plan, hipthru_detail_small_hipfft_shape(type, nx, ny, nz, 1),
      cufftMakePlan3d(hipthru_detail_cufft_handle(plan), nx, ny, nz, type, size));
}

static inline hipfftResult hipfftGetSize1d(hipfftHandle plan, int nx, hipfftType type, int batch,
                                           size_t* size) {
  return cufftGetSize1d(hipthru_detail_cufft_handle(plan), nx, type, batch, size);
}

static inline hipfftResult hipfftGetSize2d(hipfftHandle plan, int nx, int ny, hipfftType type,
                                           size_t* size) {
  return cufftGetSize2d(hipthru_detail_cufft_handle(plan), nx, ny, type, size);
}

static inline hipfftResult hipfftGetSize3d(hipfftHandle plan, int nx, int ny, int nz,
                                           hipfftType type, size_t* size) {
  return cufftGetSize3d(hipthru_detail_cufft_handle(plan), nx, ny, nz, type, size);
}

#define HIPTHRU_MANY_PARAMETERS_(Integer)                                                \
  int rank, Integer *n, Integer *in_embedding, Integer in_stride, Integer in_distance,   \
      Integer *out_embedding, Integer out_stride, Integer out_distance, hipfftType type, \
      Integer batch
#define HIPTHRU_MANY_ARGUMENTS_                                                                 \
  rank, n, in_embedding, in_stride, in_distance, out_embedding, out_stride, out_distance, type, \
      batch
#define HIPTHRU_MANY_(make, get_size, cuda_make, cuda_get_size, Integer)                           \
  static inline hipfftResult make(hipfftHandle plan, HIPTHRU_MANY_PARAMETERS_(Integer),            \
                                  size_t* size) {                                                  \
    HIPTHRU_HIPFFT_OPTIONAL_(size);                                                                \
    HIPTHRU_HIPFFT_MANY_(hipthru_detail_hipfft_kind_of(type), Integer)                             \
    return hipthru_detail_note_hipfft_shape(                                                       \
        plan, shape, cuda_make(hipthru_detail_cufft_handle(plan), HIPTHRU_MANY_ARGUMENTS_, size)); \
  }                                                                                                \
  static inline hipfftResult get_size(hipfftHandle plan, HIPTHRU_MANY_PARAMETERS_(Integer),        \
                                      size_t* size) {                                              \
    HIPTHRU_HIPFFT_MANY_(hipthru_detail_hipfft_kind_of(type), Integer)                             \
    return cuda_get_size(hipthru_detail_cufft_handle(plan), HIPTHRU_MANY_ARGUMENTS_, size);        \
  }
HIPTHRU_MANY_(hipfftMakePlanMany, hipfftGetSizeMany, cufftMakePlanMany, cufftGetSizeMany, int)
HIPTHRU_MANY_(hipfftMakePlanMany64, hipfftGetSizeMany64, cufftMakePlanMany64, cufftGetSizeMany64,
              long long)
#undef HIPTHRU_MANY_

// The body of a call that creates a handle and makes its plan.
#define HIPTHRU_CREATE_AND_(make, ...)        \
  hipfftResult result = hipfftCreate(plan);   \
  if (result != CUFFT_SUCCESS) return result; \
  result = make(*plan, __VA_ARGS__, NULL);    \
  if (result == CUFFT_SUCCESS) return result; \
  hipfftDestroy(*plan);                       \
  *plan = 0;                                  \
  return result

static inline hipfftResult hipfftPlan1d(hipfftHandle* plan, int nx, hipfftType type, int batch) {
  HIPTHRU_CREATE_AND_(hipfftMakePlan1d, nx, type, batch);
}

static inline hipfftResult hipfftPlan2d(hipfftHandle* plan, int nx, int ny, hipfftType type) {
  HIPTHRU_CREATE_AND_(hipfftMakePlan2d, nx, ny, type);
}

static inline hipfftResult hipfftPlan3d(hipfftHandle* plan, int nx, int ny, int nz,
                                        hipfftType type) {
  HIPTHRU_CREATE_AND_(hipfftMakePlan3d, nx, ny, nz, type);
}

static inline hipfftResult hipfftPlanMany(hipfftHandle* plan, HIPTHRU_MANY_PARAMETERS_(int)) {
  HIPTHRU_CREATE_AND_(hipfftMakePlanMany, HIPTHRU_MANY_ARGUMENTS_);
}

#undef HIPTHRU_CREATE_AND_
#undef HIPTHRU_MANY_ARGUMENTS_
#undef HIPTHRU_MANY_PARAMETERS_

#endif  // HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_PLANNING_H_
