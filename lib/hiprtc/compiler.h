// The compiler behind hiprtc. PREFIX/lib's library is linked with nvrtc/nvrtc_compiler.cc, and the
// ROCm-compatible prefix's with clang/clang_compiler.cc.

#ifndef HIPTHRU_LIB_HIPRTC_COMPILER_H_
#define HIPTHRU_LIB_HIPRTC_COMPILER_H_

#include <hip/hiprtc.h>

#include <map>
#include <string>

#include "lib/hiprtc/options.h"

namespace hipthru::detail::rtc {

struct Source {
  std::string text;
  std::string name;
  std::map<std::string, std::string> headers;  // By the name that includes them.
  Words name_expressions;
};

struct Compiled {
  std::string code;
  bool relocatable = false;
  Words lowered_names;  // One for each name expression.
};

// Throws a Failure. Either way, `log` gets the compiler's messages.
Compiled Compile(const Source& source, const Words& arguments, std::string& log);

hiprtcResult CompilerVersion(int* major, int* minor);

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_COMPILER_H_
