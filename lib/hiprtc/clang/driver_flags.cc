#include "lib/hiprtc/clang/driver_flags.h"

#include "lib/common/text.h"
#include "lib/hiprtc/failure.h"

namespace hipthru::detail::rtc {
namespace {

using options::Meaning;
using options::Option;

void Add(const Option& option, DriverFlags& flags) {
  switch (option.meaning()) {
    case Meaning::kOffloadArch:
    case Meaning::kNvidiaArch:
    case Meaning::kCpu:
      if (option.value.empty()) return;
      flags.names_amd_target |= option.value.find("gfx") != std::string::npos;
      return flags.words.push_back("--offload-arch=" + option.value);

    case Meaning::kRelocatable:
      flags.relocatable = option.IsOn();
      return flags.words.push_back(flags.relocatable ? "-fgpu-rdc" : "-fno-gpu-rdc");

    case Meaning::kLanguage:
      if (option.value != "hip") option.Refuse("the language is always HIP");
      return;

    // They say what is so already.
    case Meaning::kCodeObject:
    case Meaning::kCompileOnly:
    case Meaning::kDeviceOnly:
    case Meaning::kNvrtcDefault: return;

    case Meaning::kInput: option.Refuse("it is no option");
    case Meaning::kDryRun:
    case Meaning::kEmitAssembly:
    case Meaning::kHelp:
    case Meaning::kHostOnly:
    case Meaning::kHostQuestion:
    case Meaning::kListDependencies:
    case Meaning::kOutput:
    case Meaning::kPreprocessOnly:
    case Meaning::kSyntaxOnly:
    case Meaning::kVersion: option.Refuse("hiprtc always makes a code object");
    default: break;
  }
  // AMD's kernel language needs no standard header, and ours does.
  if (!tools::StartsWith(option.name, "-nostdinc")) tools::Append(flags.words, option.words);
}

}  // namespace

DriverFlags TranslateForDriver(const Words& arguments) {
  try {
    DriverFlags flags;
    for (const Option& option : ReadOptions(arguments)) Add(option, flags);
    return flags;
  } catch (const options::Refusal& refusal) {
    throw Failure{HIPRTC_ERROR_INVALID_OPTION, refusal.what()};
  }
}

}  // namespace hipthru::detail::rtc
