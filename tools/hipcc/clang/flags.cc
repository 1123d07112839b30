#include "tools/hipcc/clang/flags.h"

#include <algorithm>
#include <stdexcept>

#include "lib/common/text.h"

namespace hipthru::hipcc::clang {
namespace {

using tools::Append;

Words ForDevice(const std::string& flag) { return {"-Xarch_device", flag}; }

bool IsOn(const Request& request, Meaning meaning, bool by_default) {
  const Option* option = request.Last(meaning);
  return option != nullptr ? option->IsOn() : by_default;
}

bool Defines(const Request& request, const std::string& name) {
  return std::any_of(request.options.begin(), request.options.end(), [&](const Option& option) {
    return option.meaning() == Meaning::kDefine && tools::Split(option.value, '=')[0] == name;
  });
}

Words Translate(const Option& option, Language language, bool is_hipcc) {
  switch (option.meaning()) {
    // HipFlags and the plan see to these.
    case Meaning::kWavefront64:
    case Meaning::kLockstep:
    case Meaning::kMaxThreadsPerBlock:
    case Meaning::kExactDivideAndSqrt:
    case Meaning::kCudaRuntime: return {};

    case Meaning::kStandard:  // One command of hipcc's may hold both C and C++.
      if (is_hipcc && tools::Holds(option.value, "++") == (language == Language::kC)) return {};
      return {"-std=" + option.value};
    case Meaning::kForLlvm:
      return option.value.find("amdgpu") == std::string::npos ? option.words : Words();
    case Meaning::kForPtxas: return {"-Xcuda-ptxas", option.value};
    case Meaning::kResourceUsage: return {"-Xcuda-ptxas", "--verbose"};
    case Meaning::kNvidiaArch: option.Refuse("name NVIDIA's GPUs with --offload-arch=sm_90");
    default: break;
  }
  // Only AMD's clang has kept this. In HIP it asks for what is always so.
  if (option.words == Words{"-Xclang", "-fallow-half-arguments-and-returns"}) return {};
  if (option.Has(options::kClang)) return option.words;
  if (option.Has(options::kHint)) return {};
  if (!option.spec->why_not.empty()) option.Refuse();
  return option.words;  // clang will judge it, as AMD's would.
}

Words WavefrontFlags(const Request& request, const GfxTarget& target) {
  if (IsOn(request, Meaning::kLockstep, true)) return {};
  if (target.lanes == 64) {
    request.Last(Meaning::kLockstep)
        ->Refuse("a wavefront of 64 lanes is two warps, which only the lock-step pass can join");
  }
  return {"-DHIPTHRU_NO_LOCKSTEP_"};
}

// Where HIP's defaults are not CUDA's.
Words ArithmeticFlags(const Request& request) {
  Words flags = ForDevice("-ffp-contract=fast-honor-pragmas");
  if (IsOn(request, Meaning::kExactDivideAndSqrt, true)) {
    // libdevice's sqrtf would be approximate.
    Append(flags, ForDevice("-mllvm=-nvvm-reflect-add=__CUDA_PREC_SQRT=1"));
  } else {
    Append(flags, ForDevice("-mllvm=-nvptx-prec-divf32=1"));
  }
  return flags;
}

// clang takes the toolkit's version from ROOT/include/cuda.h. A conda toolkit keeps that elsewhere,
// and clang then writes PTX 8.8, which no ptxas before CUDA 12.9 reads.
Words PtxVersionFlags(const Toolkit& toolkit) {
  if (toolkit.version == 0 || toolkit.version >= 12090) return {};
  return {toolkit.version >= 12080 ? "--cuda-feature=+ptx87" : "--cuda-feature=+ptx85"};
}

// The device linker refuses a function that takes more registers than a kernel that calls it may
// have, so functions get the limit of a kernel with no launch bounds. A kernel's own bounds win.
Words RelocatableCodeFlagsForPtxas(const Request& request) {
  if (!request.relocatable) return {};
  const int asked = request.MaxThreadsPerBlock();
  return {"--maxrregcount=" + std::to_string(RegistersPerThread(asked == 0 ? 1024 : asked))};
}

}  // namespace

Words GivenFlags(const Request& request, Language language, bool is_hipcc) {
  Words flags;
  for (const Option& option : request.options) {
    const Words words = Translate(option, language, is_hipcc);
    if (words.empty() || (option.side == Side::kDevice && language != Language::kHip)) continue;
    if (option.side == Side::kBoth || language != Language::kHip) {
      Append(flags, words);
    } else {
      for (const std::string& word : words)
        Append(flags, {option.side == Side::kHost ? "-Xarch_host" : "-Xarch_device", word});
    }
  }
  // ptxas turns its optimiser off for anything more than lines.
  if (language == Language::kHip && IsOn(request, Meaning::kDebug, false))
    Append(flags, ForDevice("-gline-directives-only"));
  return flags;
}

Words HipFlags(const Request& request, const GfxTarget& target, const Machine& machine) {
  const std::filesystem::path plugins = machine.prefix / "lib/hipthru";
  Words flags = {"--cuda-path=" + machine.toolkit.root.string(), "-Wno-unknown-cuda-version",
                 // CUB asks for loops to be unrolled that clang cannot unroll.
                 "-Wno-pass-failed",
                 // The old driver's objects are those that NVIDIA's device linker takes.
                 "--no-offload-new-driver",
                 // HIP's functions may take and return __fp16, and CUDA's may not.
                 "-Xclang", "-fnative-half-arguments-and-returns",
                 // The prelude includes CUDA's headers itself, around AMD's types.
                 "-nogpuinc", "-include", "hip/nvidia_detail/amd/prelude.h",
                 "-fplugin=" + (plugins / "frontend.so").string(),
                 "-fpass-plugin=" + (plugins / "lockstep.so").string()};
  Append(flags, PtxVersionFlags(machine.toolkit));
  // Its headers wrap the toolkit's of the same names, so they come before any other folder.
  flags.push_back("-I" + (machine.prefix / "include/hip/nvidia_detail/amd/toolkit").string());
  for (const std::string& macro : CommonMacros(target)) flags.push_back("-D" + macro);
  for (const std::string& macro : DeviceMacros(target)) Append(flags, ForDevice("-D" + macro));
  // Builds define it in several ways, and a second way would draw a warning.
  if (!Defines(request, "__HIP_PLATFORM_AMD__")) flags.emplace_back("-D__HIP_PLATFORM_AMD__=1");
  if (request.per_thread_stream) {
    // In CUDA mode, clang's driver would drop this on its way to the compiler.
    Append(flags, {"-Xclang", "-fgpu-default-stream=per-thread"});
    if (!Defines(request, "HIP_API_PER_THREAD_DEFAULT_STREAM"))
      flags.emplace_back("-DHIP_API_PER_THREAD_DEFAULT_STREAM=1");
  }
  if (request.relocatable) flags.emplace_back("-fgpu-rdc");
  for (const std::string& flag : RelocatableCodeFlagsForPtxas(request))
    Append(flags, {"-Xcuda-ptxas", flag});
  const auto sets_device_level = [](const Option& option) {
    return option.meaning() == Meaning::kOptimize && option.side != Side::kHost;
  };
  if (std::none_of(request.options.begin(), request.options.end(), sets_device_level))
    Append(flags, ForDevice("-O3"));
  Append(flags, WavefrontFlags(request, target));
  if (const int threads = request.MaxThreadsPerBlock(); threads != 0)
    flags.push_back("-DHIPTHRU_MAX_THREADS_PER_BLOCK_=" + std::to_string(threads));
  Append(flags, ArithmeticFlags(request));
  return flags;
}

}  // namespace hipthru::hipcc::clang
