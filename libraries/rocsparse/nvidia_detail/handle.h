// rocSPARSE's handle.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_HANDLE_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_HANDLE_H_

#include <hipthru_detail/sparse/context.h>
#include <rocsparse/nvidia_detail/status.h>
#include <rocsparse/rocsparse-version.h>

struct _rocsparse_handle {
  struct hipthru_detail_sparse_context context;
  void* host;  // Host memory for the ELL conversions.
  size_t host_size;
  struct hipthru_detail_block* iterative_ilu_memory;
};

static inline struct hipthru_detail_sparse_context* hipthru_detail_rocsparse_context(
    rocsparse_handle handle) {
  return handle ? &handle->context : NULL;
}

static inline rocsparse_status hipthru_detail_rocsparse_unused_buffer(rocsparse_handle handle,
                                                                      size_t* size) {
  return (rocsparse_status)hipthru_detail_sparse_unused_buffer(
      hipthru_detail_rocsparse_context(handle), size);
}

static inline rocsparse_status rocsparse_create_handle(rocsparse_handle* handle) {
  HIPTHRU_ROCSPARSE_REQUIRE_(handle, invalid_pointer);
  *handle = (rocsparse_handle)calloc(1, sizeof **handle);
  HIPTHRU_ROCSPARSE_REQUIRE_(*handle, memory_error);
  const cusparseStatus_t status = cusparseCreate(&(*handle)->context.cuda);
  if (status == CUSPARSE_STATUS_SUCCESS) return rocsparse_status_success;
  free(*handle);
  *handle = NULL;
  return status == CUSPARSE_STATUS_NOT_INITIALIZED ? rocsparse_status_internal_error
                                                   : hipthru_detail_rocsparse_status(status);
}

static inline rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle) {
  HIPTHRU_ROCSPARSE_REQUIRE_(handle, invalid_handle);
  hipthru_detail_sparse_free_context(&handle->context);
  hipthru_detail_free_blocks(&handle->iterative_ilu_memory);
  free(handle->host);
  const cusparseStatus_t status = cusparseDestroy(handle->context.cuda);
  free(handle);
  return hipthru_detail_rocsparse_status(status);
}

static inline rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream) {
  HIPTHRU_ROCSPARSE_REQUIRE_(handle, invalid_handle);
  return hipthru_detail_rocsparse_status(cusparseSetStream(handle->context.cuda, stream));
}

static inline rocsparse_status rocsparse_get_stream(rocsparse_handle handle, hipStream_t* stream) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, 1, stream != NULL));
  return hipthru_detail_rocsparse_status(cusparseGetStream(handle->context.cuda, stream));
}

static inline rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle,
                                                          rocsparse_pointer_mode mode) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, (unsigned int)mode <= 1, 1, 1));
  return hipthru_detail_rocsparse_status(
      cusparseSetPointerMode(handle->context.cuda, (cusparsePointerMode_t)mode));
}

static inline rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle,
                                                          rocsparse_pointer_mode* mode) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, 1, mode != NULL));
  *mode = (rocsparse_pointer_mode)hipthru_detail_sparse_pointer_mode(&handle->context);
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_get_version(rocsparse_handle handle, int* version) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, 1, version != NULL));
  *version =
      ROCSPARSE_VERSION_MAJOR * 100000 + ROCSPARSE_VERSION_MINOR * 100 + ROCSPARSE_VERSION_PATCH;
  return rocsparse_status_success;
}

// A value that names no operation stays invalid.
static inline cusparseOperation_t hipthru_detail_rocsparse_operation(rocsparse_operation op) {
  const unsigned int number = (unsigned int)op - rocsparse_operation_none;
  return (cusparseOperation_t)(number <= 2 ? number : 3);
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_HANDLE_H_
