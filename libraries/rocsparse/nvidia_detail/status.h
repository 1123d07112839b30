// rocSPARSE's statuses: their names, and how a routine checks its arguments and returns one.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_STATUS_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_STATUS_H_

#include <hipthru_detail/sparse/status.h>
#include <rocsparse/rocsparse-types.h>
#include <stdlib.h>

static inline rocsparse_status hipthru_detail_rocsparse_status(cusparseStatus_t status) {
  return (rocsparse_status)hipthru_detail_sparse_status_of(status);
}

// Returns from the calling function if `call`, which gives any status but cuSPARSE's, fails.
#define HIPTHRU_ROCSPARSE_TRY_(call)                                                          \
  do {                                                                                        \
    const rocsparse_status hipthru_status = (rocsparse_status)(call);                         \
    if (HIPTHRU_UNLIKELY_(hipthru_status != rocsparse_status_success)) return hipthru_status; \
  } while (0)

#define HIPTHRU_ROCSPARSE_REQUIRE_(condition, failure)                      \
  do {                                                                      \
    if (HIPTHRU_UNLIKELY_(!(condition))) return rocsparse_status_##failure; \
  } while (0)

// The checks that most routines begin with, in AMD's order.
static inline rocsparse_status hipthru_detail_rocsparse_check(rocsparse_handle handle,
                                                              int values_are_valid,
                                                              int sizes_are_valid,
                                                              int pointers_are_valid) {
  HIPTHRU_ROCSPARSE_REQUIRE_(handle, invalid_handle);
  HIPTHRU_ROCSPARSE_REQUIRE_(values_are_valid, invalid_value);
  HIPTHRU_ROCSPARSE_REQUIRE_(sizes_are_valid, invalid_size);
  HIPTHRU_ROCSPARSE_REQUIRE_(pointers_are_valid, invalid_pointer);
  return rocsparse_status_success;
}

#define HIPTHRU_ROCSPARSE_STATUSES_(X)                       \
  X(success, "the call succeeded")                           \
  X(invalid_handle, "the handle is null or was not created") \
  X(not_implemented, "this case is not implemented")         \
  X(invalid_pointer, "a pointer is invalid")                 \
  X(invalid_size, "a size is invalid")                       \
  X(memory_error, "memory could not be allocated")           \
  X(internal_error, "cuSPARSE or the CUDA runtime failed")   \
  X(invalid_value, "a value is invalid")                     \
  X(arch_mismatch, "this GPU is not supported")              \
  X(zero_pivot, "the matrix has a zero pivot")               \
  X(not_initialized, "a descriptor was not initialised")     \
  X(type_mismatch, "the types do not match")                 \
  X(requires_sorted_storage, "the matrix must be sorted")    \
  X(thrown_exception, "an exception was thrown")             \
  X(continue, "nothing prevents the routine from going on")

static inline const char* rocsparse_get_status_name(rocsparse_status status) {
#define HIPTHRU_NAME_(name, text) \
  case rocsparse_status_##name: return "rocsparse_status_" #name;
  switch (status) { HIPTHRU_ROCSPARSE_STATUSES_(HIPTHRU_NAME_) }
#undef HIPTHRU_NAME_
  return "unknown rocsparse_status";
}

static inline const char* rocsparse_get_status_description(rocsparse_status status) {
#define HIPTHRU_TEXT_(name, text) \
  case rocsparse_status_##name: return text;
  switch (status) { HIPTHRU_ROCSPARSE_STATUSES_(HIPTHRU_TEXT_) }
#undef HIPTHRU_TEXT_
  return "unknown rocsparse_status";
}

#undef HIPTHRU_ROCSPARSE_STATUSES_

struct _rocsparse_error {
  rocsparse_status status;
};

// Returns `status`. If it is a failure, a caller that passed `error` gets a description of it.
static inline rocsparse_status hipthru_detail_rocsparse_with_error(rocsparse_status status,
                                                                   rocsparse_error* error) {
  if (status == rocsparse_status_success || !error) return status;
  *error = (rocsparse_error)malloc(sizeof **error);
  if (*error) (*error)->status = status;
  return status;
}

static inline const char* rocsparse_error_get_message(rocsparse_error error) {
  return rocsparse_get_status_description(error ? error->status : rocsparse_status_success);
}

static inline rocsparse_status rocsparse_destroy_error(rocsparse_error error) {
  free(error);
  return rocsparse_status_success;
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_STATUS_H_
