#include "tools/hipcc/nvcc/device_names.h"

#include <cxxabi.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>

#include "lib/common/text.h"

namespace hipthru::hipcc::nvcc {
namespace {

using tools::Contains;
using tools::Holds;
using tools::StartsWith;
using tools::StartsWithAny;

// The builtins of GCC's that nvcc 12.6 and 13.0 compile for the GPU, found by calling each from a
// constexpr function. The lowered code spells them without "__builtin_", and does not declare them.
// These are for double, and with a final f for float. Each division becomes fdivide.
constexpr std::string_view kMathBuiltins =
    " acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2"
    " expm1 fabs fdim fdivide floor fma fmax fmin fmod frexp hypot ilogb ldexp lgamma llrint "
    "llround log"
    " log10 log1p log2 logb lrint lround modf nan nearbyint nextafter pow powi remainder remquo"
    " rint round scalbln scalbn sin sincos sinh sqrt tan tanh tgamma trunc ";
constexpr std::string_view kOtherBuiltins =
    " abs alloca assume assume_aligned clz clzll ffs ffsll isfinite isinf isnan labs llabs malloc"
    " memcpy memset popcount popcountll printf signbit unreachable ";

constexpr std::string_view kBuiltinVariables[] = {"blockDim", "blockIdx", "gridDim", "threadIdx",
                                                  "warpSize"};

// Of the unmangled names that begin with an underscore, all others are the compiler's own.
constexpr std::string_view kHostHelpers[] = {"__c99_", "__atomic_", "__sync_"};

// Virtual tables, type information, and operator new and delete.
constexpr std::string_view kRuntimeManglings[] = {"_ZT", "_Zn", "_Zd"};

// The standard library's ways to give up, as in std::array::at.
constexpr std::string_view kFailures[] = {
    "std::__throw_", "std::terminate", "std::__glibcxx_assert_fail", "std::__replacement_assert"};

// NVIDIA's libraries name their host functions in branches that no kernel takes.
constexpr std::string_view kNvidiasNamespaces[] = {"thrust::", "cub::", "cuda::", "nv::"};

// How the names of the functions that act on several lanes begin. Those with a mask end in _sync.
constexpr std::string_view kWarpFunctions[] = {"__all",
                                               "__any",
                                               "__ballot",
                                               "__builtin_amdgcn_ballot",
                                               "__builtin_amdgcn_ds_",
                                               "__builtin_amdgcn_read",
                                               "__builtin_amdgcn_wave_",
                                               "__match_",
                                               "__reduce_",
                                               "__shfl",
                                               "hipthru_detail_all",
                                               "hipthru_detail_any"};
constexpr std::string_view kLaneQueries[] = {"__activemask", "__builtin_amdgcn_mbcnt",
                                             "__builtin_amdgcn_wavefront", "__lane", "__mbcnt_"};

bool IsAmong(std::string_view name, std::string_view words) {
  return Holds(words, " " + std::string(name) + " ");
}

bool NvccCompiles(std::string_view builtin) {
  return IsAmong(builtin, kOtherBuiltins) || IsAmong(builtin, kMathBuiltins) ||
         (builtin.back() == 'f' && IsAmong(builtin.substr(0, builtin.size() - 1), kMathBuiltins));
}

// In relocatable code a static name becomes __nv_static_N_ID_name, where ID has N characters.
std::string_view WithoutFileId(std::string_view name) {
  constexpr std::string_view kStart = "__nv_static_";
  if (!StartsWith(name, kStart)) return name;
  std::size_t size = 0;
  const char* const id =
      std::from_chars(name.data() + kStart.size(), name.data() + name.size(), size).ptr + 1;
  return name.substr(std::min(id - name.data() + size + 1, name.size() - 1));
}

std::string Demangled(std::string_view name) {
  const std::string mangled(name);
  const std::unique_ptr<char, decltype(&std::free)> text(
      StartsWith(name, "_Z") ? abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr)
                             : nullptr,
      &std::free);
  return text != nullptr ? text.get() : mangled;
}

}  // namespace

bool IsMissed(const Use& use) {
  const std::string_view name = WithoutFileId(use.name);
  if (StartsWith(name, "_") && !StartsWith(name, "_Z")) return StartsWithAny(name, kHostHelpers);
  if (!StartsWith(name, "_Z")) {
    if (use.is_call) return !NvccCompiles(name) && name != "abort";
    // The runtime's types and constants, such as cudaSuccess, are built in as well.
    return !Contains(kBuiltinVariables, name) && !StartsWith(name, "cuda");
  }
  const std::string readable = Readable(name);
  if (StartsWithAny(name, kRuntimeManglings) || StartsWithAny(readable, kFailures) ||
      StartsWithAny(readable, kNvidiasNamespaces)) {
    return false;
  }
  // The standard library's other variables are empty, as std::nullopt is, and so never read.
  return use.is_call || !StartsWith(readable, "std::") || StartsWith(readable, "std::numbers::") ||
         Holds(readable, "numeric_limits");
}

bool DependsOnWavefront(std::string_view name) {
  const std::string readable = Readable(name);
  return name == "warpSize" || StartsWithAny(readable, kWarpFunctions) ||
         StartsWithAny(readable, kLaneQueries);
}

bool TakesNoMask(std::string_view name) {
  const std::string readable = Readable(name);
  return StartsWithAny(readable, kWarpFunctions) && !tools::EndsWith(readable, "_sync");
}

bool CanTakeLock(std::string_view name) {
  return Holds(name, "atomicCAS") || Holds(name, "atomicExch");
}

std::string Readable(std::string_view name) {
  const std::string full = Demangled(WithoutFileId(name));
  constexpr std::string_view kOperator = "operator";
  std::string bare;
  int depth = 0;
  for (std::size_t i = 0; i < full.size(); ++i) {
    const char c = full[i];
    if (depth == 0 && tools::EndsWith(bare, kOperator)) {
      // Its own brackets are part of its name.
      return bare + full.substr(i, full.find_first_of(c == '<' ? " (" : "<(", i + 1) - i);
    }
    if (c == '<' || c == '(') ++depth;
    if (depth == 0 && c == ' ' && Holds(full.substr(i), "(")) {
      bare.clear();  // That was the result's type.
    } else if (depth == 0) {
      bare += c;
    }
    if (c == '>' || c == ')') --depth;
  }
  bare = bare.substr(0, bare.find(' '));
  // nvcc puts static names into a namespace of its own, and an unnamed one leaves "::".
  while (StartsWith(bare, "::") || (StartsWith(bare, "_INTERNAL_") && Holds(bare, "::")))
    bare.erase(0, bare.find("::") + 2);
  return bare;
}

}  // namespace hipthru::hipcc::nvcc
