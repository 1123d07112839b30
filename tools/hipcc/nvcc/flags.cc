#include "tools/hipcc/nvcc/flags.h"

#include <stdexcept>

#include "lib/common/text.h"
#include "tools/hipcc/gpu_targets.h"
#include "tools/hipcc/nvcc_quoting.h"

namespace hipthru::hipcc::nvcc {
namespace {

using tools::Append;

bool NamesAmdPlatform(const std::string& definition) {
  const std::string name = definition.substr(0, definition.find('='));
  return name == "__HIP_PLATFORM_AMD__" || name == "__HIP_PLATFORM_HCC__";
}

// For an option whose meaning needs no translating.
void PassOn(const Option& option, Flags& flags) {
  if (option.Has(options::kGcc)) {
    flags.host.push_back(tools::Join(option.words, "="));
  } else if (!option.Has(options::kHint)) {
    option.Refuse();
  }
}

void TranslateOne(const Option& option, Flags& flags) {
  const std::string& value = option.value;
  switch (option.meaning()) {
    case Meaning::kStandard:
      (value.find("++") != std::string::npos ? flags.cxx_standard : flags.c_standard) = value;
      break;
    case Meaning::kOptimize:
      // nvcc optimises device code whatever the host's level. Other flags apply to both sides.
      if (option.side != Side::kDevice) flags.optimization = value;
      break;
    case Meaning::kDebug:
      flags.debug = option.IsOn();
      PassOn(option, flags);
      break;
    case Meaning::kLineInfo:
      flags.own.emplace_back("-lineinfo");
      flags.host.emplace_back("-g1");
      break;
    case Meaning::kFastMath:
      flags.fast_math = option.IsOn();
      flags.host.emplace_back(option.IsOn() ? "-ffast-math" : "-fno-fast-math");
      break;
    case Meaning::kFuseMultiplyAdd:
      flags.fuses_multiply_add = option.IsOn();
      flags.host.emplace_back(option.IsOn() ? "-ffp-contract=fast" : "-ffp-contract=off");
      break;
    case Meaning::kFlushDenormals: flags.own.push_back("--ftz=" + value); break;
    case Meaning::kExactDivideAndSqrt:
      Append(flags.own, {"--prec-div=" + value, "--prec-sqrt=" + value});
      break;
    case Meaning::kReconverge: flags.reconverges = option.IsOn(); break;
    case Meaning::kResourceUsage: flags.own.emplace_back("--resource-usage"); break;
    case Meaning::kKeepFiles: flags.own.emplace_back("--keep"); break;
    case Meaning::kGccAlias: flags.host.push_back(value); break;

    case Meaning::kDefine:
      if (!NamesAmdPlatform(value)) flags.preprocessor.push_back("-D" + QuoteMacro(value));
      break;
    case Meaning::kUndefine: flags.preprocessor.push_back("-U" + QuoteMacro(value)); break;
    case Meaning::kPreInclude:
      Append(flags.preprocessor, {"-include", QuoteListItem(value)});
      break;
    case Meaning::kIncludeFolder:
      // Through -Xcompiler, the only way by which nvcc passes on any path whole and in order.
      Append(flags.preprocessor, {"-Xcompiler", QuoteForHost(option.name + value)});
      break;
    case Meaning::kWriteDependencies:
    case Meaning::kPhonyDependencies: flags.preprocessor.push_back(option.name); break;

    // DependencyFlags merges these, for each source.
    case Meaning::kDependencyFile:
    case Meaning::kDependencyTarget:
    case Meaning::kQuotedDependencyTarget: break;
    default: PassOn(option, flags);
  }
}

void CheckSource(const Input& source) {
  if (source.text == "-")
    throw std::runtime_error("nvcc cannot compile standard input: name a file");
  if (source.language == Language::kOther) {
    throw std::runtime_error("cannot honour '-x " + source.language_name +
                             "': the languages are hip, c++, c and assembler");
  }
}

}  // namespace

Flags Translate(const Request& request) {
  if (request.sides == Side::kHost) {
    throw std::runtime_error(
        "cannot honour '--offload-host-only': nvcc always compiles for the device too; -x c++ "
        "compiles plain C++");
  }
  for (const Input& input : request.inputs) {
    if (input.IsSource() || input.kind == Input::Kind::kFile) CheckSource(input);
  }
  Flags flags;
  const int threads = request.MaxThreadsPerBlock();
  if (threads != 0 && RegistersPerThread(threads) < kMostRegisters)
    flags.most_registers = RegistersPerThread(threads);
  bool has_register_limit = false;
  for (const Option& option : request.options) {
    flags.device_debug |= option.name == "-G" || option.name == "--device-debug";
    has_register_limit |= tools::EndsWith(option.name, "-maxrregcount");
    if (option.side == Side::kHost) {
      Append(flags.host, option.words);
    } else if (option.Has(options::kNvidia) || option.meaning() == Meaning::kUnknown) {
      Append(flags.own, option.words);
    } else {
      TranslateOne(option, flags);
    }
  }
  if (has_register_limit) flags.most_registers = 0;
  return flags;
}

}  // namespace hipthru::hipcc::nvcc
