// Finding HIP's functions by name.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PROC_ADDRESS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PROC_ADDRESS_H_

#include <hip/nvidia_detail/runtime/function_list.h>
#include <string.h>

typedef enum hipDriverProcAddressQueryResult {
  HIP_GET_PROC_ADDRESS_SUCCESS = 0,
  HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1,
  HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2
} hipDriverProcAddressQueryResult;

#define HIP_GET_PROC_ADDRESS_DEFAULT 0x0
#define HIP_GET_PROC_ADDRESS_LEGACY_STREAM 0x1
#define HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM 0x2

#define hipDriverEntryPointQueryResult cudaDriverEntryPointQueryResult
typedef enum hipDriverEntryPointQueryResult hipDriverEntryPointQueryResult;
#define hipDriverEntryPointSuccess cudaDriverEntryPointSuccess
#define hipDriverEntryPointSymbolNotFound cudaDriverEntryPointSymbolNotFound
#define hipDriverEntryPointVersionNotSufficent cudaDriverEntryPointVersionNotSufficent

#define hipEnableDefault HIP_GET_PROC_ADDRESS_DEFAULT
#define hipEnableLegacyStream HIP_GET_PROC_ADDRESS_LEGACY_STREAM
#define hipEnablePerThreadDefaultStream HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM

static inline hipError_t hipGetProcAddress(
    const char* name, void** function, int version, uint64_t flags,
    hipDriverProcAddressQueryResult* result HIPTHRU_DEFAULT_(NULL));
static inline hipError_t hipGetDriverEntryPoint(
    const char* name, void** function, unsigned long long flags,
    hipDriverEntryPointQueryResult* result HIPTHRU_DEFAULT_(NULL));

static inline hipError_t hipGetDriverEntryPoint_spt(
    const char* name, void** function, unsigned long long flags,
    hipDriverEntryPointQueryResult* result HIPTHRU_DEFAULT_(NULL)) {
  return hipGetDriverEntryPoint(name, function, flags ? flags : hipEnablePerThreadDefaultStream,
                                result);
}

#define HIPTHRU_ENTRY_(name) {#name, (void*)name},
#define HIPTHRU_OVERLOADED_ENTRY_(name, Signature) {#name, (void*)(__typeof__(Signature)*)name},

// The function called `name` followed by `suffix`, or null.
static inline void* hipthru_detail_find_function(const char* name, const char* suffix) {
#if HIPTHRU_DEVICE_PASS_  // It compiles no host function, so it need not parse the table.
  (void)name, (void)suffix;
#else
  __extension__ static const struct {
    const char* name;
    void* function;
  } entries[] = {HIPTHRU_FUNCTIONS_(HIPTHRU_ENTRY_, HIPTHRU_OVERLOADED_ENTRY_)};
  const size_t length = strlen(name);
  for (size_t i = 0; i < sizeof entries / sizeof entries[0]; ++i) {
    if (strncmp(entries[i].name, name, length) == 0 &&
        strcmp(entries[i].name + length, suffix) == 0)
      return entries[i].function;
  }
#endif
  return NULL;
}

#undef HIPTHRU_ENTRY_
#undef HIPTHRU_OVERLOADED_ENTRY_

// `version` is 100 * major + minor. Before HIP 6 the device properties had another layout.
static inline hipError_t hipGetProcAddress(const char* name, void** function, int version,
                                           uint64_t flags,
                                           hipDriverProcAddressQueryResult* result) {
  HIPTHRU_REQUIRE_(name && function && flags <= hipEnablePerThreadDefaultStream,
                   hipErrorInvalidValue);
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
  // This file has only the per-thread forms.
  HIPTHRU_REQUIRE_(flags != hipEnableLegacyStream, hipErrorNotSupported);
#endif
  *function = version < 600 ? hipthru_detail_find_function(name, "R0000") : NULL;
  if (!*function && flags == hipEnablePerThreadDefaultStream)
    *function = hipthru_detail_find_function(name, "_spt");
  if (!*function) *function = hipthru_detail_find_function(name, "");
  if (result)
    *result = *function ? HIP_GET_PROC_ADDRESS_SUCCESS : HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
  HIPTHRU_REQUIRE_(*function, hipErrorInvalidValue);
  return hipSuccess;
}

static inline hipError_t hipGetDriverEntryPoint(const char* name, void** function,
                                                unsigned long long flags,
                                                hipDriverEntryPointQueryResult* result) {
  hipDriverProcAddressQueryResult found = HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
  const hipError_t status =
      hipGetProcAddress(name, function, 100 * HIP_VERSION_MAJOR + HIP_VERSION_MINOR, flags, &found);
  if (result) *result = (hipDriverEntryPointQueryResult)found;
  return status;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PROC_ADDRESS_H_
