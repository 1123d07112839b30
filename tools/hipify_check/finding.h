// The rules, and what one of them has found.

#ifndef HIPTHRU_TOOLS_HIPIFY_CHECK_FINDING_H_
#define HIPTHRU_TOOLS_HIPIFY_CHECK_FINDING_H_

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace hipthru::hipify_check {

using Platforms = unsigned;
inline constexpr Platforms kNvidia = 1;
inline constexpr Platforms kAmd = 2;

enum Rule : unsigned char {
  kCudaName,
  kCudaHeader,
  kInlinePtx,
  kUnsupported,
  kAmdOnly,
  kWavefront64,
  kCaveat,
  kKernelCast,
  kMiscompiled,
  kRuleCount,
};

struct RuleInfo {
  std::string_view name;
  Platforms troubles;  // Code that is never compiled for this platform is not judged.
  std::string_view level;
  std::string_view about;
  std::string_view cure;
};

inline constexpr std::array<RuleInfo, kRuleCount> kRules = {{
    {"cuda-name", kAmd, "warning", "A name of CUDA's",
     "use HIP's name, or guard it with __HIP_PLATFORM_NVIDIA__"},
    {"cuda-header", kAmd, "warning", "A header of CUDA's",
     "include HIP's header, or guard it with __HIP_PLATFORM_NVIDIA__"},
    {"inline-ptx", kAmd, "warning", "Inline PTX",
     "write it in C++, or guard it with __HIP_PLATFORM_NVIDIA__"},
    {"unsupported", kNvidia, "warning", "A HIP name or header that hipthru does not support",
     "do without it, or guard it with __HIP_PLATFORM_AMD__"},
    {"amd-only", kNvidia, "warning",
     "A builtin, attribute or assembly that only AMD's compiler has",
     "write it in portable HIP, or guard it with __HIP_PLATFORM_AMD__"},
    {"wavefront-64", kNvidia, "warning", "A likely assumption of 64 lanes",
     "use warpSize, which is 32 on NVIDIA"},
    {"caveat", kNvidia, "note", "A HIP name that hipthru supports with a caveat",
     "see whether the caveat touches this use"},
    {"kernel-cast", kAmd, "warning", "A kernel given where AMD's function takes a const void*",
     "cast it to const void*"},
    {"miscompiled", kNvidia, "warning", "Device code that nvcc refuses or silently gets wrong",
     "build with amdclang++"},
}};

// Both count from 1. A column is a character, whether that is UTF-8 or Latin-1.
struct Position {
  std::size_t line = 1;
  std::size_t column = 1;
};

struct Finding {
  Rule rule = kCudaName;
  std::size_t offset = 0;  // The bytes that it is about.
  std::size_t size = 0;
  std::string name;
  std::string message;        // What is wrong, and then the cure.
  std::string replacement{};  // For those bytes, if --fix can mend it.
  Position begin{};
  Position end{};

  // Whether building with PREFIX/rocm's compiler would cure it. That has no AMD assembly either.
  bool NeedsAmdclang() const {
    const bool is_assembly = name == "asm" || name == "__asm" || name == "__asm__";
    return rule == kMiscompiled || rule == kWavefront64 || (rule == kAmdOnly && !is_assembly) ||
           (rule == kUnsupported && message.find("amdclang++") != std::string::npos);
  }
};

}  // namespace hipthru::hipify_check

#endif  // HIPTHRU_TOOLS_HIPIFY_CHECK_FINDING_H_
