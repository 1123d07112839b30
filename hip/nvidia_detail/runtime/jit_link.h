// Compiling and linking with the driver's own compiler.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_JIT_LINK_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_JIT_LINK_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/runtime/jit_types.h>

typedef CUlinkState hipLinkState_t;

static inline hipError_t hipthru_detail_check_jit_options(unsigned int count,
                                                          const hipJitOption* options,
                                                          void* const* values) {
  HIPTHRU_REQUIRE_((options && values) || count == 0, hipErrorInvalidValue);
  for (unsigned int i = 0; i < count; ++i) {
    HIPTHRU_REQUIRE_(
        options[i] != hipJitOptionIRtoISAOptExt && options[i] != hipJitOptionIRtoISAOptCountExt,
        hipErrorNotSupported);
    HIPTHRU_REQUIRE_((unsigned int)options[i] < hipJitOptionNumOptions, hipErrorInvalidValue);
    HIPTHRU_REQUIRE_(values[i] || !hipthru_detail_jit_option_is_pointer(options[i]),
                     hipErrorInvalidValue);
  }
  return hipSuccess;
}

// NVIDIA's linker reads neither LLVM's bitcode nor SPIR-V.
static inline hipError_t hipthru_detail_check_jit_input(hipJitInputType type) {
  HIPTHRU_REQUIRE_(type < hipJitInputLLVMBitcode || type > hipJitInputSpirv, hipErrorNotSupported);
  HIPTHRU_REQUIRE_((unsigned int)type < hipJitNumLegacyInputTypes, hipErrorInvalidValue);
  return hipSuccess;
}

static inline hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image,
                                             unsigned int option_count, hipJitOption* options,
                                             void** values) {
  HIPTHRU_REQUIRE_(module && image, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_check_jit_options(option_count, options, values));
  return HIPTHRU_DRIVER_(cuModuleLoadDataEx, 2010, module, image, option_count,
                         (CUjit_option*)options, values);
}

static inline hipError_t hipLinkCreate(unsigned int option_count, hipJitOption* options,
                                       void** values, hipLinkState_t* state) {
  HIPTHRU_REQUIRE_(state, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_check_jit_options(option_count, options, values));
  return HIPTHRU_DRIVER_(cuLinkCreate, 6050, option_count, (CUjit_option*)options, values, state);
}

static inline hipError_t hipLinkAddData(hipLinkState_t state, hipJitInputType type, void* data,
                                        size_t bytes, const char* name, unsigned int option_count,
                                        hipJitOption* options, void** values) {
  HIPTHRU_REQUIRE_(state && data && bytes > 0, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_check_jit_input(type));
  HIPTHRU_TRY_(hipthru_detail_check_jit_options(option_count, options, values));
  return HIPTHRU_DRIVER_(cuLinkAddData, 6050, state, (CUjitInputType)type, data, bytes, name,
                         option_count, (CUjit_option*)options, values);
}

static inline hipError_t hipLinkAddFile(hipLinkState_t state, hipJitInputType type,
                                        const char* path, unsigned int option_count,
                                        hipJitOption* options, void** values) {
  HIPTHRU_REQUIRE_(state && path, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_check_jit_input(type));
  HIPTHRU_TRY_(hipthru_detail_check_jit_options(option_count, options, values));
  return HIPTHRU_DRIVER_(cuLinkAddFile, 6050, state, (CUjitInputType)type, path, option_count,
                         (CUjit_option*)options, values);
}

// The image lasts as long as `state`.
static inline hipError_t hipLinkComplete(hipLinkState_t state, void** image, size_t* bytes) {
  HIPTHRU_REQUIRE_(state && image, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuLinkComplete, 5050, state, image, bytes);
}

static inline hipError_t hipLinkDestroy(hipLinkState_t state) {
  HIPTHRU_REQUIRE_(state, hipErrorInvalidValue);
  return hipthru_detail_released(HIPTHRU_DRIVER_(cuLinkDestroy, 5050, state));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_JIT_LINK_H_
