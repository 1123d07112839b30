// Turns the options of hiprtcCompileProgram into those of the prefix's amdclang++.

#ifndef HIPTHRU_LIB_HIPRTC_CLANG_DRIVER_FLAGS_H_
#define HIPTHRU_LIB_HIPRTC_CLANG_DRIVER_FLAGS_H_

#include "lib/hiprtc/options.h"

namespace hipthru::detail::rtc {

struct DriverFlags {
  Words words;
  bool names_amd_target = false;
  bool relocatable = false;
};

// Throws a Failure that names an option that cannot be honoured.
DriverFlags TranslateForDriver(const Words& arguments);

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_CLANG_DRIVER_FLAGS_H_
