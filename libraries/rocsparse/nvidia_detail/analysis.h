// An analysis by one of cuSPARSE's older routines: the incomplete factorisations and the BSR
// solves. Each has a record of its own type, and a buffer.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_ANALYSIS_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_ANALYSIS_H_

#include <hipthru_detail/sparse/pivot.h>
#include <rocsparse/nvidia_detail/mat_descr.h>

// All zeros is no analysis, which is also what an empty matrix leaves.
struct hipthru_detail_rocsparse_analysis {
  void* record;
  void (*destroy)(void* record);
  cusparseStatus_t (*find_pivot)(cusparseHandle_t handle, void* record, int* position);
  void* buffer;  // Null until the analysis is complete.
  struct hipthru_detail_block* memory;
};

static inline void hipthru_detail_rocsparse_reset_analysis(
    struct hipthru_detail_rocsparse_analysis* analysis) {
  if (analysis->record) analysis->destroy(analysis->record);
  analysis->record = analysis->buffer = NULL;
}

static inline void hipthru_detail_rocsparse_free_analysis(
    struct hipthru_detail_rocsparse_analysis* analysis) {
  hipthru_detail_rocsparse_reset_analysis(analysis);
  hipthru_detail_free_blocks(&analysis->memory);
}

// Defines `begin`, which gives an analysis a new record of this kind.
#define HIPTHRU_ANALYSIS_(begin, kind, Kind)                                                     \
  static inline void begin##_destroy(void* record) {                                             \
    cusparseDestroy##Kind##Info((struct kind##Info*)record);                                     \
  }                                                                                              \
  static inline cusparseStatus_t begin##_find_pivot(cusparseHandle_t handle, void* record,       \
                                                    int* position) {                             \
    return cusparseX##kind##_zeroPivot(handle, (struct kind##Info*)record, position);            \
  }                                                                                              \
  static inline rocsparse_status begin(struct hipthru_detail_rocsparse_analysis* analysis,       \
                                       struct kind##Info** record) {                             \
    hipthru_detail_rocsparse_reset_analysis(analysis);                                           \
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_status(cusparseCreate##Kind##Info(record))); \
    analysis->record = *record;                                                                  \
    analysis->destroy = begin##_destroy;                                                         \
    analysis->find_pivot = begin##_find_pivot;                                                   \
    return rocsparse_status_success;                                                             \
  }
HIPTHRU_ANALYSIS_(hipthru_detail_begin_csrilu0, csrilu02, Csrilu02)
HIPTHRU_ANALYSIS_(hipthru_detail_begin_csric0, csric02, Csric02)
HIPTHRU_ANALYSIS_(hipthru_detail_begin_bsrilu0, bsrilu02, Bsrilu02)
HIPTHRU_ANALYSIS_(hipthru_detail_begin_bsric0, bsric02, Bsric02)
HIPTHRU_ANALYSIS_(hipthru_detail_begin_bsrsv, bsrsv2, Bsrsv2)
HIPTHRU_ANALYSIS_(hipthru_detail_begin_bsrsm, bsrsm2, Bsrsm2)
#undef HIPTHRU_ANALYSIS_

// Gives the analysis its buffer, of a size that cuSPARSE has just stated.
static inline rocsparse_status hipthru_detail_rocsparse_give_buffer(
    struct hipthru_detail_rocsparse_analysis* analysis, int size) {
  analysis->buffer =
      size < 0 ? NULL : hipthru_detail_kept_block(&analysis->memory, 0, (size_t)size);
  return analysis->buffer ? rocsparse_status_success : rocsparse_status_memory_error;
}

static inline rocsparse_status hipthru_detail_rocsparse_analysis_pivot(
    rocsparse_handle handle, const struct hipthru_detail_rocsparse_analysis* analysis,
    rocsparse_int* position) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, 1, analysis && position));
  if (!analysis->buffer)
    return (rocsparse_status)hipthru_detail_sparse_report_pivot(&handle->context, -1, position);
  return hipthru_detail_rocsparse_status(
      analysis->find_pivot(handle->context.cuda, analysis->record, position));
}

// ILU(0) replaces a pivot that is no larger than a tolerance. AMD reads both numbers when it
// factorises.
struct hipthru_detail_rocsparse_boost {
  int enabled, tolerance_is_float;
  const void* tolerance;
  const void* value;
  double host_tolerance, host_value[2];
};

static inline rocsparse_status hipthru_detail_rocsparse_set_boost(
    rocsparse_handle handle, struct hipthru_detail_rocsparse_boost* boost, int enabled,
    const void* tolerance, size_t tolerance_size, const void* value) {
  HIPTHRU_ROCSPARSE_TRY_(
      hipthru_detail_rocsparse_check(handle, 1, 1, boost && (!enabled || (tolerance && value))));
  boost->enabled = enabled != 0;
  boost->tolerance_is_float = tolerance_size == sizeof(float);
  boost->tolerance = tolerance;
  boost->value = value;
  return rocsparse_status_success;
}

// Brings both to the host, since cuSPARSE's tolerance is always a double.
static inline rocsparse_status hipthru_detail_rocsparse_read_boost(
    rocsparse_handle handle, struct hipthru_detail_rocsparse_boost* boost, size_t value_size) {
  float narrow = 0;
  if (!boost->enabled) return rocsparse_status_success;
  if (boost->tolerance_is_float) {
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_copy_scalar(&handle->context, &narrow,
                                                             boost->tolerance, sizeof narrow));
    boost->host_tolerance = narrow;
  } else {
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_copy_scalar(
        &handle->context, &boost->host_tolerance, boost->tolerance, sizeof(double)));
  }
  return (rocsparse_status)hipthru_detail_sparse_copy_scalar(&handle->context, boost->host_value,
                                                             boost->value, value_size);
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_ANALYSIS_H_
