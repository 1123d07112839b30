// The current device's limits, and its cache and shared memory settings.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_CONFIG_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_CONFIG_H_

#include <hip/nvidia_detail/base/driver_call.h>

// Our own, because hipLimitRange is a real limit's number in CUDA.
typedef enum hipLimit_t HIPTHRU_ANY_INT_ {
  hipLimitStackSize = cudaLimitStackSize,
  hipLimitPrintfFifoSize = cudaLimitPrintfFifoSize,
  hipLimitMallocHeapSize = cudaLimitMallocHeapSize,
  hipLimitRange,
  // AMD's scratch memory has no counterpart, so these are unsupported limits.
  hipExtLimitScratchMin = 0x1000,
  hipExtLimitScratchMax,
  hipExtLimitScratchCurrent
} hipLimit_t;

#define hipFuncCache_t cudaFuncCache
typedef enum hipFuncCache_t hipFuncCache_t;
#define hipFuncCachePreferNone cudaFuncCachePreferNone
#define hipFuncCachePreferShared cudaFuncCachePreferShared
#define hipFuncCachePreferL1 cudaFuncCachePreferL1
#define hipFuncCachePreferEqual cudaFuncCachePreferEqual

// Our own, and served by the driver API, because the runtime's are deprecated and would warn.
typedef enum hipSharedMemConfig HIPTHRU_ANY_INT_ {
  hipSharedMemBankSizeDefault = CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE,
  hipSharedMemBankSizeFourByte = CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE,
  hipSharedMemBankSizeEightByte = CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE
} hipSharedMemConfig;

static inline hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit) {
  HIPTHRU_REQUIRE_((unsigned int)limit < hipLimitRange, hipErrorUnsupportedLimit);
  return (hipError_t)cudaDeviceGetLimit(value, (enum cudaLimit)limit);
}

static inline hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  HIPTHRU_REQUIRE_((unsigned int)limit < hipLimitRange, hipErrorUnsupportedLimit);
  return (hipError_t)cudaDeviceSetLimit((enum cudaLimit)limit, value);
}

static inline hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* config) {
  return (hipError_t)cudaDeviceGetCacheConfig(config);
}

static inline hipError_t hipDeviceSetCacheConfig(hipFuncCache_t config) {
  return (hipError_t)cudaDeviceSetCacheConfig(config);
}

static inline hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* config) {
  HIPTHRU_REQUIRE_(config, hipErrorInvalidValue);
  CUsharedconfig native = CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE;
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuCtxGetSharedMemConfig, 4020, &native));
  *config = (hipSharedMemConfig)native;
  return hipSuccess;
}

static inline hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  HIPTHRU_REQUIRE_((unsigned int)config <= hipSharedMemBankSizeEightByte, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuCtxSetSharedMemConfig, 4020, (CUsharedconfig)config);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_CONFIG_H_
