// C = alpha * A * B + beta * D, for CSR matrices with 32-bit indices.
//
// AMD finds C's pattern in one call, which sees no values, and fills it in another. cuSPARSE does
// both at once, so each of the two calls forms the whole product and keeps its own part.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SPARSE_PRODUCT_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SPARSE_PRODUCT_H_

#include <hipthru_detail/sparse/sum.h>

// A null `alpha` leaves out the product, and a null `beta` leaves out D.
struct hipthru_detail_sparse_terms {
  const void* alpha;
  struct hipthru_detail_sparse_matrix a, b;
  const void* beta;
  struct hipthru_detail_sparse_matrix d;
};

// Which of the two terms a product has. The older calls say so when they ask for a buffer's size.
struct hipthru_detail_sparse_term_choice {
  int has_product, has_addend;
};

struct hipthru_detail_sparse_product_descriptors {
  cusparseSpMatDescr_t a, b, c;
  cusparseSpGEMMDescr_t steps;
};

#define HIPTHRU_SPGEMM_STEP_                                                                       \
  context->cuda, CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_NON_TRANSPOSE, terms->alpha, \
      descr->a, descr->b, &zero, descr->c, c->type, algorithm, descr->steps

// Sets C's count, and gives the arrays that C lacks scratch memory from `slot` on.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_run_spgemm(
    struct hipthru_detail_sparse_context* context,
    struct hipthru_detail_sparse_product_descriptors* descr, cusparseSpGEMMAlg_t algorithm,
    const struct hipthru_detail_sparse_terms* terms, struct hipthru_detail_sparse_matrix* c,
    int slot) {
  const cuDoubleComplex zero = {0, 0};
  const float share_at_a_time = 0.1F;
  size_t sizes[3] = {0, 0, 0};
  void* buffers[3] = {NULL, NULL, NULL};
  struct hipthru_detail_sparse_matrix blank = *c;
  blank.count = 0;
  blank.indices = blank.values = NULL;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_supply_arrays(context, slot, &blank));
  blank.indices = blank.values = NULL;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_describe(&terms->a, &descr->a));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_describe(&terms->b, &descr->b));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_describe(&blank, &descr->c));
  HIPTHRU_SPARSE_CALL_(cusparseSpGEMM_createDescr(&descr->steps));
  // Each step is called twice: with a null buffer for its size, and then with the buffer.
  HIPTHRU_SPARSE_CALL_(cusparseSpGEMM_workEstimation(HIPTHRU_SPGEMM_STEP_, &sizes[0], buffers[0]));
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work, sizes[0], &buffers[0]));
  HIPTHRU_SPARSE_CALL_(cusparseSpGEMM_workEstimation(HIPTHRU_SPGEMM_STEP_, &sizes[0], buffers[0]));
  if (algorithm == CUSPARSE_SPGEMM_ALG3) {
    HIPTHRU_SPARSE_CALL_(cusparseSpGEMM_estimateMemory(HIPTHRU_SPGEMM_STEP_, share_at_a_time,
                                                       &sizes[2], NULL, NULL));
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work + 2,
                                                      sizes[2], &buffers[2]));
    HIPTHRU_SPARSE_CALL_(cusparseSpGEMM_estimateMemory(HIPTHRU_SPGEMM_STEP_, share_at_a_time,
                                                       &sizes[2], buffers[2], &sizes[1]));
  } else {
    HIPTHRU_SPARSE_CALL_(cusparseSpGEMM_compute(HIPTHRU_SPGEMM_STEP_, &sizes[1], buffers[1]));
  }
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work + 1,
                                                    sizes[1], &buffers[1]));
  HIPTHRU_SPARSE_CALL_(cusparseSpGEMM_compute(HIPTHRU_SPGEMM_STEP_, &sizes[1], buffers[1]));
  HIPTHRU_SPARSE_CALL_(cusparseSpMatGetSize(descr->c, &c->rows, &c->columns, &c->count));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_supply_arrays(context, slot, c));
  if (c->count == 0) return hipthru_detail_sparse_fill(context, c->starts, c->rows + 1, c->base);
  HIPTHRU_SPARSE_CALL_(cusparseCsrSetPointers(descr->c, c->starts, c->indices, c->values));
  return hipthru_detail_sparse_status_of(cusparseSpGEMM_copy(HIPTHRU_SPGEMM_STEP_));
}

#undef HIPTHRU_SPGEMM_STEP_

static inline hipthru_detail_sparse_status hipthru_detail_sparse_spgemm_by(
    struct hipthru_detail_sparse_context* context, cusparseSpGEMMAlg_t algorithm,
    const struct hipthru_detail_sparse_terms* terms, struct hipthru_detail_sparse_matrix* c,
    int slot) {
  struct hipthru_detail_sparse_product_descriptors descr = {NULL, NULL, NULL, NULL};
  const hipthru_detail_sparse_status status =
      hipthru_detail_sparse_run_spgemm(context, &descr, algorithm, terms, c, slot);
  if (descr.steps) cusparseSpGEMM_destroyDescr(descr.steps);
  if (descr.a) cusparseDestroySpMat(descr.a);
  if (descr.b) cusparseDestroySpMat(descr.b);
  if (descr.c) cusparseDestroySpMat(descr.c);
  return status;
}

// The fastest algorithm holds every partial product at once. ALG3 takes them in parts.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_spgemm(
    struct hipthru_detail_sparse_context* context, const struct hipthru_detail_sparse_terms* terms,
    struct hipthru_detail_sparse_matrix* c, int slot) {
  const hipthru_detail_sparse_status status =
      hipthru_detail_sparse_spgemm_by(context, CUSPARSE_SPGEMM_DEFAULT, terms, c, slot);
  if (status != hipthru_detail_sparse_memory_error) return status;
  return hipthru_detail_sparse_spgemm_by(context, CUSPARSE_SPGEMM_ALG3, terms, c, slot);
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_combine_in_host_mode(
    struct hipthru_detail_sparse_context* context, const struct hipthru_detail_sparse_terms* terms,
    struct hipthru_detail_sparse_matrix* c) {
  const int has_product = terms->alpha && terms->a.count != 0 && terms->b.count != 0;
  const int has_addend = terms->beta && terms->d.count != 0;
  if (has_product && !has_addend && c->base == terms->a.base)
    return hipthru_detail_sparse_spgemm(context, terms, c, hipthru_detail_sparse_result);

  const struct hipthru_detail_sparse_matrix nothing = hipthru_detail_sparse_csr_with_base(
      terms->a.base, c->rows, c->columns, 0, c->type, NULL, NULL, NULL);
  const struct hipthru_detail_sparse_matrix addend = has_addend ? terms->d : nothing;
  const void* one = hipthru_detail_sparse_one(c->type);
  struct hipthru_detail_sparse_matrix product = nothing, pattern = nothing;
  int count = 0;
  if (has_product)
    HIPTHRU_SPARSE_TRY_(
        hipthru_detail_sparse_spgemm(context, terms, &product, hipthru_detail_sparse_term));
  pattern.base = c->base;
  pattern.starts = c->starts;
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_supply_arrays(context, hipthru_detail_sparse_result, &pattern));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_count_sum(context, product, addend, pattern, &count));
  c->count = count;
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_supply_arrays(context, hipthru_detail_sparse_result, c));
  return hipthru_detail_sparse_add(context, one, product, has_addend ? terms->beta : one, addend,
                                   *c);
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_check_term(
    const struct hipthru_detail_sparse_matrix* term, int64_t rows, int64_t columns,
    cudaDataType type) {
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_matrix(term));
  HIPTHRU_SPARSE_REQUIRE_(hipthru_detail_sparse_is_narrow_csr(term) && term->type == type &&
                              hipthru_detail_sparse_is_float_or_double(type),
                          not_implemented);
  HIPTHRU_SPARSE_REQUIRE_(term->rows == rows && term->columns == columns, invalid_size);
  return hipthru_detail_sparse_success;
}

// The scalars are on the host. Sets C's count, and writes those of its arrays that are not null.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_combine(
    struct hipthru_detail_sparse_context* context, const struct hipthru_detail_sparse_terms* terms,
    struct hipthru_detail_sparse_matrix* c) {
  c->count = 0;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_term(c, c->rows, c->columns, c->type));
  if (terms->alpha) {
    HIPTHRU_SPARSE_TRY_(
        hipthru_detail_sparse_check_term(&terms->a, c->rows, terms->a.columns, c->type));
    HIPTHRU_SPARSE_TRY_(
        hipthru_detail_sparse_check_term(&terms->b, terms->a.columns, c->columns, c->type));
  }
  // AMD's own example passes a D of no size.
  if (terms->beta && terms->d.count != 0)
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_term(&terms->d, c->rows, c->columns, c->type));
  const cusparsePointerMode_t mode = hipthru_detail_sparse_enter_host_mode(context);
  const hipthru_detail_sparse_status status =
      hipthru_detail_sparse_combine_in_host_mode(context, terms, c);
  cusparseSetPointerMode(context->cuda, mode);
  return status;
}

// Finds C's count, and its starts and indices where they are not null. No values are read.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_product_pattern(
    struct hipthru_detail_sparse_context* context,
    const struct hipthru_detail_sparse_term_choice* choice, struct hipthru_detail_sparse_matrix a,
    struct hipthru_detail_sparse_matrix b, struct hipthru_detail_sparse_matrix d,
    struct hipthru_detail_sparse_matrix* c) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_REQUIRE_(choice, invalid_pointer);
  const void* one = hipthru_detail_sparse_one(CUDA_R_32F);
  int64_t most = choice->has_addend && d.count > 0 ? d.count : 0;
  if (choice->has_product && a.count > most) most = a.count;
  if (choice->has_product && b.count > most) most = b.count;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_staging,
                                                    (size_t)most * sizeof(float), &a.values));
  HIPTHRU_SPARSE_RUNTIME_(cudaMemsetAsync(a.values, 0, (size_t)most * sizeof(float),
                                          hipthru_detail_sparse_stream(context)));
  b.values = d.values = a.values;
  struct hipthru_detail_sparse_matrix pattern = *c;
  pattern.values = NULL;
  pattern.type = a.type = b.type = d.type = CUDA_R_32F;
  const struct hipthru_detail_sparse_terms terms = {choice->has_product ? one : NULL, a, b,
                                                    choice->has_addend ? one : NULL, d};
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_combine(context, &terms, &pattern));
  c->count = pattern.count;
  return hipthru_detail_sparse_success;
}

// Writes C's starts, and `*count` wherever the pointer mode says.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_count_product(
    struct hipthru_detail_sparse_context* context,
    const struct hipthru_detail_sparse_term_choice* choice, struct hipthru_detail_sparse_matrix a,
    struct hipthru_detail_sparse_matrix b, struct hipthru_detail_sparse_matrix d,
    struct hipthru_detail_sparse_matrix c, int* count) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_REQUIRE_(count && (c.starts || c.rows <= 0), invalid_pointer);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_product_pattern(context, choice, a, b, d, &c));
  const int narrow = (int)c.count;
  return hipthru_detail_sparse_copy_scalar(context, count, &narrow, sizeof narrow);
}

// Writes C's values, and its indices unless they are null. Its starts are left alone.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_product_values(
    struct hipthru_detail_sparse_context* context,
    const struct hipthru_detail_sparse_term_choice* choice, const void* alpha,
    struct hipthru_detail_sparse_matrix a, struct hipthru_detail_sparse_matrix b, const void* beta,
    struct hipthru_detail_sparse_matrix d, struct hipthru_detail_sparse_matrix c) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_REQUIRE_(
      choice && (alpha || !choice->has_product) && (beta || !choice->has_addend), invalid_pointer);
  if (!choice->has_product) alpha = NULL;
  if (!choice->has_addend) beta = NULL;
  cuDoubleComplex scalars[2];
  const struct hipthru_detail_sparse_terms terms = {alpha ? &scalars[0] : NULL, a, b,
                                                    beta ? &scalars[1] : NULL, d};
  const int has_values = c.values != NULL;
  if (alpha)
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_copy_scalar(
        context, &scalars[0], alpha, hipthru_detail_sparse_element_size(c.type)));
  if (beta)
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_copy_scalar(
        context, &scalars[1], beta, hipthru_detail_sparse_element_size(c.type)));
  c.starts = NULL;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_combine(context, &terms, &c));
  HIPTHRU_SPARSE_REQUIRE_(has_values || c.count == 0, invalid_pointer);
  return hipthru_detail_sparse_success;
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SPARSE_PRODUCT_H_
