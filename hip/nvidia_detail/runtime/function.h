// A kernel's attributes, and the settings that can be made for it.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_FUNCTION_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_FUNCTION_H_

#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/runtime/device_config.h>
#include <hip/nvidia_detail/runtime/module_fallback.h>

#define hipFuncAttributes cudaFuncAttributes
typedef struct hipFuncAttributes hipFuncAttributes;

#define hipFuncAttribute cudaFuncAttribute
typedef enum hipFuncAttribute hipFuncAttribute;
#define hipFuncAttributeMaxDynamicSharedMemorySize cudaFuncAttributeMaxDynamicSharedMemorySize
#define hipFuncAttributePreferredSharedMemoryCarveout cudaFuncAttributePreferredSharedMemoryCarveout
#define hipFuncAttributeMax cudaFuncAttributeMax

#define hipFunction_attribute CUfunction_attribute_enum
typedef enum hipFunction_attribute hipFunction_attribute;
#define HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK
#define HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES
#define HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES
#define HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES
#define HIP_FUNC_ATTRIBUTE_NUM_REGS CU_FUNC_ATTRIBUTE_NUM_REGS
#define HIP_FUNC_ATTRIBUTE_PTX_VERSION CU_FUNC_ATTRIBUTE_PTX_VERSION
#define HIP_FUNC_ATTRIBUTE_BINARY_VERSION CU_FUNC_ATTRIBUTE_BINARY_VERSION
#define HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA CU_FUNC_ATTRIBUTE_CACHE_MODE_CA
#define HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES \
  CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
#define HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT \
  CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT
#define HIP_FUNC_ATTRIBUTE_MAX CU_FUNC_ATTRIBUTE_MAX

static inline hipError_t hipGetFuncBySymbol(hipFunction_t* function, const void* kernel) {
  HIPTHRU_REQUIRE_(function, hipErrorInvalidValue);
  return (hipError_t)cudaGetFuncBySymbol(function, kernel);
}

static inline hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel) {
  return (hipError_t)cudaFuncGetAttributes(attributes, kernel);
}

static inline hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attribute,
                                             hipFunction_t function) {
  return HIPTHRU_DRIVER_(cuFuncGetAttribute, 2020, value, attribute, function);
}

static inline hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute,
                                             int value) {
  HIPTHRU_RETURN_FOR_OWN_KERNEL_(kernel, cudaFuncSetAttribute(kernel, attribute, value));
  // The driver has the same numbers for the attributes.
  return HIPTHRU_DRIVER_(cuFuncSetAttribute, 9000, (hipFunction_t)hipthru_detail_writable(kernel),
                         (hipFunction_attribute)attribute, value);
}

static inline hipError_t hipFuncSetCacheConfig(const void* kernel, hipFuncCache_t config) {
  return (hipError_t)cudaFuncSetCacheConfig(kernel, config);
}

static inline hipError_t hipFuncSetSharedMemConfig(const void* kernel, hipSharedMemConfig config) {
  HIPTHRU_REQUIRE_((unsigned int)config <= hipSharedMemBankSizeEightByte, hipErrorInvalidValue);
  hipFunction_t function = NULL;
  HIPTHRU_TRY_(hipGetFuncBySymbol(&function, kernel));
  return HIPTHRU_DRIVER_(cuFuncSetSharedMemConfig, 4020, function, (CUsharedconfig)config);
}

#ifdef __cplusplus

template <typename... Parameters>
static inline hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes,
                                              void (*kernel)(Parameters...)) {
  return hipFuncGetAttributes(attributes, (const void*)kernel);
}

template <typename... Parameters>
static inline hipError_t hipFuncSetAttribute(void (*kernel)(Parameters...),
                                             hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute((const void*)kernel, attribute, value);
}

template <typename... Parameters>
static inline hipError_t hipFuncSetCacheConfig(void (*kernel)(Parameters...),
                                               hipFuncCache_t config) {
  return hipFuncSetCacheConfig((const void*)kernel, config);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_FUNCTION_H_
