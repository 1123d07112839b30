// The generic API's descriptors of vectors and dense matrices. They hold what the program gave.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_DENSE_DESCR_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_DENSE_DESCR_H_

#include <hipthru_detail/sparse/vector.h>
#include <rocsparse/nvidia_detail/handle.h>

// Returns 0 if `type` is none of AMD's.
static inline int hipthru_detail_rocsparse_cuda_type(rocsparse_datatype type, cudaDataType* cuda) {
  switch (type) {
    case rocsparse_datatype_f16_r: *cuda = CUDA_R_16F; return 1;
    case rocsparse_datatype_bf16_r: *cuda = CUDA_R_16BF; return 1;
    case rocsparse_datatype_f32_r: *cuda = CUDA_R_32F; return 1;
    case rocsparse_datatype_f64_r: *cuda = CUDA_R_64F; return 1;
    case rocsparse_datatype_f32_c: *cuda = CUDA_C_32F; return 1;
    case rocsparse_datatype_f64_c: *cuda = CUDA_C_64F; return 1;
    case rocsparse_datatype_i8_r: *cuda = CUDA_R_8I; return 1;
    case rocsparse_datatype_u8_r: *cuda = CUDA_R_8U; return 1;
    case rocsparse_datatype_i32_r: *cuda = CUDA_R_32I; return 1;
    case rocsparse_datatype_u32_r: *cuda = CUDA_R_32U; return 1;
  }
  return 0;
}

// The index types have cuSPARSE's numbers.
static inline int hipthru_detail_rocsparse_is_index_type(rocsparse_indextype type) {
  return type >= rocsparse_indextype_u16 && type <= rocsparse_indextype_i64;
}

struct _rocsparse_spvec_descr {
  struct hipthru_detail_sparse_vector x;
  rocsparse_datatype type;
};

struct _rocsparse_dnvec_descr {
  struct hipthru_detail_sparse_dense x;
  rocsparse_datatype type;
};

struct _rocsparse_dnmat_descr {
  struct hipthru_detail_sparse_dense x;
  rocsparse_datatype type;
  int batch_count;
  int64_t batch_stride;
};

// Stores a copy of `value`, a local variable, in `*descr`, and returns.
#define HIPTHRU_RETURN_NEW_(Descr, descr, value)      \
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer); \
  *(descr) = (Descr)malloc(sizeof(value));            \
  HIPTHRU_ROCSPARSE_REQUIRE_(*(descr), memory_error); \
  **(descr) = (value);                                \
  return rocsparse_status_success

static inline rocsparse_status rocsparse_create_spvec_descr(
    rocsparse_spvec_descr* descr, int64_t size, int64_t nnz, void* indices, void* values,
    rocsparse_indextype index_type, rocsparse_index_base base, rocsparse_datatype type) {
  HIPTHRU_ROCSPARSE_REQUIRE_(hipthru_detail_rocsparse_is_index_type(index_type), invalid_value);
  struct _rocsparse_spvec_descr made = {
      {size, nnz, indices, values, (cusparseIndexType_t)index_type, (int)base, CUDA_R_32F}, type};
  HIPTHRU_ROCSPARSE_REQUIRE_(hipthru_detail_rocsparse_cuda_type(type, &made.x.type), invalid_value);
  HIPTHRU_ROCSPARSE_REQUIRE_(nnz <= size, invalid_size);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_check_vector(&made.x, values));
  HIPTHRU_RETURN_NEW_(rocsparse_spvec_descr, descr, made);
}

static inline rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr* descr,
                                                            int64_t size, void* values,
                                                            rocsparse_datatype type) {
  struct _rocsparse_dnvec_descr made = {
      hipthru_detail_sparse_dense_vector(size, CUDA_R_32F, values), type};
  HIPTHRU_ROCSPARSE_REQUIRE_(hipthru_detail_rocsparse_cuda_type(type, &made.x.type), invalid_value);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_check_dense(&made.x));
  HIPTHRU_RETURN_NEW_(rocsparse_dnvec_descr, descr, made);
}

static inline rocsparse_status rocsparse_create_dnmat_descr(rocsparse_dnmat_descr* descr,
                                                            int64_t rows, int64_t columns,
                                                            int64_t leading, void* values,
                                                            rocsparse_datatype type,
                                                            rocsparse_order order) {
  const cusparseOrder_t cuda_order =
      order == rocsparse_order_row ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL;
  struct _rocsparse_dnmat_descr made = {
      hipthru_detail_sparse_dense_matrix(rows, columns, leading, CUDA_R_32F, cuda_order, values),
      type, 1, 0};
  HIPTHRU_ROCSPARSE_REQUIRE_(
      hipthru_detail_rocsparse_cuda_type(type, &made.x.type) && (unsigned int)order <= 1,
      invalid_value);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_check_dense(&made.x));
  HIPTHRU_RETURN_NEW_(rocsparse_dnmat_descr, descr, made);
}

#undef HIPTHRU_RETURN_NEW_

static inline rocsparse_status rocsparse_create_const_spvec_descr(
    rocsparse_const_spvec_descr* descr, int64_t size, int64_t nnz, const void* indices,
    const void* values, rocsparse_indextype index_type, rocsparse_index_base base,
    rocsparse_datatype type) {
  return rocsparse_create_spvec_descr((rocsparse_spvec_descr*)descr, size, nnz, (void*)indices,
                                      (void*)values, index_type, base, type);
}

static inline rocsparse_status rocsparse_create_const_dnvec_descr(
    rocsparse_const_dnvec_descr* descr, int64_t size, const void* values, rocsparse_datatype type) {
  return rocsparse_create_dnvec_descr((rocsparse_dnvec_descr*)descr, size, (void*)values, type);
}

static inline rocsparse_status rocsparse_create_const_dnmat_descr(
    rocsparse_const_dnmat_descr* descr, int64_t rows, int64_t columns, int64_t leading,
    const void* values, rocsparse_datatype type, rocsparse_order order) {
  return rocsparse_create_dnmat_descr((rocsparse_dnmat_descr*)descr, rows, columns, leading,
                                      (void*)values, type, order);
}

// Each getter has a twin for const descriptors, whose arrays are `Data`.
#define HIPTHRU_GETTERS_(spvec_get, dnvec_get, dnmat_get, Data)                                    \
  static inline rocsparse_status spvec_get(rocsparse_const_spvec_descr descr, int64_t* size,       \
                                           int64_t* nnz, Data** indices, Data** values,            \
                                           rocsparse_indextype* index_type,                        \
                                           rocsparse_index_base* base, rocsparse_datatype* type) { \
    HIPTHRU_ROCSPARSE_REQUIRE_(                                                                    \
        descr && size && nnz && indices && values && index_type && base && type, invalid_pointer); \
    *size = descr->x.size;                                                                         \
    *nnz = descr->x.count;                                                                         \
    *indices = descr->x.indices;                                                                   \
    *values = descr->x.values;                                                                     \
    *index_type = (rocsparse_indextype)descr->x.index_type;                                        \
    *base = (rocsparse_index_base)descr->x.base;                                                   \
    *type = descr->type;                                                                           \
    return rocsparse_status_success;                                                               \
  }                                                                                                \
  static inline rocsparse_status dnvec_get(rocsparse_const_dnvec_descr descr, int64_t* size,       \
                                           Data** values, rocsparse_datatype* type) {              \
    HIPTHRU_ROCSPARSE_REQUIRE_(descr && size && values && type, invalid_pointer);                  \
    *size = descr->x.rows;                                                                         \
    *values = descr->x.values;                                                                     \
    *type = descr->type;                                                                           \
    return rocsparse_status_success;                                                               \
  }                                                                                                \
  static inline rocsparse_status dnmat_get(rocsparse_const_dnmat_descr descr, int64_t* rows,       \
                                           int64_t* columns, int64_t* leading, Data** values,      \
                                           rocsparse_datatype* type, rocsparse_order* order) {     \
    HIPTHRU_ROCSPARSE_REQUIRE_(descr && rows && columns && leading && values && type && order,     \
                               invalid_pointer);                                                   \
    *rows = descr->x.rows;                                                                         \
    *columns = descr->x.columns;                                                                   \
    *leading = descr->x.leading;                                                                   \
    *values = descr->x.values;                                                                     \
    *type = descr->type;                                                                           \
    *order = descr->x.order == CUSPARSE_ORDER_ROW ? rocsparse_order_row : rocsparse_order_column;  \
    return rocsparse_status_success;                                                               \
  }
HIPTHRU_GETTERS_(rocsparse_spvec_get, rocsparse_dnvec_get, rocsparse_dnmat_get, void)
HIPTHRU_GETTERS_(rocsparse_const_spvec_get, rocsparse_const_dnvec_get, rocsparse_const_dnmat_get,
                 const void)
#undef HIPTHRU_GETTERS_

#define HIPTHRU_COMMON_(kind, destroy, get, const_get, set)                                 \
  static inline rocsparse_status destroy(rocsparse_const_##kind##_descr descr) {            \
    HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);                                     \
    free((void*)descr);                                                                     \
    return rocsparse_status_success;                                                        \
  }                                                                                         \
  static inline rocsparse_status get(rocsparse_const_##kind##_descr descr, void** values) { \
    HIPTHRU_ROCSPARSE_REQUIRE_(descr && values, invalid_pointer);                           \
    *values = descr->x.values;                                                              \
    return rocsparse_status_success;                                                        \
  }                                                                                         \
  static inline rocsparse_status const_get(rocsparse_const_##kind##_descr descr,            \
                                           const void** values) {                           \
    return get(descr, (void**)values);                                                      \
  }                                                                                         \
  static inline rocsparse_status set(rocsparse_##kind##_descr descr, void* values) {        \
    HIPTHRU_ROCSPARSE_REQUIRE_(descr && values, invalid_pointer);                           \
    descr->x.values = values;                                                               \
    return rocsparse_status_success;                                                        \
  }
HIPTHRU_COMMON_(spvec, rocsparse_destroy_spvec_descr, rocsparse_spvec_get_values,
                rocsparse_const_spvec_get_values, rocsparse_spvec_set_values)
HIPTHRU_COMMON_(dnvec, rocsparse_destroy_dnvec_descr, rocsparse_dnvec_get_values,
                rocsparse_const_dnvec_get_values, rocsparse_dnvec_set_values)
HIPTHRU_COMMON_(dnmat, rocsparse_destroy_dnmat_descr, rocsparse_dnmat_get_values,
                rocsparse_const_dnmat_get_values, rocsparse_dnmat_set_values)
#undef HIPTHRU_COMMON_

static inline rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr,
                                                                 rocsparse_int count,
                                                                 int64_t stride) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);
  const int64_t lines = descr->x.order == CUSPARSE_ORDER_COL ? descr->x.columns : descr->x.rows;
  HIPTHRU_ROCSPARSE_REQUIRE_(count > 0 && stride >= (count > 1 ? descr->x.leading * lines : 0),
                             invalid_value);
  descr->batch_count = count;
  descr->batch_stride = stride;
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_dnmat_get_strided_batch(rocsparse_const_dnmat_descr descr,
                                                                 rocsparse_int* count,
                                                                 int64_t* stride) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr && count && stride, invalid_pointer);
  *count = descr->batch_count;
  *stride = descr->batch_stride;
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr,
                                                              rocsparse_index_base* base) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr && base, invalid_pointer);
  *base = (rocsparse_index_base)descr->x.base;
  return rocsparse_status_success;
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_DENSE_DESCR_H_
