// Calls into the CUDA driver API without linking libcuda.
//
//   return HIPTHRU_DRIVER_(cuMemsetD8, 3020, address, value, count);
//
// The number pins the signature: it is that of a PFN_ typedef in cudaTypedefs.h. The function is
// looked up once, through the runtime. If the call fails for want of a context, the runtime sets
// one up and the call is made again, so the usual path pays for no check. The arguments may
// therefore be evaluated twice.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_DRIVER_CALL_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_DRIVER_CALL_H_

#include <hip/nvidia_detail/base/cuda_driver.h>
#include <hip/nvidia_detail/base/environment.h>
#include <hip/nvidia_detail/base/last_error.h>

// The driver offers its per-thread default stream variants only to those who ask for this version
// or a later one. No signature that we pin changed between its own version and this.
#define HIPTHRU_FIRST_PER_THREAD_VERSION_ 7000U

// A call in progress. It is to be made as long as it has a function.
struct hipthru_detail_call {
  void* function;
  hipError_t status;
  int repeated;
};

// Stores the driver's function `name` in `*slot`.
HIPTHRU_COLD_ static hipError_t hipthru_detail_resolve(void** slot, const char* name,
                                                       unsigned int version) {
  void* function = NULL;
  enum cudaDriverEntryPointQueryResult found = cudaDriverEntryPointSymbolNotFound;
  hipthru_detail_before_first_call();
  if (version < HIPTHRU_FIRST_PER_THREAD_VERSION_) version = HIPTHRU_FIRST_PER_THREAD_VERSION_;
  HIPTHRU_TRY_(
      cudaGetDriverEntryPointByVersion(name, &function, version, cudaEnableDefault, &found));
  if (found != cudaDriverEntryPointSuccess || !function) return hipErrorInsufficientDriver;
  __atomic_store_n(slot, function, __ATOMIC_RELEASE);
  return hipSuccess;
}

static inline struct hipthru_detail_call hipthru_detail_begin(void** slot, const char* name,
                                                              unsigned int version) {
  struct hipthru_detail_call call = {__atomic_load_n(slot, __ATOMIC_ACQUIRE), hipSuccess, 0};
  if (!call.function) {
    call.status = hipthru_detail_resolve(slot, name, version);
    call.function = __atomic_load_n(slot, __ATOMIC_ACQUIRE);
  }
  return call;
}

// Makes sure that this thread has a live context. Any runtime call that needs one binds the current
// device's primary context and leaves alone one that the user pushed. This one is also legal during
// stream capture, which the customary cudaFree(0) is not.
static inline hipError_t hipthru_detail_bind_context(void) {
  int least = 0;
  int greatest = 0;
  return (hipError_t)cudaDeviceGetStreamPriorityRange(&least, &greatest);
}

static inline void hipthru_detail_end(struct hipthru_detail_call* call, CUresult result) {
  call->status = (hipError_t)result;
  if (HIPTHRU_UNLIKELY_(result == CUDA_ERROR_NOT_INITIALIZED ||
                        result == CUDA_ERROR_INVALID_CONTEXT ||
                        result == CUDA_ERROR_CONTEXT_IS_DESTROYED) &&
      !call->repeated) {
    call->repeated = 1;
    call->status = hipthru_detail_bind_context();
    if (call->status == hipSuccess) return;
  }
  call->function = NULL;
}

static inline hipError_t hipthru_detail_record(hipError_t status) {
  return status != hipSuccess ? hipthru_detail_fail(status) : hipSuccess;
}

#if HIPTHRU_DEVICE_PASS_
// This pass parses host functions but compiles none, so the arguments need only be mentioned.
hipError_t hipthru_detail_host_only(...);
#define HIPTHRU_DRIVER_CALL_(Signature, name, version, ...) hipthru_detail_host_only(__VA_ARGS__)
#else
// cuda.h renames many functions by macro, so the name is pasted and quoted before it can expand.
// Every program parses each expansion, so all that can be is in the functions above.
#define HIPTHRU_DRIVER_CALL_(Signature, name, version, ...)                                       \
  __extension__({                                                                                 \
    static void* hipthru_slot;                                                                    \
    struct hipthru_detail_call hipthru_call = hipthru_detail_begin(&hipthru_slot, name, version); \
    while (hipthru_call.function)                                                                 \
      hipthru_detail_end(&hipthru_call, ((Signature)hipthru_call.function)(__VA_ARGS__));         \
    hipthru_call.status;                                                                          \
  })
#endif

// Yields the call's hipError_t, and records a failure as the last error.
#define HIPTHRU_DRIVER_(name, version, ...) \
  hipthru_detail_record(HIPTHRU_DRIVER_CALL_(PFN_##name##_v##version, #name, version, __VA_ARGS__))

// The same, for a call whose failure is no error of the caller's: it is not recorded.
#define HIPTHRU_DRIVER_PROBE_(name, version, ...) \
  HIPTHRU_DRIVER_CALL_(PFN_##name##_v##version, #name, version, __VA_ARGS__)

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_DRIVER_CALL_H_
