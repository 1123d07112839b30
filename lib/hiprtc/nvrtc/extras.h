// What AMD's hiprtc gives to every source, and ours only to a source that fails without it.
//
// These headers would slow every compilation down, and clash with sources that define their own
// types. So a source is first compiled with none. If that fails, each extra is tried in turn, and
// kept if NVRTC then has less to report. The wording of NVRTC's messages is never read.

#ifndef HIPTHRU_LIB_HIPRTC_NVRTC_EXTRAS_H_
#define HIPTHRU_LIB_HIPRTC_NVRTC_EXTRAS_H_

#include <hip/hiprtc.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "lib/hiprtc/options.h"

namespace hipthru::detail::rtc {

// The most often needed come first.
inline constexpr std::string_view kExtras[] = {
    "--pre-include=hip/hip_fp16.h",
    // For a source that declares these integers itself, and otherwise than we do.
    "-DHIPTHRU_INT64_IS_LONG_",
    "-DHIPTHRU_INTPTR_IS_LONG_",
    "--pre-include=hip/hip_bfloat16.h",
    "--pre-include=hip/hip_math_constants.h",
    "--pre-include=hip/hip_complex.h",
    "--pre-include=hipthru_detail_traits.h",
    "--pre-include=hip/hip_bf16.h",
    "--pre-include=hip/hip_fp8.h",
    "--pre-include=hip/hip_cooperative_groups.h",
};

struct Attempt {
  hiprtcResult result;
  std::string log;

  bool IsBetterThan(const Attempt& other) const {
    const auto lines = [](const std::string& text) {
      return std::count(text.begin(), text.end(), '\n');
    };
    return result == HIPRTC_SUCCESS || lines(log) < lines(other.log);
  }
};

// `compile` takes the flags of some extras. The last call of it is the one that succeeded, if any
// did. Otherwise the result is the attempt with the shortest log.
template <typename Compile>
Attempt CompileWithExtras(const Compile& compile) {
  Words kept;
  Words all_headers;
  Attempt best = compile(kept);
  for (const std::string_view extra : kExtras) {
    if (best.result != HIPRTC_ERROR_COMPILATION) return best;
    kept.emplace_back(extra);
    Attempt attempt = compile(kept);
    const bool helps = attempt.IsBetterThan(best);
    if (helps || extra[1] != 'D') all_headers.emplace_back(extra);
    if (helps) {
      best = std::move(attempt);
    } else {
      kept.pop_back();
    }
  }
  if (best.result != HIPRTC_ERROR_COMPILATION) return best;
  // One header's absence can hide another's, and NVRTC stops counting at 100 errors.
  Attempt last = compile(all_headers);
  return last.IsBetterThan(best) ? last : best;
}

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_NVRTC_EXTRAS_H_
