// rocBLAS's handle, its modes, and its device memory.

#ifndef HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_HANDLE_H_
#define HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_HANDLE_H_

#include <rocblas/nvidia_detail/status.h>
#include <rocblas/nvidia_detail/types.h>

// On AMD it loads the kernels ahead of time. Creating a handle does that here.
static inline void rocblas_initialize(void) {}

HIPTHRU_DENSE_API_ rocblas_status rocblas_create_handle(rocblas_handle* handle) {
  cublasHandle_t created = NULL;
  if (!handle) return rocblas_status_invalid_handle;
  const cublasStatus_t status = cublasCreate_v2(&created);
  if (status == CUBLAS_STATUS_NOT_INITIALIZED) return rocblas_status_internal_error;  // No GPU.
  *handle = (rocblas_handle)created;
  return hipthru_detail_rocblas_status_of(status);
}

HIPTHRU_DENSE_API_ rocblas_status rocblas_destroy_handle(rocblas_handle handle) {
  hipthru_detail_forget_handle(handle);
  return hipthru_detail_rocblas_status_of(cublasDestroy_v2((cublasHandle_t)handle));
}

// `to_cuda` and `from_cuda` convert `value` and `cuda_value`.
#define HIPTHRU_PROPERTY_(T, set, get, Cuda, cuda_set, cuda_get, is_valid, to_cuda, from_cuda)  \
  HIPTHRU_DENSE_API_ rocblas_status set(rocblas_handle handle, T value) {                       \
    if (handle && !(is_valid)) return rocblas_status_invalid_value;                             \
    return hipthru_detail_rocblas_status_of(cuda_set((cublasHandle_t)handle, (Cuda)(to_cuda))); \
  }                                                                                             \
  HIPTHRU_DENSE_API_ rocblas_status get(rocblas_handle handle, T* value) {                      \
    Cuda cuda_value = (Cuda)0;                                                                  \
    if (!handle) return rocblas_status_invalid_handle;                                          \
    if (!value) return rocblas_status_invalid_pointer;                                          \
    const cublasStatus_t status = cuda_get((cublasHandle_t)handle, &cuda_value);                \
    *value = (T)(from_cuda);                                                                    \
    return hipthru_detail_rocblas_status_of(status);                                            \
  }
HIPTHRU_PROPERTY_(hipStream_t, rocblas_set_stream, rocblas_get_stream, cudaStream_t,
                  cublasSetStream_v2, cublasGetStream_v2, 1, value, cuda_value)
HIPTHRU_PROPERTY_(rocblas_pointer_mode, rocblas_set_pointer_mode, rocblas_get_pointer_mode,
                  cublasPointerMode_t, cublasSetPointerMode_v2, cublasGetPointerMode_v2,
                  (unsigned)value <= 1, value, cuda_value)
HIPTHRU_PROPERTY_(rocblas_atomics_mode, rocblas_set_atomics_mode, rocblas_get_atomics_mode,
                  cublasAtomicsMode_t, cublasSetAtomicsMode, cublasGetAtomicsMode,
                  (unsigned)value <= 1, value, cuda_value)
HIPTHRU_PROPERTY_(rocblas_math_mode, rocblas_set_math_mode, rocblas_get_math_mode, cublasMath_t,
                  cublasSetMathMode, cublasGetMathMode, (unsigned)value <= 1,
                  value ? CUBLAS_TF32_TENSOR_OP_MATH : CUBLAS_DEFAULT_MATH,
                  cuda_value == CUBLAS_TF32_TENSOR_OP_MATH)
#undef HIPTHRU_PROPERTY_

static inline rocblas_pointer_mode rocblas_pointer_to_mode(void* pointer) {
  struct cudaPointerAttributes attributes;
  return cudaPointerGetAttributes(&attributes, pointer) == cudaSuccess &&
                 attributes.devicePointer == pointer && pointer
             ? rocblas_pointer_mode_device
             : rocblas_pointer_mode_host;
}

// The handle manages its own memory, so it needs none from the program and uses none that it is
// given. Between the start and the end of a size query, routines check their sizes and do no more.
static inline rocblas_status hipthru_detail_set_size_query(rocblas_handle handle, int is_on) {
  if (!handle) return rocblas_status_invalid_handle;
  hipthru_detail_dense_state* state = hipthru_detail_state_of(handle);
  if (!state) return rocblas_status_memory_error;
  if (state->is_size_query == is_on) return rocblas_status_size_query_mismatch;
  state->is_size_query = is_on;
  __atomic_fetch_add(&hipthru_detail_dense_size_queries, is_on ? 1 : -1, __ATOMIC_RELAXED);
  return rocblas_status_success;
}

HIPTHRU_DENSE_API_ rocblas_status rocblas_start_device_memory_size_query(rocblas_handle handle) {
  return hipthru_detail_set_size_query(handle, 1);
}

HIPTHRU_DENSE_API_ rocblas_status rocblas_stop_device_memory_size_query(rocblas_handle handle,
                                                                        size_t* size) {
  if (handle && !size) return rocblas_status_invalid_pointer;
  if (handle) *size = 0;
  return hipthru_detail_set_size_query(handle, 0);
}

static inline bool rocblas_is_device_memory_size_query(rocblas_handle handle) {
  return handle && hipthru_detail_in_size_query(handle);
}

static inline bool rocblas_is_managing_device_memory(rocblas_handle handle) {
  return handle != NULL;
}

// The memory that the handle keeps for routines that cuBLAS and cuSOLVER do not do alone.
HIPTHRU_DENSE_API_ rocblas_status rocblas_get_device_memory_size(rocblas_handle handle,
                                                                 size_t* size) {
  if (!handle) return rocblas_status_invalid_handle;
  if (!size) return rocblas_status_invalid_pointer;
  const hipthru_detail_dense_state* state = hipthru_detail_state_of(handle);
  if (!state) return rocblas_status_memory_error;
  *size = 0;
  for (const struct hipthru_detail_block* block = state->blocks; block; block = block->next) {
    *size += block->size;
  }
  return rocblas_status_success;
}

HIPTHRU_DENSE_API_ rocblas_status rocblas_set_device_memory_size(rocblas_handle handle,
                                                                 size_t size) {
  (void)size;
  return handle ? rocblas_status_success : rocblas_status_invalid_handle;
}

HIPTHRU_DENSE_API_ rocblas_status rocblas_set_workspace(rocblas_handle handle, void* address,
                                                        size_t size) {
  (void)address;
  return rocblas_set_device_memory_size(handle, size);
}

// Defines a library's two functions that give its version as text.
#define HIPTHRU_ROC_VERSION_(get, get_size, major, minor, patch) \
  HIPTHRU_ROC_VERSION_TEXT_(get, get_size, major, minor, patch)
#define HIPTHRU_ROC_VERSION_TEXT_(get, get_size, major, minor, patch)  \
  HIPTHRU_DENSE_API_ rocblas_status get_size(size_t* length) {         \
    if (!length) return rocblas_status_invalid_pointer;                \
    *length = sizeof(#major "." #minor "." #patch);                    \
    return rocblas_status_success;                                     \
  }                                                                    \
  HIPTHRU_DENSE_API_ rocblas_status get(char* buffer, size_t length) { \
    const char text[] = #major "." #minor "." #patch;                  \
    if (!buffer) return rocblas_status_invalid_pointer;                \
    if (length < sizeof text) return rocblas_status_invalid_size;      \
    __builtin_memcpy(buffer, text, sizeof text);                       \
    return rocblas_status_success;                                     \
  }
HIPTHRU_ROC_VERSION_(rocblas_get_version_string, rocblas_get_version_string_size,
                     ROCBLAS_VERSION_MAJOR, ROCBLAS_VERSION_MINOR, ROCBLAS_VERSION_PATCH)

#endif  // HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_HANDLE_H_
