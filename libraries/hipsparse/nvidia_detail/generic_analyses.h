// The generic API's calls that analyse a matrix, and those that use the analysis.
//
// AMD keeps an analysis with the matrix's descriptor, and it depends on the pattern alone. The
// caller's buffer is scratch, which several matrices may share. cuSPARSE keeps the analysis, and
// for a solve the values too, in that buffer. So here each matrix has analyses of its own attached.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_GENERIC_ANALYSES_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_GENERIC_ANALYSES_H_

#include <hipsparse/nvidia_detail/context.h>
#include <hipthru_detail/sparse/product.h>
#include <hipthru_detail/sparse/solve.h>

struct hipthru_detail_hipsparse_analyses {
  struct hipthru_detail_attachment attachment;
  struct hipthru_detail_sparse_plan spmv;
  struct hipthru_detail_sparse_solver spsv, spsm;
};

HIPTHRU_SINGLE_ struct hipthru_detail_attachments hipthru_detail_hipsparse_matrices =
    HIPTHRU_NO_ATTACHMENTS_;

static inline struct hipthru_detail_hipsparse_analyses* hipthru_detail_hipsparse_analyses_of(
    hipsparseConstSpMatDescr_t a, int create) {
  return (struct hipthru_detail_hipsparse_analyses*)hipthru_detail_attached(
      &hipthru_detail_hipsparse_matrices, (uintptr_t)a,
      a && create ? sizeof(struct hipthru_detail_hipsparse_analyses) : 0);
}

static inline hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t a) {
  struct hipthru_detail_hipsparse_analyses* analyses =
      (struct hipthru_detail_hipsparse_analyses*)hipthru_detail_detach(
          &hipthru_detail_hipsparse_matrices, (uintptr_t)a);
  if (analyses) {
    hipthru_detail_sparse_free_plan(&analyses->spmv);
    hipthru_detail_sparse_free_solver(&analyses->spsv);
    hipthru_detail_sparse_free_solver(&analyses->spsm);
  }
  free(analyses);
  return cusparseDestroySpMat(a);
}

// Reads a CSR, CSC or COO matrix out of cuSPARSE's descriptor.
static inline hipthru_detail_sparse_status hipthru_detail_read_sparse(
    hipsparseConstSpMatDescr_t descr, struct hipthru_detail_sparse_matrix* a) {
  cusparseIndexBase_t base = CUSPARSE_INDEX_BASE_ZERO;
  const void *starts = NULL, *indices = NULL, *values = NULL;
  *a = hipthru_detail_sparse_csr_with_base(0, 0, 0, 0, CUDA_R_32F, NULL, NULL, NULL);
  HIPTHRU_SPARSE_CALL_(cusparseSpMatGetFormat(descr, &a->format));
  if (a->format == CUSPARSE_FORMAT_COO) {
    HIPTHRU_SPARSE_CALL_(cusparseConstCooGet(descr, &a->rows, &a->columns, &a->count, &starts,
                                             &indices, &values, &a->index_type, &base, &a->type));
    a->starts_type = a->index_type;
  } else {
    HIPTHRU_SPARSE_REQUIRE_(a->format == CUSPARSE_FORMAT_CSR || a->format == CUSPARSE_FORMAT_CSC,
                            not_implemented);
    HIPTHRU_SPARSE_CALL_(
        (a->format == CUSPARSE_FORMAT_CSR ? cusparseConstCsrGet : cusparseConstCscGet)(
            descr, &a->rows, &a->columns, &a->count, &starts, &indices, &values, &a->starts_type,
            &a->index_type, &base, &a->type));
  }
  a->starts = (void*)starts;
  a->indices = (void*)indices;
  a->values = (void*)values;
  a->base = base;
  return hipthru_detail_sparse_success;
}

static inline hipthru_detail_sparse_status hipthru_detail_read_dense(
    const void* descr, int is_vector, struct hipthru_detail_sparse_dense* x) {
  const void* values = NULL;
  *x = hipthru_detail_sparse_dense_vector(0, CUDA_R_32F, NULL);
  x->is_vector = is_vector;
  HIPTHRU_SPARSE_CALL_(is_vector ? cusparseConstDnVecGet((const struct cusparseDnVecDescr*)descr,
                                                         &x->rows, &values, &x->type)
                                 : cusparseConstDnMatGet((const struct cusparseDnMatDescr*)descr,
                                                         &x->rows, &x->columns, &x->leading,
                                                         &values, &x->type, &x->order));
  if (is_vector) x->leading = x->rows;
  x->values = (void*)values;
  return hipthru_detail_sparse_success;
}

// A call's operands. `in` and `out` describe vectors or else dense matrices.
struct hipthru_detail_hipsparse_operands {
  cusparseOperation_t op, op_in;
  hipsparseConstSpMatDescr_t a;
  const void *in, *out;
  int are_vectors;
  cudaDataType compute_type;
};

static inline hipthru_detail_sparse_status hipthru_detail_read_problem(
    const struct hipthru_detail_hipsparse_operands* operands,
    struct hipthru_detail_sparse_problem* problem) {
  struct hipthru_detail_sparse_matrix a;
  struct hipthru_detail_sparse_dense in, out;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_read_sparse(operands->a, &a));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_read_dense(operands->in, operands->are_vectors, &in));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_read_dense(operands->out, operands->are_vectors, &out));
  *problem = hipthru_detail_sparse_make_problem(operands->op, operands->op_in, a, in, out,
                                                operands->compute_type);
  return hipthru_detail_sparse_success;
}

// The product with a vector.

#define HIPTHRU_SPMV_PARAMETERS_                                                    \
  hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,             \
      hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x, const void *beta, \
      hipsparseDnVecDescr_t y, cudaDataType type, hipsparseSpMVAlg_t algorithm
#define HIPTHRU_SPMV_ARGUMENTS_                                                 \
  HIPTHRU_HANDLE_(handle), hipthru_detail_sparse_operation(op, type), alpha, a, \
      (const struct cusparseDnVecDescr*)x, beta, (struct cusparseDnVecDescr*)y, type, algorithm

static inline hipsparseStatus_t hipsparseSpMV_bufferSize(HIPTHRU_SPMV_PARAMETERS_, size_t* size) {
  return cusparseSpMV_bufferSize(HIPTHRU_SPMV_ARGUMENTS_, size);
}

static inline hipsparseStatus_t hipsparseSpMV_preprocess(HIPTHRU_SPMV_PARAMETERS_, void* buffer) {
  const struct hipthru_detail_hipsparse_operands operands = {
      op, CUSPARSE_OPERATION_NON_TRANSPOSE, a, x, y, 1, type};
  struct hipthru_detail_sparse_problem problem;
  if (hipthru_detail_read_problem(&operands, &problem) != hipthru_detail_sparse_success)
    return cusparseSpMV_preprocess(HIPTHRU_SPMV_ARGUMENTS_, buffer);
  struct hipthru_detail_hipsparse_analyses* analyses = hipthru_detail_hipsparse_analyses_of(a, 1);
  problem.algorithm = algorithm;
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_analyse_product(
      hipthru_detail_hipsparse_context(handle), analyses ? &analyses->spmv : NULL, problem));
}

// AMD needs no buffer for this, so some programs pass none.
static inline hipsparseStatus_t hipsparseSpMV(HIPTHRU_SPMV_PARAMETERS_, void* buffer) {
  const struct hipthru_detail_hipsparse_operands operands = {
      op, CUSPARSE_OPERATION_NON_TRANSPOSE, a, x, y, 1, type};
  struct hipthru_detail_hipsparse_analyses* analyses = hipthru_detail_hipsparse_analyses_of(a, 0);
  struct hipthru_detail_sparse_plan* plan =
      analyses && analyses->spmv.ready ? &analyses->spmv : NULL;
  struct hipthru_detail_sparse_problem problem;
  if ((buffer && !plan) ||
      hipthru_detail_read_problem(&operands, &problem) != hipthru_detail_sparse_success)
    return cusparseSpMV(HIPTHRU_SPMV_ARGUMENTS_, buffer);
  problem.algorithm = algorithm;
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_multiply(
      hipthru_detail_hipsparse_context(handle), plan, problem, alpha, beta));
}

#undef HIPTHRU_SPMV_PARAMETERS_
#undef HIPTHRU_SPMV_ARGUMENTS_

// The solves. Their own descriptors are not needed, and their buffers are not used.

static inline hipthru_detail_sparse_status hipthru_detail_hipsparse_solve_step(
    hipsparseHandle_t handle, const struct hipthru_detail_hipsparse_operands* operands, int analyse,
    const void* alpha) {
  cusparseFillMode_t fill = CUSPARSE_FILL_MODE_LOWER;
  cusparseDiagType_t diagonal = CUSPARSE_DIAG_TYPE_NON_UNIT;
  struct hipthru_detail_sparse_problem problem;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_read_problem(operands, &problem));
  HIPTHRU_SPARSE_CALL_(
      cusparseSpMatGetAttribute(operands->a, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  HIPTHRU_SPARSE_CALL_(
      cusparseSpMatGetAttribute(operands->a, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
  problem.a.upper = fill == CUSPARSE_FILL_MODE_UPPER;
  problem.a.unit_diagonal = diagonal == CUSPARSE_DIAG_TYPE_UNIT;
  struct hipthru_detail_hipsparse_analyses* analyses =
      hipthru_detail_hipsparse_analyses_of(operands->a, 1);
  HIPTHRU_SPARSE_REQUIRE_(analyses, memory_error);
  struct hipthru_detail_sparse_solver* solver =
      operands->are_vectors ? &analyses->spsv : &analyses->spsm;
  return analyse ? hipthru_detail_sparse_analyse_solve(hipthru_detail_hipsparse_context(handle),
                                                       solver, problem)
                 : hipthru_detail_sparse_solve(hipthru_detail_hipsparse_context(handle), solver,
                                               problem, alpha);
}

#define HIPTHRU_SPSV_PARAMETERS_                                                           \
  hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,                    \
      hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y, \
      cudaDataType type, hipsparseSpSVAlg_t algorithm, hipsparseSpSVDescr_t descr
#define HIPTHRU_SPSM_PARAMETERS_                                                                   \
  hipsparseHandle_t handle, hipsparseOperation_t op, hipsparseOperation_t op_b, const void *alpha, \
      hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b, hipsparseDnMatDescr_t c,         \
      cudaDataType type, hipsparseSpSMAlg_t algorithm, hipsparseSpSMDescr_t descr

static inline hipsparseStatus_t hipsparseSpSV_bufferSize(HIPTHRU_SPSV_PARAMETERS_, size_t* size) {
  hipthru_detail_ignore(0, op, alpha, a, x, y, type, algorithm, descr);
  return hipthru_detail_hipsparse_status(
      hipthru_detail_sparse_unused_buffer(hipthru_detail_hipsparse_context(handle), size));
}

// The vectors may be null, as cuSPARSE allows. The solve then analyses the matrix.
static inline hipsparseStatus_t hipsparseSpSV_analysis(HIPTHRU_SPSV_PARAMETERS_, void* buffer) {
  const struct hipthru_detail_hipsparse_operands operands = {
      op, CUSPARSE_OPERATION_NON_TRANSPOSE, a, x, y, 1, type};
  struct hipthru_detail_hipsparse_analyses* analyses = hipthru_detail_hipsparse_analyses_of(a, 0);
  hipthru_detail_ignore(0, algorithm, descr, buffer);
  if (x && y)
    return hipthru_detail_hipsparse_status(
        hipthru_detail_hipsparse_solve_step(handle, &operands, 1, alpha));
  if (analyses) hipthru_detail_sparse_forget_analyses(&analyses->spsv);
  return handle && a ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_INVALID_VALUE;
}

static inline hipsparseStatus_t hipsparseSpSV_solve(HIPTHRU_SPSV_PARAMETERS_) {
  const struct hipthru_detail_hipsparse_operands operands = {
      op, CUSPARSE_OPERATION_NON_TRANSPOSE, a, x, y, 1, type};
  hipthru_detail_ignore(0, algorithm, descr);
  return hipthru_detail_hipsparse_status(
      hipthru_detail_hipsparse_solve_step(handle, &operands, 0, alpha));
}

static inline hipsparseStatus_t hipsparseSpSM_bufferSize(HIPTHRU_SPSM_PARAMETERS_, size_t* size) {
  hipthru_detail_ignore(0, op, op_b, alpha, a, b, c, type, algorithm, descr);
  return hipthru_detail_hipsparse_status(
      hipthru_detail_sparse_unused_buffer(hipthru_detail_hipsparse_context(handle), size));
}

static inline hipsparseStatus_t hipsparseSpSM_analysis(HIPTHRU_SPSM_PARAMETERS_, void* buffer) {
  const struct hipthru_detail_hipsparse_operands operands = {op, op_b, a, b, c, 0, type};
  hipthru_detail_ignore(0, algorithm, descr, buffer);
  return hipthru_detail_hipsparse_status(
      hipthru_detail_hipsparse_solve_step(handle, &operands, 1, alpha));
}

static inline hipsparseStatus_t hipsparseSpSM_solve(HIPTHRU_SPSM_PARAMETERS_, void* buffer) {
  const struct hipthru_detail_hipsparse_operands operands = {op, op_b, a, b, c, 0, type};
  hipthru_detail_ignore(0, algorithm, descr, buffer);
  return hipthru_detail_hipsparse_status(
      hipthru_detail_hipsparse_solve_step(handle, &operands, 0, alpha));
}

#undef HIPTHRU_SPSV_PARAMETERS_
#undef HIPTHRU_SPSM_PARAMETERS_

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_GENERIC_ANALYSES_H_
