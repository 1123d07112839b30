// The AMD GPU that a build takes itself to be for. It sets the macros and the wavefront's width;
// the code is for an NVIDIA GPU all the same.

#ifndef HIPTHRU_TOOLS_HIPCC_CLANG_GFX_TARGET_H_
#define HIPTHRU_TOOLS_HIPCC_CLANG_GFX_TARGET_H_

#include <string>

#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::clang {

struct GfxTarget {
  std::string id;         // As written, such as "gfx90a:xnack-".
  std::string processor;  // "gfx90a".
  int generation = 0;     // 9.
  int lanes = 0;
};

// Throws unless `id` names an AMD GPU.
GfxTarget ParseGfxTarget(const std::string& id);

// HIPTHRU_GFX_TARGET, or else one of 32 lanes. The tools report it as this machine's GPU.
GfxTarget DefaultGfxTarget();

// A program has one target. Of several in `request` it is `usual` if that is among them, else the
// first with 32 lanes, which is the faster width, else the first.
GfxTarget ChooseGfxTarget(const Request& request, const GfxTarget& usual);

// The definitions, as NAME=VALUE, that AMD's compiler makes for `target` in both passes, and those
// that it makes in the device pass alone.
Words CommonMacros(const GfxTarget& target);
Words DeviceMacros(const GfxTarget& target);

}  // namespace hipthru::hipcc::clang

#endif  // HIPTHRU_TOOLS_HIPCC_CLANG_GFX_TARGET_H_
