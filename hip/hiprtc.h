// Compiling and linking kernels at run time. It is valid C99 and C++11. Link with -lhiprtc.

#ifndef HIPTHRU_HIP_HIPRTC_H_
#define HIPTHRU_HIP_HIPRTC_H_

#include <hip/nvidia_detail/rtc/rtc_jit_names.h>
#include <stdlib.h>

// Up to HIPRTC_ERROR_INTERNAL_ERROR these are NVRTC's numbers, as they are AMD's.
typedef enum hiprtcResult HIPTHRU_ANY_INT_ {
  HIPRTC_SUCCESS = 0,
  HIPRTC_ERROR_OUT_OF_MEMORY = 1,
  HIPRTC_ERROR_PROGRAM_CREATION_FAILURE = 2,
  HIPRTC_ERROR_INVALID_INPUT = 3,
  HIPRTC_ERROR_INVALID_PROGRAM = 4,
  HIPRTC_ERROR_INVALID_OPTION = 5,
  HIPRTC_ERROR_COMPILATION = 6,
  HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE = 7,
  HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION = 8,
  HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION = 9,
  HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID = 10,
  HIPRTC_ERROR_INTERNAL_ERROR = 11,
  HIPRTC_ERROR_LINKING = 100
} hiprtcResult;

typedef struct _hiprtcProgram* hiprtcProgram;
typedef struct ihiprtcLinkState* hiprtcLinkState;

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// The name of the constant.
const char* hiprtcGetErrorString(hiprtcResult result);

// NVRTC's version.
hiprtcResult hiprtcVersion(int* major, int* minor);

// Copies all the texts. `name` is for the log, and may be null.
hiprtcResult hiprtcCreateProgram(hiprtcProgram* program, const char* source, const char* name,
                                 int header_count, const char* const* headers,
                                 const char* const* include_names);
hiprtcResult hiprtcDestroyProgram(hiprtcProgram* program);

// Takes AMD's options and NVRTC's.
hiprtcResult hiprtcCompileProgram(hiprtcProgram program, int option_count,
                                  const char* const* options);

// The size counts the final NUL, except that an empty log has size 0 and writes nothing.
hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram program, size_t* size);
hiprtcResult hiprtcGetProgramLog(hiprtcProgram program, char* log);

// A cubin or PTX, for hipModuleLoadData.
hiprtcResult hiprtcGetCodeSize(hiprtcProgram program, size_t* size);
hiprtcResult hiprtcGetCode(hiprtcProgram program, char* code);

// The same of a program compiled with -fgpu-rdc, for hiprtcLinkAddData.
hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram program, size_t* size);
hiprtcResult hiprtcGetBitcode(hiprtcProgram program, char* bitcode);

// Name a kernel or a variable before compiling, as in "scale<float>" or "&table", and get its
// symbol afterwards. That text belongs to the program.
hiprtcResult hiprtcAddNameExpression(hiprtcProgram program, const char* expression);
hiprtcResult hiprtcGetLoweredName(hiprtcProgram program, const char* expression,
                                  const char** lowered_name);

// Links for the current device. If an option gives a result, such as a log's length, `values` must
// live as long as the link.
hiprtcResult hiprtcLinkCreate(unsigned int option_count, hiprtcJIT_option* options, void** values,
                              hiprtcLinkState* link);
hiprtcResult hiprtcLinkAddFile(hiprtcLinkState link, hiprtcJITInputType type, const char* path,
                               unsigned int option_count, hiprtcJIT_option* options, void** values);
hiprtcResult hiprtcLinkAddData(hiprtcLinkState link, hiprtcJITInputType type, void* image,
                               size_t size, const char* name, unsigned int option_count,
                               hiprtcJIT_option* options, void** values);
// The cubin belongs to the link.
hiprtcResult hiprtcLinkComplete(hiprtcLinkState link, void** cubin, size_t* size);
hiprtcResult hiprtcLinkDestroy(hiprtcLinkState link);

#pragma GCC visibility pop
#ifdef __cplusplus
}  // extern "C"
#endif

#if defined(__cplusplus) && defined(__GXX_RTTI)
extern "C++" {

#include <cxxabi.h>

#include <string>
#include <typeinfo>

// The name of T in source code, for building a name expression.
template <typename T>
hiprtcResult hiprtcGetTypeName(std::string* name) {
  if (name == nullptr) return HIPRTC_ERROR_INVALID_INPUT;
  char* const text = abi::__cxa_demangle(typeid(T).name(), nullptr, nullptr, nullptr);
  if (text == nullptr) return HIPRTC_ERROR_INTERNAL_ERROR;
  *name = text;
  free(text);
  return HIPRTC_SUCCESS;
}

}  // extern "C++"
#endif

#endif  // HIPTHRU_HIP_HIPRTC_H_
