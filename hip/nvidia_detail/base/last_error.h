// The per-thread last error.
//
// The CUDA runtime records its own failures, `<<<>>>` among them, so a plain forward has nothing to
// do. Failures of the driver API and of our own checks are recorded here, and the two are merged
// when read. A later success erases neither.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_LAST_ERROR_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_LAST_ERROR_H_

#include <hip/nvidia_detail/base/error_codes.h>

struct hipthru_detail_error_record {
  hipError_t error;
  // What CUDA went on reporting after being cleared: a sticky error, or a failure to start.
  cudaError_t standing;
};

HIPTHRU_SINGLE_ __thread struct hipthru_detail_error_record hipthru_detail_last_error;

// CUDA's record is cleared, so that whatever it holds later is known to be the newer of the two.
HIPTHRU_COLD_ static void hipthru_detail_store_error(hipError_t error) {
  (void)cudaGetLastError();
  hipthru_detail_last_error.standing = cudaPeekAtLastError();
  hipthru_detail_last_error.error = error;
}

// Records `error` as this thread's last, and returns it. It is inline so that the compiler sees
// that a failure is not a success, and does not warn of outputs left unwritten.
__attribute__((always_inline)) static inline hipError_t hipthru_detail_fail(hipError_t error) {
  hipthru_detail_store_error(error);
  return error;
}

// These two are kept short, because every program parses hundreds of their expansions.

// Fails the calling function with `error` unless `condition` holds.
#define HIPTHRU_REQUIRE_(condition, error) \
  if (!(condition)) return hipthru_detail_fail(error)

// Returns from the calling function if `call`, a HIP or CUDA runtime call, has failed.
#if HIPTHRU_DEVICE_PASS_
#define HIPTHRU_TRY_(call) (void)(call)  // This pass compiles no host function.
#else
#define HIPTHRU_TRY_(call)                                 \
  do {                                                     \
    const int hipthru_status = (call);                     \
    if (hipthru_status) return (hipError_t)hipthru_status; \
  } while (0)
#endif

// CUDA shuts down in an exit handler, before the static objects that were constructed before its
// first call. It has then released everything, so their destructors' frees have nothing left to do.
// Starting CUDA earlier would mend the order, but a child of fork could not use it.
static inline hipError_t hipthru_detail_released(int status) {
  if (HIPTHRU_UNLIKELY_(status == hipErrorDeinitialized)) return hipthru_detail_fail(hipSuccess);
  return (hipError_t)status;
}

static inline hipError_t hipthru_detail_newer_error(cudaError_t cuda) {
  const struct hipthru_detail_error_record ours = hipthru_detail_last_error;
  return cuda == cudaSuccess || cuda == ours.standing ? ours.error : (hipError_t)cuda;
}

static inline hipError_t hipPeekAtLastError(void) {
  if (HIPTHRU_UNLIKELY_(hipthru_detail_last_error.error != hipSuccess)) {
    return hipthru_detail_newer_error(cudaPeekAtLastError());
  }
  return (hipError_t)cudaPeekAtLastError();
}

static inline hipError_t hipGetLastError(void) {
  if (HIPTHRU_UNLIKELY_(hipthru_detail_last_error.error != hipSuccess)) {
    const hipError_t error = hipthru_detail_newer_error(cudaGetLastError());
    hipthru_detail_last_error.error = hipSuccess;
    return error;
  }
  return (hipError_t)cudaGetLastError();
}

static inline hipError_t hipExtGetLastError(void) { return hipGetLastError(); }

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_LAST_ERROR_H_
