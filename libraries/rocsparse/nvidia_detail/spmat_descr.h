// The generic API's descriptor of a sparse matrix: making one, and changing it.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_SPMAT_DESCR_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_SPMAT_DESCR_H_

#include <hipthru_detail/sparse/solve.h>
#include <rocsparse/nvidia_detail/dense_descr.h>

struct _rocsparse_spmat_descr {
  struct hipthru_detail_sparse_matrix a;
  rocsparse_datatype type;
  rocsparse_format format;
  int attributes[4];  // By rocsparse_spmat_attribute.
  int batch_count;
  int64_t starts_stride, entries_stride;  // From one matrix of a batch to the next.
  // The analyses, which AMD also keeps here, even if the descriptor is const.
  struct hipthru_detail_sparse_plan spmv;
  struct hipthru_detail_sparse_solver spsv, spsm;
};

// `a` has 32-bit floats and indices, in place of the types that are given.
static inline rocsparse_status hipthru_detail_rocsparse_create_spmat(
    rocsparse_spmat_descr* descr, rocsparse_format format, struct hipthru_detail_sparse_matrix a,
    rocsparse_indextype starts_type, rocsparse_indextype index_type, rocsparse_datatype type) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);
  HIPTHRU_ROCSPARSE_REQUIRE_(hipthru_detail_rocsparse_is_index_type(starts_type) &&
                                 hipthru_detail_rocsparse_is_index_type(index_type) &&
                                 hipthru_detail_rocsparse_cuda_type(type, &a.type),
                             invalid_value);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_check_matrix(&a));
  a.starts_type = (cusparseIndexType_t)starts_type;
  a.index_type = (cusparseIndexType_t)index_type;
  *descr = (rocsparse_spmat_descr)calloc(1, sizeof **descr);
  HIPTHRU_ROCSPARSE_REQUIRE_(*descr, memory_error);
  (*descr)->a = a;
  (*descr)->type = type;
  (*descr)->format = format;
  (*descr)->batch_count = 1;
  return rocsparse_status_success;
}

#define HIPTHRU_A_(nnz, starts) \
  hipthru_detail_sparse_csr_with_base(base, rows, columns, nnz, CUDA_R_32F, values, starts, indices)

// Each of these has a twin that makes a const descriptor, from arrays that are `Data`.
#define HIPTHRU_CREATORS_(csr, csc, coo, Descr, Data)                                            \
  static inline rocsparse_status csr(                                                            \
      Descr* descr, int64_t rows, int64_t columns, int64_t nnz, Data* starts, Data* indices,     \
      Data* values, rocsparse_indextype starts_type, rocsparse_indextype index_type,             \
      rocsparse_index_base base, rocsparse_datatype type) {                                      \
    return hipthru_detail_rocsparse_create_spmat((rocsparse_spmat_descr*)descr,                  \
                                                 rocsparse_format_csr, HIPTHRU_A_(nnz, starts),  \
                                                 starts_type, index_type, type);                 \
  }                                                                                              \
  static inline rocsparse_status csc(                                                            \
      Descr* descr, int64_t rows, int64_t columns, int64_t nnz, Data* starts, Data* indices,     \
      Data* values, rocsparse_indextype starts_type, rocsparse_indextype index_type,             \
      rocsparse_index_base base, rocsparse_datatype type) {                                      \
    return hipthru_detail_rocsparse_create_spmat(                                                \
        (rocsparse_spmat_descr*)descr, rocsparse_format_csc,                                     \
        hipthru_detail_sparse_as(CUSPARSE_FORMAT_CSC, HIPTHRU_A_(nnz, starts)), starts_type,     \
        index_type, type);                                                                       \
  }                                                                                              \
  static inline rocsparse_status coo(Descr* descr, int64_t rows, int64_t columns, int64_t nnz,   \
                                     Data* row_indices, Data* indices, Data* values,             \
                                     rocsparse_indextype index_type, rocsparse_index_base base,  \
                                     rocsparse_datatype type) {                                  \
    return hipthru_detail_rocsparse_create_spmat(                                                \
        (rocsparse_spmat_descr*)descr, rocsparse_format_coo,                                     \
        hipthru_detail_sparse_as(CUSPARSE_FORMAT_COO, HIPTHRU_A_(nnz, row_indices)), index_type, \
        index_type, type);                                                                       \
  }
HIPTHRU_CREATORS_(rocsparse_create_csr_descr, rocsparse_create_csc_descr,
                  rocsparse_create_coo_descr, rocsparse_spmat_descr, void)
HIPTHRU_CREATORS_(rocsparse_create_const_csr_descr, rocsparse_create_const_csc_descr,
                  rocsparse_create_const_coo_descr, rocsparse_const_spmat_descr, const void)
#undef HIPTHRU_CREATORS_

static inline rocsparse_status rocsparse_create_bsr_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t columns, int64_t nnz,
    rocsparse_direction direction, int64_t block, void* starts, void* indices, void* values,
    rocsparse_indextype starts_type, rocsparse_indextype index_type, rocsparse_index_base base,
    rocsparse_datatype type) {
  return hipthru_detail_rocsparse_create_spmat(
      descr, rocsparse_format_bsr,
      hipthru_detail_sparse_as_bsr(direction, block, HIPTHRU_A_(nnz, starts)), starts_type,
      index_type, type);
}

static inline rocsparse_status rocsparse_create_ell_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t columns, void* indices, void* values,
    int64_t width, rocsparse_indextype index_type, rocsparse_index_base base,
    rocsparse_datatype type) {
  return hipthru_detail_rocsparse_create_spmat(
      descr, rocsparse_format_ell,
      hipthru_detail_sparse_as(CUSPARSE_FORMAT_SLICED_ELLPACK, HIPTHRU_A_(rows * width, NULL)),
      index_type, index_type, type);
}

#undef HIPTHRU_A_

static inline rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr) {
  rocsparse_spmat_descr mutable_descr = (rocsparse_spmat_descr)descr;
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);
  hipthru_detail_sparse_free_plan(&mutable_descr->spmv);
  hipthru_detail_sparse_free_solver(&mutable_descr->spsv);
  hipthru_detail_sparse_free_solver(&mutable_descr->spsm);
  free(mutable_descr);
  return rocsparse_status_success;
}

// New arrays may hold a new pattern, even at the old addresses, so the analyses are dropped.
static inline rocsparse_status hipthru_detail_rocsparse_set_pointers(rocsparse_spmat_descr descr,
                                                                     void* starts, void* indices,
                                                                     void* values) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);
  descr->a.starts = starts;
  descr->a.indices = indices;
  descr->a.values = values;
  descr->spmv.ready = 0;
  hipthru_detail_sparse_forget_analyses(&descr->spsv);
  hipthru_detail_sparse_forget_analyses(&descr->spsm);
  return rocsparse_status_success;
}

#define HIPTHRU_SET_POINTERS_(name)                                                             \
  static inline rocsparse_status name(rocsparse_spmat_descr descr, void* starts, void* indices, \
                                      void* values) {                                           \
    return hipthru_detail_rocsparse_set_pointers(descr, starts, indices, values);               \
  }
HIPTHRU_SET_POINTERS_(rocsparse_csr_set_pointers)
HIPTHRU_SET_POINTERS_(rocsparse_csc_set_pointers)
HIPTHRU_SET_POINTERS_(rocsparse_coo_set_pointers)
HIPTHRU_SET_POINTERS_(rocsparse_bsr_set_pointers)
#undef HIPTHRU_SET_POINTERS_

static inline rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr,
                                                          void* indices, void* values) {
  return hipthru_detail_rocsparse_set_pointers(descr, NULL, indices, values);
}

static inline rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr,
                                                          void* values) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr && values, invalid_pointer);
  descr->a.values = values;
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_spmat_set_nnz(rocsparse_spmat_descr descr, int64_t nnz) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);
  HIPTHRU_ROCSPARSE_REQUIRE_(nnz >= 0, invalid_size);
  descr->a.count = nnz;
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr,
                                                               rocsparse_int count,
                                                               int64_t starts_stride,
                                                               int64_t entries_stride) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);
  HIPTHRU_ROCSPARSE_REQUIRE_(count > 0 && starts_stride >= 0 && entries_stride >= 0, invalid_value);
  descr->batch_count = count;
  descr->starts_stride = starts_stride;
  descr->entries_stride = entries_stride;
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr,
                                                               rocsparse_int count,
                                                               int64_t starts_stride,
                                                               int64_t entries_stride) {
  return rocsparse_csr_set_strided_batch(descr, count, starts_stride, entries_stride);
}

static inline rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr,
                                                               rocsparse_int count,
                                                               int64_t stride) {
  return rocsparse_csr_set_strided_batch(descr, count, stride, stride);
}

static inline rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr,
                                                             rocsparse_spmat_attribute attribute,
                                                             const void* data, size_t size) {
  unsigned int value = 0;
  HIPTHRU_ROCSPARSE_REQUIRE_(descr && data, invalid_pointer);
  HIPTHRU_ROCSPARSE_REQUIRE_(size == sizeof value, invalid_size);
  memcpy(&value, data, sizeof value);
  HIPTHRU_ROCSPARSE_REQUIRE_((unsigned int)attribute <= rocsparse_spmat_storage_mode &&
                                 value <= (attribute == rocsparse_spmat_matrix_type ? 3U : 1U),
                             invalid_value);
  descr->attributes[attribute] = (int)value;
  const int kind = descr->attributes[rocsparse_spmat_matrix_type];
  descr->a.symmetric =
      kind == rocsparse_matrix_type_symmetric || kind == rocsparse_matrix_type_hermitian;
  descr->a.upper = descr->attributes[rocsparse_spmat_fill_mode];
  descr->a.unit_diagonal = descr->attributes[rocsparse_spmat_diag_type];
  return rocsparse_status_success;
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_SPMAT_DESCR_H_
