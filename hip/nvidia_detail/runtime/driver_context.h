// Contexts, and each device's primary context.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DRIVER_CONTEXT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DRIVER_CONTEXT_H_

#include <hip/nvidia_detail/runtime/device.h>
#include <hip/nvidia_detail/runtime/device_config.h>

// HIPTHRU_DRIVER_ answers a missing context by making one current, which would change the very
// state that these functions are about. This only initialises the driver.
#define HIPTHRU_DRIVER_AS_IS_(name, version, ...)                                                  \
  __extension__({                                                                                  \
    static void* hipthru_slot;                                                                     \
    struct hipthru_detail_call hipthru_call = hipthru_detail_begin(&hipthru_slot, #name, version); \
    if (hipthru_call.function) hipthru_call.status = hipInit(0);                                   \
    if (hipthru_call.status == hipSuccess)                                                         \
      hipthru_call.status =                                                                        \
          (hipError_t)((PFN_##name##_v##version)hipthru_call.function)(__VA_ARGS__);               \
    hipthru_detail_record(hipthru_call.status);                                                    \
  })

static inline hipError_t hipCtxCreate(hipCtx_t* context, unsigned int flags, hipDevice_t device) {
  HIPTHRU_REQUIRE_(context, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_AS_IS_(cuCtxCreate, 3020, context, flags, device);
}

static inline hipError_t hipCtxDestroy(hipCtx_t context) {
  HIPTHRU_REQUIRE_(context, hipErrorInvalidValue);
  return hipthru_detail_released(HIPTHRU_DRIVER_AS_IS_(cuCtxDestroy, 4000, context));
}

static inline hipError_t hipCtxPushCurrent(hipCtx_t context) {
  return HIPTHRU_DRIVER_AS_IS_(cuCtxPushCurrent, 4000, context);
}

// `context` may be null.
static inline hipError_t hipCtxPopCurrent(hipCtx_t* context) {
  return HIPTHRU_DRIVER_AS_IS_(cuCtxPopCurrent, 4000, context);
}

static inline hipError_t hipCtxSetCurrent(hipCtx_t context) {
  return HIPTHRU_DRIVER_AS_IS_(cuCtxSetCurrent, 4000, context);
}

// As on AMD, a thread that has chosen no context has that of its device.
static inline hipError_t hipCtxGetCurrent(hipCtx_t* context) {
  HIPTHRU_REQUIRE_(context, hipErrorInvalidValue);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuCtxGetCurrent, 4000, context));
  if (*context) return hipSuccess;
  HIPTHRU_TRY_(hipthru_detail_bind_context());
  return HIPTHRU_DRIVER_(cuCtxGetCurrent, 4000, context);
}

static inline hipError_t hipCtxGetDevice(hipDevice_t* device) {
  HIPTHRU_REQUIRE_(device, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuCtxGetDevice, 2000, device);
}

static inline hipError_t hipCtxGetFlags(unsigned int* flags) {
  HIPTHRU_REQUIRE_(flags, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuCtxGetFlags, 7000, flags);
}

static inline hipError_t hipCtxGetApiVersion(hipCtx_t context, unsigned int* version) {
  HIPTHRU_REQUIRE_(version, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuCtxGetApiVersion, 3020, context, version);
}

// The runtime acts on the current context, whoever made it.
static inline hipError_t hipCtxSynchronize(void) { return hipDeviceSynchronize(); }

static inline hipError_t hipCtxGetCacheConfig(hipFuncCache_t* config) {
  return hipDeviceGetCacheConfig(config);
}

static inline hipError_t hipCtxSetCacheConfig(hipFuncCache_t config) {
  return hipDeviceSetCacheConfig(config);
}

static inline hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig* config) {
  return hipDeviceGetSharedMemConfig(config);
}

static inline hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig config) {
  return hipDeviceSetSharedMemConfig(config);
}

static inline hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* context, hipDevice_t device) {
  HIPTHRU_REQUIRE_(context, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_AS_IS_(cuDevicePrimaryCtxRetain, 7000, context, device);
}

static inline hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) {
  return hipthru_detail_released(HIPTHRU_DRIVER_AS_IS_(cuDevicePrimaryCtxRelease, 11000, device));
}

static inline hipError_t hipDevicePrimaryCtxReset(hipDevice_t device) {
  return hipthru_detail_released(HIPTHRU_DRIVER_AS_IS_(cuDevicePrimaryCtxReset, 11000, device));
}

static inline hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned int flags) {
  return HIPTHRU_DRIVER_AS_IS_(cuDevicePrimaryCtxSetFlags, 11000, device, flags);
}

static inline hipError_t hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned int* flags,
                                                     int* active) {
  HIPTHRU_REQUIRE_(flags && active, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_AS_IS_(cuDevicePrimaryCtxGetState, 7000, device, flags, active);
}

#undef HIPTHRU_DRIVER_AS_IS_

#ifdef __cplusplus

// The signature before HIP 7. A template, so that a null pointer is not ambiguous.
template <typename IntType>
static inline hipError_t hipCtxGetApiVersion(hipCtx_t context, IntType* version) {
  return hipCtxGetApiVersion(context, reinterpret_cast<unsigned int*>(static_cast<int*>(version)));
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DRIVER_CONTEXT_H_
