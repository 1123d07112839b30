// Reading the generic API's descriptor of a sparse matrix.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_SPMAT_GETTERS_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_SPMAT_GETTERS_H_

#include <rocsparse/nvidia_detail/spmat_descr.h>

static inline rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr,
                                                        int64_t* rows, int64_t* columns,
                                                        int64_t* nnz) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr && rows && columns && nnz, invalid_pointer);
  *rows = descr->a.rows;
  *columns = descr->a.columns;
  *nnz = descr->a.count;
  return rocsparse_status_success;
}

#define HIPTHRU_GET_(name, Type, member)                                                \
  static inline rocsparse_status name(rocsparse_const_spmat_descr descr, Type* value) { \
    HIPTHRU_ROCSPARSE_REQUIRE_(descr && value, invalid_pointer);                        \
    *value = (Type)descr->member;                                                       \
    return rocsparse_status_success;                                                    \
  }
HIPTHRU_GET_(rocsparse_spmat_get_nnz, int64_t, a.count)
HIPTHRU_GET_(rocsparse_spmat_get_strided_batch, rocsparse_int, batch_count)
HIPTHRU_GET_(rocsparse_spmat_get_format, rocsparse_format, format)
HIPTHRU_GET_(rocsparse_spmat_get_index_base, rocsparse_index_base, a.base)
HIPTHRU_GET_(rocsparse_spmat_get_values, void*, a.values)
HIPTHRU_GET_(rocsparse_const_spmat_get_values, const void*, a.values)
#undef HIPTHRU_GET_

static inline rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                                             rocsparse_spmat_attribute attribute,
                                                             void* data, size_t size) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr && data, invalid_pointer);
  HIPTHRU_ROCSPARSE_REQUIRE_((unsigned int)attribute <= rocsparse_spmat_storage_mode,
                             invalid_value);
  HIPTHRU_ROCSPARSE_REQUIRE_(size == sizeof(int), invalid_size);
  memcpy(data, &descr->attributes[attribute], size);
  return rocsparse_status_success;
}

// Each getter has a twin for const descriptors, whose arrays are `Data`.
#define HIPTHRU_COMPRESSED_GET_(name, Data)                                                    \
  static inline rocsparse_status name(                                                         \
      rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* columns, int64_t* nnz,        \
      Data** starts, Data** indices, Data** values, rocsparse_indextype* starts_type,          \
      rocsparse_indextype* index_type, rocsparse_index_base* base, rocsparse_datatype* type) { \
    HIPTHRU_ROCSPARSE_REQUIRE_(                                                                \
        starts && indices && values && starts_type && index_type && base && type,              \
        invalid_pointer);                                                                      \
    HIPTHRU_ROCSPARSE_TRY_(rocsparse_spmat_get_size(descr, rows, columns, nnz));               \
    *starts = descr->a.starts;                                                                 \
    *indices = descr->a.indices;                                                               \
    *values = descr->a.values;                                                                 \
    *starts_type = (rocsparse_indextype)descr->a.starts_type;                                  \
    *index_type = (rocsparse_indextype)descr->a.index_type;                                    \
    *base = (rocsparse_index_base)descr->a.base;                                               \
    *type = descr->type;                                                                       \
    return rocsparse_status_success;                                                           \
  }
#define HIPTHRU_GETTERS_(csr, csc, coo, bsr, ell, Data)                                           \
  HIPTHRU_COMPRESSED_GET_(csr, Data)                                                              \
  HIPTHRU_COMPRESSED_GET_(csc, Data)                                                              \
  static inline rocsparse_status coo(                                                             \
      rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* columns, int64_t* nnz,           \
      Data** row_indices, Data** indices, Data** values, rocsparse_indextype* index_type,         \
      rocsparse_index_base* base, rocsparse_datatype* type) {                                     \
    return csr(descr, rows, columns, nnz, row_indices, indices, values, index_type, index_type,   \
               base, type);                                                                       \
  }                                                                                               \
  static inline rocsparse_status bsr(                                                             \
      rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* columns, int64_t* nnz,           \
      rocsparse_direction* direction, int64_t* block, Data** starts, Data** indices,              \
      Data** values, rocsparse_indextype* starts_type, rocsparse_indextype* index_type,           \
      rocsparse_index_base* base, rocsparse_datatype* type) {                                     \
    HIPTHRU_ROCSPARSE_REQUIRE_(descr && direction && block, invalid_pointer);                     \
    *direction = (rocsparse_direction)descr->a.blocks_by_column;                                  \
    *block = descr->a.block;                                                                      \
    return csr(descr, rows, columns, nnz, starts, indices, values, starts_type, index_type, base, \
               type);                                                                             \
  }                                                                                               \
  static inline rocsparse_status ell(rocsparse_const_spmat_descr descr, int64_t* rows,            \
                                     int64_t* columns, Data** indices, Data** values,             \
                                     int64_t* width, rocsparse_indextype* index_type,             \
                                     rocsparse_index_base* base, rocsparse_datatype* type) {      \
    Data* starts = NULL;                                                                          \
    HIPTHRU_ROCSPARSE_TRY_(                                                                       \
        coo(descr, rows, columns, width, &starts, indices, values, index_type, base, type));      \
    if (*rows != 0) *width /= *rows;                                                              \
    return rocsparse_status_success;                                                              \
  }
HIPTHRU_GETTERS_(rocsparse_csr_get, rocsparse_csc_get, rocsparse_coo_get, rocsparse_bsr_get,
                 rocsparse_ell_get, void)
HIPTHRU_GETTERS_(rocsparse_const_csr_get, rocsparse_const_csc_get, rocsparse_const_coo_get,
                 rocsparse_const_bsr_get, rocsparse_const_ell_get, const void)
#undef HIPTHRU_GETTERS_
#undef HIPTHRU_COMPRESSED_GET_

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_SPMAT_GETTERS_H_
