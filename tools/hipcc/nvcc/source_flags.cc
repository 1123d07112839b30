#include "tools/hipcc/nvcc/source_flags.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string_view>

#include "lib/common/text.h"
#include "tools/hipcc/nvcc_quoting.h"

namespace hipthru::hipcc::nvcc {
namespace {

using tools::Append;

// nvcc knows only the ISO names. The host compiler gets GNU's dialect after it, and so uses that.
Words HipStandardFlags(const std::string& standard) {
  if (standard.empty()) return {};
  static const std::map<std::string, std::string> kYears = {
      {"0x", "11"}, {"11", "11"}, {"1y", "14"}, {"14", "14"},
      {"1z", "17"}, {"17", "17"}, {"2a", "20"}, {"20", "20"}};
  const auto year = kYears.find(standard.substr(standard.find("++") + 2));
  if (year == kYears.end()) {
    throw std::runtime_error("cannot honour '-std=" + standard +
                             "': HIP sources can be C++11 to C++20");
  }
  Words flags = {"-std=c++" + year->second};
  if (tools::StartsWith(standard, "gnu")) Append(flags, ToHost("-std=" + standard));
  return flags;
}

// clang's fast math keeps denormals, and some functions accurate: see nvcc/fast_math.h among the
// headers. nvcc's own flag keeps nvcc's meaning.
Words FastMathFlags(const Flags& given) {
  const auto has = [&](std::string_view name) {
    return std::any_of(given.own.begin(), given.own.end(), [&](const std::string& word) {
      return tools::StartsWith(word, name) || tools::StartsWith(word, "-" + std::string(name));
    });
  };
  if (!given.fast_math.value_or(given.optimization == "fast") || has("-use_fast_math")) return {};
  Words flags = {"--use_fast_math", "-DHIPTHRU_CLANG_FAST_MATH_"};
  if (!has("-ftz")) flags.emplace_back("--ftz=false");
  return flags;
}

// What AMD's compiler gives every HIP source.
Words HipFlags(const Flags& given, const Machine& machine) {
  Words flags = {"-x", "cu", "-D__HIPCC__", "--expt-relaxed-constexpr", "--extended-lambda"};
  Append(flags, {"-include", "hip/nvidia_detail/nvcc/prelude.h"});
  // The host compiler's own flags come ahead of nvcc's cuda_runtime.h.
  Append(flags, ToHost("-includehip/nvidia_detail/nvcc/preinclude.h"));
  Append(flags,
         ToHost("-isystem" + (machine.prefix / "include/hip/nvidia_detail/nvcc_include").string()));
  if (machine.toolkit.version >= 13000) {
    // CUDA 13 hides kernels from other files and libraries.
    Append(flags,
           {"-static-global-template-stub=false", "-device-entity-has-hidden-visibility=false"});
  }
  Append(flags, FastMathFlags(given));
  if (given.most_registers != 0)
    flags.push_back("--maxrregcount=" + std::to_string(given.most_registers));
  if (!given.fuses_multiply_add) flags.emplace_back("--fmad=false");
  // Lines for the sanitizer and the profiler, at no cost in speed. nvcc's -G has them already.
  if (given.debug && !given.device_debug) flags.emplace_back("-lineinfo");
  Append(flags, HipStandardFlags(given.cxx_standard));
  // AMD's vectors have constructors that take any number, so `float2{i, j}` narrows nothing there.
  flags.emplace_back("--diag-warn=2361");
  // GCC does not know `#pragma unroll`, which clang takes in host code too.
  Append(flags, ToHost("-Wno-unknown-pragmas"));
  return flags;
}

}  // namespace

Words LanguageFlags(const Flags& given, const Machine& machine, Language language) {
  if (language == Language::kHip) return HipFlags(given, machine);
  const bool is_cxx = language == Language::kCxx;
  Words flags = {"-x", is_cxx ? "c++" : "c"};
  const std::string& standard = is_cxx ? given.cxx_standard : given.c_standard;
  if (!standard.empty()) Append(flags, ToHost("-std=" + standard));
  return flags;
}

Words OptimizationFlags(const std::string& level) {
  if (level == "0" || level == "1" || level == "2" || level == "3") return {"-O" + level};
  if (level == "4") return {"-O3"};
  if (level == "z") return ToHost("-Os");
  if (level == "s" || level == "g" || level == "fast") return ToHost("-O" + level);
  throw std::runtime_error("cannot honour '-O" + level + "': there is no such level");
}

Words AssemblerFlags(const Request& request, const Flags& given, const Input& source) {
  constexpr Meaning kAsWritten[] = {
      Meaning::kDefine,         Meaning::kUndefine,          Meaning::kIncludeFolder,
      Meaning::kPreInclude,     Meaning::kWriteDependencies, Meaning::kPhonyDependencies,
      Meaning::kDependencyFile, Meaning::kDependencyTarget,  Meaning::kQuotedDependencyTarget};
  Words flags = given.host_c;
  for (const Option& option : request.options) {
    if (tools::Contains(kAsWritten, option.meaning()) && option.Has(options::kClang))
      Append(flags, option.words);
  }
  if (!source.language_name.empty()) Append(flags, {"-x", source.language_name});
  return flags;
}

}  // namespace hipthru::hipcc::nvcc
