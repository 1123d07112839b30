// One option of a command line, as hipcc and hiprtc both read it.

#ifndef HIPTHRU_LIB_OPTIONS_OPTION_H_
#define HIPTHRU_LIB_OPTIONS_OPTION_H_

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hipthru::options {

using Words = std::vector<std::string>;

// What an option asks for, whichever compiler's spelling it has.
enum class Meaning {
  kOther,    // Nothing that we need to understand: its traits say what becomes of it.
  kUnknown,  // Not in the table. The compiler in use will judge it.
  kInput,    // A word that is no option.

  kHelp,
  kVersion,
  kVerbose,
  kDryRun,
  kHostQuestion,

  kCompileOnly,
  kPreprocessOnly,
  kListDependencies,
  kEmitAssembly,
  kSyntaxOnly,
  kEmitDeviceFile,    // PTX, a cubin and the like, by nvcc's name for it.
  kEmitDeviceObject,  // nvcc's -dc and -dw. The value says whether it is relocatable.
  kSpecialLink,       // A link that gives no program, such as -dlink or -r.
  kStaticLibrary,
  kShared,
  kCodeObject,
  kDeviceOnly,
  kHostOnly,
  kOutput,
  kLanguage,

  kOffloadArch,
  kNvidiaArch,
  kCpu,
  kWavefront64,
  kLockstep,
  kReconverge,
  kMaxThreadsPerBlock,
  kRelocatable,
  kLinkTimeCode,
  kPerThreadStream,

  kStandard,
  kOptimize,
  kDebug,
  kLineInfo,
  kNoWarnings,
  kOwnWarning,  // It switches one of the warnings that hipcc itself gives.
  kResourceUsage,
  kKeepFiles,
  kFastMath,
  kFuseMultiplyAdd,
  kFlushDenormals,
  kExactDivideAndSqrt,
  kExactDivide,
  kExactSqrt,
  kGccAlias,  // The value is GCC's spelling of it.

  kDefine,
  kUndefine,
  kIncludeFolder,
  kPreInclude,
  kPreprocessorList,
  kWriteDependencies,
  kPhonyDependencies,
  kDependencyFile,
  kDependencyTarget,
  kQuotedDependencyTarget,

  kLibraryFolder,
  kLibrary,
  kLinkerList,
  kLinkerPair,

  kForHost,
  kForDevice,
  kForLlvm,
  kForPtxas,
  kHostCompiler,
  kCudaRuntime,
  kThreads,
  kNvrtcDefault,  // A switch that hiprtc always gives to NVRTC.
};

enum Trait : unsigned {
  // How it takes a value, if it does.
  kSeparate = 1 << 0,  // -o file
  kEquals = 1 << 1,    // -std=c++17
  kJoined = 1 << 2,    // -Ifolder

  // The compilers that take it as it is written.
  kClang = 1 << 3,   // In CUDA mode.
  kNvidia = 1 << 4,  // nvcc or NVRTC.
  kGcc = 1 << 5,

  // It does not change what a program means, so a compiler that lacks it may go without.
  kHint = 1 << 6,
};

// A row of the table.
struct Spec {
  std::string_view names;  // With spaces between them. A final "*" stands for any ending.
  unsigned traits = 0;
  Meaning meaning = Meaning::kOther;
  std::string_view value = {};    // Its value when it is given none, such as "true".
  std::string_view why_not = {};  // Why a compiler that lacks it cannot go without.
  std::string_view choices = {};  // If not empty, the row is only for these values.
};

enum class Side { kBoth, kHost, kDevice };

struct Option {
  const Spec* spec = nullptr;
  Words words;       // As written: one word, or two.
  std::string name;  // Without the value.
  std::string value;
  Side side = Side::kBoth;  // Chosen by -Xarch_host or -Xarch_device.

  Meaning meaning() const { return spec->meaning; }
  bool Has(Trait trait) const { return (spec->traits & trait) != 0; }

  // The value of a switch. Throws unless it is "true" or "false".
  bool IsOn() const;

  // Throws a Refusal that names this option, for `reason` or else for the table's.
  [[noreturn]] void Refuse(std::string_view reason = {}) const;
};

// An option that is malformed or cannot be honoured.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Reads a command line into its options, in order. Empty words are left out. Throws a Refusal if
// the last option lacks its value.
std::vector<Option> Read(const Words& arguments);

// Whether `name` is exactly that of an option whose value may be the next word.
bool TakesSeparateValue(std::string_view name);

}  // namespace hipthru::options

#endif  // HIPTHRU_LIB_OPTIONS_OPTION_H_
