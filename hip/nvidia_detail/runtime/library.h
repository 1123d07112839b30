// Libraries: code that is loaded once for all contexts. hipLaunchKernel takes their kernels.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LIBRARY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LIBRARY_H_

#include <hip/nvidia_detail/runtime/jit_link.h>
#include <hip/nvidia_detail/runtime/shared_memory.h>

typedef CUlibrary hipLibrary_t;
typedef CUkernel hipKernel_t;

#define hipLibraryOption_e CUlibraryOption_enum
typedef enum hipLibraryOption_e hipLibraryOption;
#define hipLibraryHostUniversalFunctionAndDataTable \
  CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE
#define hipLibraryBinaryIsPreserved CU_LIBRARY_BINARY_IS_PRESERVED

static inline hipError_t hipLibraryLoadData(hipLibrary_t* library, const void* image,
                                            hipJitOption* options, void** values,
                                            unsigned int option_count,
                                            hipLibraryOption* library_options,
                                            void** library_values,
                                            unsigned int library_option_count) {
  HIPTHRU_REQUIRE_(
      library && image && ((library_options && library_values) || library_option_count == 0),
      hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_check_jit_options(option_count, options, values));
  return HIPTHRU_DRIVER_(cuLibraryLoadData, 12000, library, image, (CUjit_option*)options, values,
                         option_count, library_options, library_values, library_option_count);
}

static inline hipError_t hipLibraryLoadFromFile(hipLibrary_t* library, const char* path,
                                                hipJitOption* options, void** values,
                                                unsigned int option_count,
                                                hipLibraryOption* library_options,
                                                void** library_values,
                                                unsigned int library_option_count) {
  HIPTHRU_REQUIRE_(
      library && path && ((library_options && library_values) || library_option_count == 0),
      hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_check_jit_options(option_count, options, values));
  return HIPTHRU_DRIVER_(cuLibraryLoadFromFile, 12000, library, path, (CUjit_option*)options,
                         values, option_count, library_options, library_values,
                         library_option_count);
}

static inline hipError_t hipLibraryUnload(hipLibrary_t library) {
  HIPTHRU_REQUIRE_(library, hipErrorInvalidValue);
  hipthru_detail_forget_room();
  return hipthru_detail_released(HIPTHRU_DRIVER_(cuLibraryUnload, 12000, library));
}

static inline hipError_t hipLibraryGetKernel(hipKernel_t* kernel, hipLibrary_t library,
                                             const char* name) {
  HIPTHRU_REQUIRE_(kernel && library && name, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuLibraryGetKernel, 12000, kernel, library, name);
}

static inline hipError_t hipLibraryGetKernelCount(unsigned int* count, hipLibrary_t library) {
  HIPTHRU_REQUIRE_(count && library, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuLibraryGetKernelCount, 12040, count, library);
}

static inline hipError_t hipLibraryEnumerateKernels(hipKernel_t* kernels, unsigned int count,
                                                    hipLibrary_t library) {
  HIPTHRU_REQUIRE_(kernels && library, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuLibraryEnumerateKernels, 12040, kernels, count, library);
}

static inline hipError_t hipKernelGetLibrary(hipLibrary_t* library, hipKernel_t kernel) {
  HIPTHRU_REQUIRE_(library && kernel, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuKernelGetLibrary, 12050, library, kernel);
}

static inline hipError_t hipKernelGetName(const char** name, hipKernel_t kernel) {
  HIPTHRU_REQUIRE_(name && kernel, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuKernelGetName, 12030, name, kernel);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LIBRARY_H_
