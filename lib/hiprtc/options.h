// Turns the options of hiprtcCompileProgram, which may be clang's or NVRTC's, into NVRTC's.

#ifndef HIPTHRU_LIB_HIPRTC_OPTIONS_H_
#define HIPTHRU_LIB_HIPRTC_OPTIONS_H_

#include <string>
#include <vector>

#include "lib/options/option.h"

namespace hipthru::detail::rtc {

using options::Words;

struct Options {
  std::string target;  // "sm_90" or "compute_90". Empty stands for the current GPU.
  bool relocatable = false;
  Words include_folders;
  Words flags;  // For NVRTC, which judges those that we do not know. Without a target or folders.
};

// The options among hiprtcCompileProgram's arguments. Throws an options::Refusal.
std::vector<options::Option> ReadOptions(const Words& arguments);

// Throws a Failure that names an option that cannot be honoured.
Options TranslateOptions(const Words& arguments);

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_OPTIONS_H_
