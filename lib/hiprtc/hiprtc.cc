// hiprtc's C functions. Each checks its arguments and hands over to a Program or a Linker.

#include <hip/hiprtc.h>

#include "lib/hiprtc/compiler.h"
#include "lib/hiprtc/failure.h"
#include "lib/hiprtc/handles.h"
#include "lib/hiprtc/linker.h"
#include "lib/hiprtc/program.h"

namespace rtc = hipthru::detail::rtc;

namespace {

using rtc::Linker;
using rtc::Program;
using rtc::Require;
using rtc::ResultOf;
using Programs = rtc::Handles<hiprtcProgram, Program, HIPRTC_ERROR_INVALID_PROGRAM>;
using Linkers = rtc::Handles<hiprtcLinkState, Linker, HIPRTC_ERROR_INVALID_INPUT>;
using Output = const std::string& (Program::*)() const;

rtc::Words Texts(int count, const char* const* texts) {
  Require(count == 0 || (count > 0 && texts != nullptr));
  for (int i = 0; i < count; ++i) Require(texts[i] != nullptr);
  return {texts, texts + count};
}

hiprtcResult GetSize(hiprtcProgram handle, Output output, size_t* size) {
  return ResultOf([&] {
    Require(size != nullptr);
    Programs::Use(handle, [&](const Program& program) { *size = (program.*output)().size(); });
  });
}

hiprtcResult GetBytes(hiprtcProgram handle, Output output, char* bytes) {
  return ResultOf([&] {
    Require(bytes != nullptr);
    Programs::Use(handle, [&](const Program& program) {
      (program.*output)().copy(bytes, std::string::npos);
    });
  });
}

}  // namespace

const char* hiprtcGetErrorString(hiprtcResult result) {
#define HIPTHRU_NAME_(code) \
  case code: return #code
  switch (result) {
    HIPTHRU_NAME_(HIPRTC_SUCCESS);
    HIPTHRU_NAME_(HIPRTC_ERROR_OUT_OF_MEMORY);
    HIPTHRU_NAME_(HIPRTC_ERROR_PROGRAM_CREATION_FAILURE);
    HIPTHRU_NAME_(HIPRTC_ERROR_INVALID_INPUT);
    HIPTHRU_NAME_(HIPRTC_ERROR_INVALID_PROGRAM);
    HIPTHRU_NAME_(HIPRTC_ERROR_INVALID_OPTION);
    HIPTHRU_NAME_(HIPRTC_ERROR_COMPILATION);
    HIPTHRU_NAME_(HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE);
    HIPTHRU_NAME_(HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
    HIPTHRU_NAME_(HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
    HIPTHRU_NAME_(HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
    HIPTHRU_NAME_(HIPRTC_ERROR_INTERNAL_ERROR);
    HIPTHRU_NAME_(HIPRTC_ERROR_LINKING);
  }
#undef HIPTHRU_NAME_
  return "Invalid HIPRTC error code";
}

hiprtcResult hiprtcVersion(int* major, int* minor) {
  if (major == nullptr || minor == nullptr) return HIPRTC_ERROR_INVALID_INPUT;
  return rtc::CompilerVersion(major, minor);
}

hiprtcResult hiprtcCreateProgram(hiprtcProgram* program, const char* source, const char* name,
                                 int header_count, const char* const* headers,
                                 const char* const* include_names) {
  return ResultOf([&] {
    Require(program != nullptr, HIPRTC_ERROR_INVALID_PROGRAM);
    Require(source != nullptr);
    *program = Programs::Create(source, name != nullptr ? name : "", Texts(header_count, headers),
                                Texts(header_count, include_names));
  });
}

hiprtcResult hiprtcDestroyProgram(hiprtcProgram* program) {
  return ResultOf([&] {
    Require(program != nullptr);
    Programs::Destroy(*program);
    *program = nullptr;
  });
}

hiprtcResult hiprtcCompileProgram(hiprtcProgram program, int option_count,
                                  const char* const* options) {
  return ResultOf([&] {
    Programs::Use(program, [&](Program& found) { found.Compile(Texts(option_count, options)); });
  });
}

hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram program, size_t* size) {
  return GetSize(program, &Program::log, size);
}

hiprtcResult hiprtcGetProgramLog(hiprtcProgram program, char* log) {
  return GetBytes(program, &Program::log, log);
}

hiprtcResult hiprtcGetCodeSize(hiprtcProgram program, size_t* size) {
  return GetSize(program, &Program::code, size);
}

hiprtcResult hiprtcGetCode(hiprtcProgram program, char* code) {
  return GetBytes(program, &Program::code, code);
}

hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram program, size_t* size) {
  return GetSize(program, &Program::bitcode, size);
}

hiprtcResult hiprtcGetBitcode(hiprtcProgram program, char* bitcode) {
  return GetBytes(program, &Program::bitcode, bitcode);
}

hiprtcResult hiprtcAddNameExpression(hiprtcProgram program, const char* expression) {
  return ResultOf([&] {
    Require(expression != nullptr);
    Programs::Use(program, [&](Program& found) { found.AddName(expression); });
  });
}

hiprtcResult hiprtcGetLoweredName(hiprtcProgram program, const char* expression,
                                  const char** lowered_name) {
  return ResultOf([&] {
    Require(expression != nullptr && lowered_name != nullptr);
    Programs::Use(program,
                  [&](const Program& found) { *lowered_name = found.LoweredName(expression); });
  });
}

hiprtcResult hiprtcLinkCreate(unsigned int option_count, hiprtcJIT_option* options, void** values,
                              hiprtcLinkState* link) {
  return ResultOf([&] {
    Require(link != nullptr);
    *link = Linkers::Create(rtc::CudaDriver(), rtc::LinkOptions(option_count, options, values));
  });
}

hiprtcResult hiprtcLinkAddFile(hiprtcLinkState link, hiprtcJITInputType type, const char* path,
                               unsigned int option_count, hiprtcJIT_option* options,
                               void** values) {
  return ResultOf([&] {
    Require(path != nullptr);
    Linkers::Use(
        link, [&](Linker& linker) { linker.AddFile(type, path, {option_count, options, values}); });
  });
}

hiprtcResult hiprtcLinkAddData(hiprtcLinkState link, hiprtcJITInputType type, void* image,
                               size_t size, const char* name, unsigned int option_count,
                               hiprtcJIT_option* options, void** values) {
  return ResultOf([&] {
    Require(image != nullptr);
    Linkers::Use(link, [&](Linker& linker) {
      linker.Add(type, {static_cast<const char*>(image), size}, name != nullptr ? name : "",
                 {option_count, options, values});
    });
  });
}

hiprtcResult hiprtcLinkComplete(hiprtcLinkState link, void** cubin, size_t* size) {
  return ResultOf([&] {
    Require(cubin != nullptr && size != nullptr);
    Linkers::Use(link, [&](Linker& linker) { linker.Complete(cubin, size); });
  });
}

hiprtcResult hiprtcLinkDestroy(hiprtcLinkState link) {
  return ResultOf([&] { Linkers::Destroy(link); });
}
