// A request's options as clang takes them in CUDA mode, and what a HIP source needs besides.

#ifndef HIPTHRU_TOOLS_HIPCC_CLANG_FLAGS_H_
#define HIPTHRU_TOOLS_HIPCC_CLANG_FLAGS_H_

#include "tools/hipcc/clang/gfx_target.h"
#include "tools/hipcc/machine.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::clang {

// Those of `request`, for a step whose sources are of `language`. Most pass as they are, and those
// that only AMD's back end knows are dropped. Throws for one that cannot be honoured.
Words GivenFlags(const Request& request, Language language, bool is_hipcc);

// What makes clang's CUDA mode compile HIP as AMD's compiler does. They go before the given flags,
// which override them.
Words HipFlags(const Request& request, const GfxTarget& target, const Machine& machine);

}  // namespace hipthru::hipcc::clang

#endif  // HIPTHRU_TOOLS_HIPCC_CLANG_FLAGS_H_
