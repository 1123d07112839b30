#include "lib/hiprtc/nvrtc/translate_options.h"

#include <map>
#include <utility>

#include "lib/common/text.h"
#include "lib/hiprtc/failure.h"

namespace hipthru::detail::rtc {
namespace {

using options::Meaning;
using options::Option;
using tools::StartsWith;

// NVRTC knows each standard by one name, and has no GNU dialect.
std::string Standard(const Option& option) {
  std::string name = option.value;
  if (StartsWith(name, "gnu++")) name.replace(0, 3, "c");
  if (!StartsWith(name, "c++")) option.Refuse("HIP is C++");
  for (const auto& [draft, year] : {std::pair("c++0x", "c++11"), std::pair("c++1y", "c++14"),
                                    std::pair("c++1z", "c++17"), std::pair("c++2a", "c++20")}) {
    if (name == draft) return year;
  }
  return name;
}

class Translator {
 public:
  void Add(const Option& option) {
    const std::string& value = option.value;
    switch (option.meaning()) {
      case Meaning::kOffloadArch:
      case Meaning::kNvidiaArch:
      case Meaning::kCpu: return SetTarget(option);

      case Meaning::kRelocatable:
      case Meaning::kEmitDeviceObject: return SetTruth("--relocatable-device-code", option);
      case Meaning::kFuseMultiplyAdd: return SetTruth("--fmad", option);
      case Meaning::kFlushDenormals: return SetTruth("--ftz", option);
      case Meaning::kExactDivideAndSqrt: SetTruth("--prec-sqrt", option); [[fallthrough]];
      case Meaning::kExactDivide: return SetTruth("--prec-div", option);
      case Meaning::kExactSqrt: return SetTruth("--prec-sqrt", option);

      case Meaning::kFastMath:
        clangs_fast_math_ = option.IsOn();
        return Switch("--use_fast_math", option.Has(options::kNvidia));
      case Meaning::kOptimize:  // NVRTC always optimises.
        if (value == "fast") clangs_fast_math_ = true;
        return;
      case Meaning::kDebug: return Switch("--generate-line-info", option.IsOn());
      case Meaning::kLineInfo: return Switch("--generate-line-info", true);
      case Meaning::kNoWarnings: return Switch("--disable-warnings", true);
      case Meaning::kStandard: return Set("--std", Standard(option));

      case Meaning::kResourceUsage: return AddFlag("--ptxas-options=--verbose");
      case Meaning::kForPtxas: return AddFlag("--ptxas-options=" + value);
      case Meaning::kDefine: return AddFlag("--define-macro=" + value);
      case Meaning::kUndefine: return AddFlag("--undefine-macro=" + value);
      case Meaning::kPreInclude: return AddFlag("--pre-include=" + value);
      case Meaning::kIncludeFolder:
        if (!value.empty()) options_.include_folders.push_back(value);
        return;

      case Meaning::kLanguage:
        if (value != "hip" && value != "cuda" && value != "cu")
          option.Refuse("the language is always HIP");
        return;
      case Meaning::kLinkTimeCode:
      case Meaning::kEmitDeviceFile: option.Refuse("it gives neither a cubin nor PTX");
      case Meaning::kNvrtcDefault: return;
      default: return PassOn(option);
    }
  }

  Options Finish() && {
    // Unlike clang's fast math, --use_fast_math would flush denormals and make powf(-3, 2) NaN.
    if (clangs_fast_math_) settings_.insert({{"--prec-div", "=false"}, {"--prec-sqrt", "=false"}});
    options_.relocatable = settings_["--relocatable-device-code"] == "=true";
    for (const auto& [name, value] : settings_) options_.flags.push_back(name + value);
    return std::move(options_);
  }

 private:
  void AddFlag(std::string flag) { options_.flags.push_back(std::move(flag)); }

  void Set(const std::string& name, const std::string& value) { settings_[name] = "=" + value; }

  void SetTruth(const std::string& name, const Option& option) {
    Set(name, option.IsOn() ? "true" : "false");
  }

  void Switch(const std::string& name, bool on) {
    if (on) {
      settings_[name] = "";
    } else {
      settings_.erase(name);
    }
  }

  void SetTarget(const Option& option) {
    const std::string& name = option.value;
    if (name.empty() || name == "native" || StartsWith(name, "gfx") || StartsWith(name, "amdgcn"))
      return;
    if (!StartsWith(name, "sm_") && !StartsWith(name, "compute_"))
      option.Refuse("'" + name + "' is no target such as sm_90 or gfx942");
    if (!options_.target.empty() && options_.target != name)
      option.Refuse("a program has one target, and " + options_.target + " came first");
    options_.target = name;
  }

  // NVRTC judges all that the table does not rule out, since it has options that nvcc lacks.
  void PassOn(const Option& option) {
    if (option.Has(options::kHint)) return;
    if (!option.spec->why_not.empty()) option.Refuse();
    options_.flags.insert(options_.flags.end(), option.words.begin(), option.words.end());
  }

  // The options of which NVRTC 12.6 refuses a repeat, each with "" or "=value". clang has
  // __int128, and takes a function with no __device__ if it is constexpr or not called.
  std::map<std::string, std::string> settings_ = {{"--device-as-default-execution-space", ""},
                                                  {"--device-int128", ""},
                                                  {"--relocatable-device-code", "=false"}};
  bool clangs_fast_math_ = false;
  Options options_;
};

}  // namespace

Options TranslateOptions(const Words& arguments) {
  try {
    Translator translator;
    for (const Option& option : ReadOptions(arguments)) translator.Add(option);
    return std::move(translator).Finish();
  } catch (const options::Refusal& refusal) {
    throw Failure{HIPRTC_ERROR_INVALID_OPTION, refusal.what()};
  }
}

}  // namespace hipthru::detail::rtc
