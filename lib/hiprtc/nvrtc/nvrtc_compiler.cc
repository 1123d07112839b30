// Compiles with NVRTC.

#include <nvrtc.h>

#include <algorithm>
#include <memory>

#include "lib/hiprtc/compiler.h"
#include "lib/hiprtc/failure.h"
#include "lib/hiprtc/nvrtc/extras.h"
#include "lib/hiprtc/nvrtc/headers.h"
#include "lib/hiprtc/nvrtc/target.h"
#include "lib/hiprtc/nvrtc/translate_options.h"

namespace hipthru::detail::rtc {
namespace {

hiprtcResult FromNvrtc(nvrtcResult result) {
  return static_cast<hiprtcResult>(std::min(result, NVRTC_ERROR_INTERNAL_ERROR));
}

void Check(nvrtcResult result) { Require(result == NVRTC_SUCCESS, FromNvrtc(result)); }

std::string Read(nvrtcProgram program, nvrtcResult (*get_size)(nvrtcProgram, size_t*),
                 nvrtcResult (*get)(nvrtcProgram, char*)) {
  size_t size = 0;
  Check(get_size(program, &size));
  std::string bytes(size, '\0');
  if (size != 0) Check(get(program, bytes.data()));
  return bytes;
}

// Fills in `compiled` if it succeeds.
Attempt RunNvrtc(const Source& source, const Headers& headers, const Words& flags,
                 Compiled& compiled) {
  std::vector<const char*> header_names;
  std::vector<const char*> header_texts;
  for (const auto& [name, text] : headers) {
    header_names.push_back(name.c_str());
    header_texts.push_back(text.c_str());
  }
  nvrtcProgram program = nullptr;
  Check(nvrtcCreateProgram(&program, source.text.c_str(), source.name.c_str(), headers.size(),
                           header_texts.data(), header_names.data()));
  const auto destroy = [](nvrtcProgram* owned) { nvrtcDestroyProgram(owned); };
  const std::unique_ptr<nvrtcProgram, decltype(destroy)> owner(&program, destroy);
  for (const std::string& expression : source.name_expressions) {
    Check(nvrtcAddNameExpression(program, expression.c_str()));
  }

  std::vector<const char*> flag_texts;
  flag_texts.reserve(flags.size());
  for (const std::string& flag : flags) flag_texts.push_back(flag.c_str());
  const nvrtcResult result = nvrtcCompileProgram(program, flags.size(), flag_texts.data());
  std::string log = Read(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog);
  log.erase(std::min(log.find('\0'), log.size()));
  if (result != NVRTC_SUCCESS) return {FromNvrtc(result), log};

  for (const std::string& expression : source.name_expressions) {
    const char* lowered = nullptr;
    Check(nvrtcGetLoweredName(program, expression.c_str(), &lowered));
    compiled.lowered_names.emplace_back(lowered);
  }
  compiled.code = Read(program, nvrtcGetCUBINSize, nvrtcGetCUBIN);
  if (compiled.code.empty()) compiled.code = Read(program, nvrtcGetPTXSize, nvrtcGetPTX);
  return {HIPRTC_SUCCESS, log};
}

}  // namespace

Compiled Compile(const Source& source, const Words& arguments, std::string& log) {
  const Options options = TranslateOptions(arguments);
  Compiled compiled;
  compiled.relocatable = options.relocatable;
  Words flags = {"--gpu-architecture=" + ChooseTarget(options.target, CurrentGpu, NvrtcGpus()),
                 std::string(kPrelude)};
  flags.insert(flags.end(), options.flags.begin(), options.flags.end());
  for (const std::string& folder : options.include_folders) flags.push_back("-I" + folder);
  const Words toolkit = ToolkitIncludeFolders();
  for (const std::string& folder : toolkit) flags.push_back("-I" + folder);
  Headers headers = source.headers;
  AddBuiltInHeaders(options.include_folders, headers);

  const Attempt best = CompileWithExtras([&](const Words& extras) {
    // Our headers must come before the program's own -include.
    Words all = flags;
    all.insert(std::find(all.begin(), all.end(), kPrelude) + 1, extras.begin(), extras.end());
    return RunNvrtc(source, headers, all, compiled);
  });
  const hiprtcResult result = best.result;
  log = best.log;
  if (result == HIPRTC_SUCCESS) return compiled;

  Failure failure{result, {}};
  if (result == HIPRTC_ERROR_INVALID_OPTION) {
    // NVRTC does not always say which value it refuses.
    failure.reason = "NVRTC was given";
    for (const std::string& flag : flags) failure.reason += " " + flag;
  } else if (toolkit.empty()) {
    failure.reason =
        "CUDA's headers are not beside libnvrtc: if one is missing, give its folder with -I";
  }
  throw Failure(failure);
}

hiprtcResult CompilerVersion(int* major, int* minor) {
  return FromNvrtc(nvrtcVersion(major, minor));
}

}  // namespace hipthru::detail::rtc
