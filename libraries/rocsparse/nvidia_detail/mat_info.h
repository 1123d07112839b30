// What the typed routines remember about a matrix from one call to the next.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_MAT_INFO_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_MAT_INFO_H_

#include <hipthru_detail/sparse/hybrid.h>
#include <hipthru_detail/sparse/sparse_product.h>
#include <rocsparse/nvidia_detail/analysis.h>

// A BSR solve's analyses, by triangle and by whether it is transposed.
struct hipthru_detail_rocsparse_block_solver {
  struct hipthru_detail_rocsparse_analysis analyses[4];
  int last;
};

struct _rocsparse_mat_info {
  struct hipthru_detail_sparse_plan csrmv;
  struct hipthru_detail_sparse_solver csrsv, csrsm;
  struct hipthru_detail_rocsparse_block_solver bsrsv, bsrsm;
  struct hipthru_detail_rocsparse_analysis csrilu0, csric0, bsrilu0, bsric0;
  struct hipthru_detail_rocsparse_boost boost;
  struct hipthru_detail_sparse_term_choice csrgemm;
  struct pruneInfo* pruning;
};

struct _rocsparse_hyb_mat {
  struct hipthru_detail_sparse_hybrid hybrid;
};

// A part of an info that may be null.
#define HIPTHRU_INFO_(info, part) ((info) ? &(info)->part : NULL)

static inline struct hipthru_detail_rocsparse_analysis* hipthru_detail_rocsparse_block_analysis(
    struct hipthru_detail_rocsparse_block_solver* solver, rocsparse_operation op,
    rocsparse_mat_descr descr) {
  solver->last = 2 * rocsparse_get_mat_fill_mode(descr) + (op != rocsparse_operation_none);
  return &solver->analyses[solver->last];
}

static inline void hipthru_detail_rocsparse_free_block_solver(
    struct hipthru_detail_rocsparse_block_solver* solver) {
  for (int i = 0; i < 4; ++i) hipthru_detail_rocsparse_free_analysis(&solver->analyses[i]);
}

static inline rocsparse_status hipthru_detail_rocsparse_prepare_prune(rocsparse_mat_info info,
                                                                      double percentage) {
  HIPTHRU_ROCSPARSE_REQUIRE_(info, invalid_pointer);
  HIPTHRU_ROCSPARSE_REQUIRE_(percentage >= 0 && percentage <= 100, invalid_value);
  return info->pruning ? rocsparse_status_success
                       : hipthru_detail_rocsparse_status(cusparseCreatePruneInfo(&info->pruning));
}

static inline rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info* info) {
  HIPTHRU_ROCSPARSE_REQUIRE_(info, invalid_pointer);
  *info = (rocsparse_mat_info)calloc(1, sizeof **info);
  return *info ? rocsparse_status_success : rocsparse_status_memory_error;
}

static inline rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info) {
  if (!info) return rocsparse_status_success;
  hipthru_detail_sparse_free_plan(&info->csrmv);
  hipthru_detail_sparse_free_solver(&info->csrsv);
  hipthru_detail_sparse_free_solver(&info->csrsm);
  hipthru_detail_rocsparse_free_block_solver(&info->bsrsv);
  hipthru_detail_rocsparse_free_block_solver(&info->bsrsm);
  hipthru_detail_rocsparse_free_analysis(&info->csrilu0);
  hipthru_detail_rocsparse_free_analysis(&info->csric0);
  hipthru_detail_rocsparse_free_analysis(&info->bsrilu0);
  hipthru_detail_rocsparse_free_analysis(&info->bsric0);
  if (info->pruning) cusparseDestroyPruneInfo(info->pruning);
  free(info);
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat* hyb) {
  HIPTHRU_ROCSPARSE_REQUIRE_(hyb, invalid_pointer);
  *hyb = (rocsparse_hyb_mat)calloc(1, sizeof **hyb);
  return *hyb ? rocsparse_status_success : rocsparse_status_memory_error;
}

static inline rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb) {
  HIPTHRU_ROCSPARSE_REQUIRE_(hyb, invalid_pointer);
  hipthru_detail_sparse_free_hybrid(&hyb->hybrid);
  return rocsparse_status_success;
}

#define HIPTHRU_CLEAR_(name, release, part)                                               \
  static inline rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info) { \
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, 1, info != NULL));   \
    release(&info->part);                                                                 \
    return rocsparse_status_success;                                                      \
  }
HIPTHRU_CLEAR_(rocsparse_csrmv_clear, hipthru_detail_sparse_free_plan, csrmv)
HIPTHRU_CLEAR_(rocsparse_bsrmv_clear, hipthru_detail_sparse_free_plan, csrmv)
HIPTHRU_CLEAR_(rocsparse_csrsm_clear, hipthru_detail_sparse_free_solver, csrsm)
HIPTHRU_CLEAR_(rocsparse_bsrsv_clear, hipthru_detail_rocsparse_free_block_solver, bsrsv)
HIPTHRU_CLEAR_(rocsparse_bsrsm_clear, hipthru_detail_rocsparse_free_block_solver, bsrsm)
HIPTHRU_CLEAR_(rocsparse_csrilu0_clear, hipthru_detail_rocsparse_free_analysis, csrilu0)
HIPTHRU_CLEAR_(rocsparse_csric0_clear, hipthru_detail_rocsparse_free_analysis, csric0)
HIPTHRU_CLEAR_(rocsparse_bsrilu0_clear, hipthru_detail_rocsparse_free_analysis, bsrilu0)
HIPTHRU_CLEAR_(rocsparse_bsric0_clear, hipthru_detail_rocsparse_free_analysis, bsric0)
#undef HIPTHRU_CLEAR_

// Only the descriptor's triangle is cleared.
static inline rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle,
                                                     rocsparse_mat_descr descr,
                                                     rocsparse_mat_info info) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, 1, descr && info));
  for (int transposed = 0; transposed < 2; ++transposed)
    hipthru_detail_sparse_free_plan(
        &info->csrsv.plans[rocsparse_get_mat_fill_mode(descr)][transposed]);
  info->csrsv.last.rows = 0;
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle,
                                                          rocsparse_mat_descr descr,
                                                          rocsparse_mat_info info,
                                                          rocsparse_int* position) {
  hipthru_detail_ignore(0, descr);
  return (rocsparse_status)hipthru_detail_sparse_find_pivot(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrsv), position);
}

static inline rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle,
                                                          rocsparse_mat_info info,
                                                          rocsparse_int* position) {
  return (rocsparse_status)hipthru_detail_sparse_find_pivot(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrsm), position);
}

#define HIPTHRU_ZERO_PIVOT_(name, analysis)                                               \
  static inline rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info,   \
                                      rocsparse_int* position) {                          \
    return hipthru_detail_rocsparse_analysis_pivot(handle, HIPTHRU_INFO_(info, analysis), \
                                                   position);                             \
  }
HIPTHRU_ZERO_PIVOT_(rocsparse_bsrsv_zero_pivot, bsrsv.analyses[info->bsrsv.last])
HIPTHRU_ZERO_PIVOT_(rocsparse_bsrsm_zero_pivot, bsrsm.analyses[info->bsrsm.last])
HIPTHRU_ZERO_PIVOT_(rocsparse_csrilu0_zero_pivot, csrilu0)
HIPTHRU_ZERO_PIVOT_(rocsparse_csric0_zero_pivot, csric0)
HIPTHRU_ZERO_PIVOT_(rocsparse_bsrilu0_zero_pivot, bsrilu0)
HIPTHRU_ZERO_PIVOT_(rocsparse_bsric0_zero_pivot, bsric0)
#undef HIPTHRU_ZERO_PIVOT_

// These two take the tolerance as a double, whatever the matrix's precision.
#define HIPTHRU_WIDE_BOOST_(name, T)                                                          \
  static inline rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info,       \
                                      int enabled, const double* tolerance, const T* value) { \
    return hipthru_detail_rocsparse_set_boost(handle, HIPTHRU_INFO_(info, boost), enabled,    \
                                              tolerance, sizeof *tolerance, value);           \
  }
HIPTHRU_WIDE_BOOST_(rocsparse_dscsrilu0_numeric_boost, float)
HIPTHRU_WIDE_BOOST_(rocsparse_dccsrilu0_numeric_boost, rocsparse_float_complex)
HIPTHRU_WIDE_BOOST_(rocsparse_dsbsrilu0_numeric_boost, float)
HIPTHRU_WIDE_BOOST_(rocsparse_dcbsrilu0_numeric_boost, rocsparse_float_complex)
#undef HIPTHRU_WIDE_BOOST_

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_MAT_INFO_H_
