// The options and inputs of the driver's compiler and linker, for modules, hipLink* and hiprtc.
//
// hipJitOption and hipJitInputType hold CUDA's numbers and convert by a cast, also as arrays. They
// are enums of their own because AMD adds values, which the driver does not know.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_JIT_TYPES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_JIT_TYPES_H_

#include <hip/nvidia_detail/base/config.h>
#include <hip/nvidia_detail/base/cuda_driver.h>

typedef enum hipJitOption HIPTHRU_ANY_INT_ {
  hipJitOptionMaxRegisters = CU_JIT_MAX_REGISTERS,
  hipJitOptionThreadsPerBlock = CU_JIT_THREADS_PER_BLOCK,
  hipJitOptionWallTime = CU_JIT_WALL_TIME,
  hipJitOptionInfoLogBuffer = CU_JIT_INFO_LOG_BUFFER,
  hipJitOptionInfoLogBufferSizeBytes = CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES,
  hipJitOptionErrorLogBuffer = CU_JIT_ERROR_LOG_BUFFER,
  hipJitOptionErrorLogBufferSizeBytes = CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
  hipJitOptionOptimizationLevel = CU_JIT_OPTIMIZATION_LEVEL,
  hipJitOptionTargetFromContext = CU_JIT_TARGET_FROM_CUCONTEXT,
  hipJitOptionTarget = CU_JIT_TARGET,
  hipJitOptionFallbackStrategy = CU_JIT_FALLBACK_STRATEGY,
  hipJitOptionGenerateDebugInfo = CU_JIT_GENERATE_DEBUG_INFO,
  hipJitOptionLogVerbose = CU_JIT_LOG_VERBOSE,
  hipJitOptionGenerateLineInfo = CU_JIT_GENERATE_LINE_INFO,
  hipJitOptionCacheMode = CU_JIT_CACHE_MODE,
  hipJitOptionSm3xOpt = CU_JIT_NEW_SM3X_OPT,
  hipJitOptionFastCompile = CU_JIT_FAST_COMPILE,
  hipJitOptionGlobalSymbolNames = CU_JIT_GLOBAL_SYMBOL_NAMES,
  hipJitOptionGlobalSymbolAddresses = CU_JIT_GLOBAL_SYMBOL_ADDRESSES,
  hipJitOptionGlobalSymbolCount = CU_JIT_GLOBAL_SYMBOL_COUNT,
  hipJitOptionLto = CU_JIT_LTO,
  hipJitOptionFtz = CU_JIT_FTZ,
  hipJitOptionPrecDiv = CU_JIT_PREC_DIV,
  hipJitOptionPrecSqrt = CU_JIT_PREC_SQRT,
  hipJitOptionFma = CU_JIT_FMA,
  hipJitOptionPositionIndependentCode = CU_JIT_POSITION_INDEPENDENT_CODE,
  hipJitOptionMinCTAPerSM = CU_JIT_MIN_CTA_PER_SM,
  hipJitOptionMaxThreadsPerBlock = CU_JIT_MAX_THREADS_PER_BLOCK,
  hipJitOptionOverrideDirectiveValues = CU_JIT_OVERRIDE_DIRECTIVE_VALUES,
  hipJitOptionNumOptions = CU_JIT_NUM_OPTIONS,
  // AMD's alone: a list of flags for LLVM, and its length.
  hipJitOptionIRtoISAOptExt = 10000,
  hipJitOptionIRtoISAOptCountExt = 10001
} hipJitOption;

// The value of any other option is a number in the place of a pointer.
static inline int hipthru_detail_jit_option_is_pointer(hipJitOption option) {
  return option == hipJitOptionInfoLogBuffer || option == hipJitOptionErrorLogBuffer ||
         option == hipJitOptionGlobalSymbolNames || option == hipJitOptionGlobalSymbolAddresses;
}

typedef enum hipJitInputType HIPTHRU_ANY_INT_ {
  hipJitInputCubin = CU_JIT_INPUT_CUBIN,
  hipJitInputPtx = CU_JIT_INPUT_PTX,
  hipJitInputFatBinary = CU_JIT_INPUT_FATBINARY,
  hipJitInputObject = CU_JIT_INPUT_OBJECT,
  hipJitInputLibrary = CU_JIT_INPUT_LIBRARY,
  hipJitInputNvvm = CU_JIT_INPUT_NVVM,
  hipJitNumLegacyInputTypes = CU_JIT_NUM_INPUT_TYPES,
  // AMD's alone. What hiprtcGetBitcode gives here is PTX, or a relocatable cubin.
  hipJitInputLLVMBitcode = 100,
  hipJitInputLLVMBundledBitcode = 101,
  hipJitInputLLVMArchivesOfBundledBitcode = 102,
  hipJitInputSpirv = 103,
  hipJitNumInputTypes = 10
} hipJitInputType;

#define hipJitCacheMode CUjit_cacheMode_enum
typedef enum hipJitCacheMode hipJitCacheMode;
#define hipJitCacheOptionNone CU_JIT_CACHE_OPTION_NONE
#define hipJitCacheOptionCG CU_JIT_CACHE_OPTION_CG
#define hipJitCacheOptionCA CU_JIT_CACHE_OPTION_CA

#define hipJitFallback CUjit_fallback_enum
typedef enum hipJitFallback hipJitFallback;
#define hipJitPreferPTX CU_PREFER_PTX
#define hipJitPreferBinary CU_PREFER_BINARY

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_JIT_TYPES_H_
