// Reads the arguments of hiprtcCompileProgram, for either compiler.

#ifndef HIPTHRU_LIB_HIPRTC_OPTIONS_H_
#define HIPTHRU_LIB_HIPRTC_OPTIONS_H_

#include <vector>

#include "lib/options/option.h"

namespace hipthru::detail::rtc {

using options::Words;

// The options among hiprtcCompileProgram's arguments. Throws an options::Refusal.
std::vector<options::Option> ReadOptions(const Words& arguments);

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_OPTIONS_H_
