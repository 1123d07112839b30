// Turns the options of hiprtcCompileProgram, which may be clang's or NVRTC's, into NVRTC's.

#ifndef HIPTHRU_LIB_HIPRTC_NVRTC_TRANSLATE_OPTIONS_H_
#define HIPTHRU_LIB_HIPRTC_NVRTC_TRANSLATE_OPTIONS_H_

#include <string>

#include "lib/hiprtc/options.h"

namespace hipthru::detail::rtc {

struct Options {
  std::string target;  // "sm_90" or "compute_90". Empty stands for the current GPU.
  bool relocatable = false;
  Words include_folders;
  Words flags;  // For NVRTC, which judges those that we do not know. Without a target or folders.
};

// Throws a Failure that names an option that cannot be honoured.
Options TranslateOptions(const Words& arguments);

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_NVRTC_TRANSLATE_OPTIONS_H_
