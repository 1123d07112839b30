#include "lib/hiprtc/program.h"

#include <nvrtc.h>

#include <algorithm>
#include <cctype>
#include <memory>
#include <utility>

#include "lib/hiprtc/extras.h"
#include "lib/hiprtc/failure.h"
#include "lib/hiprtc/target.h"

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

// clang skips a byte order mark, and NVRTC does not.
std::string WithoutBom(const std::string& text) {
  return text.substr(text.compare(0, 3, "\xEF\xBB\xBF") == 0 ? 3 : 0);
}

std::string WithoutSpaces(std::string text) {
  const auto is_space = [](unsigned char c) { return std::isspace(c) != 0; };
  text.erase(std::remove_if(text.begin(), text.end(), is_space), text.end());
  return text;
}

}  // namespace

Program::Program(const std::string& source, std::string name, const Words& headers,
                 const Words& include_names)
    : source_(WithoutBom(source)), name_(std::move(name)) {
  for (size_t i = 0; i < headers.size(); ++i) {
    headers_.emplace(include_names[i], WithoutBom(headers[i]));
  }
}

void Program::AddName(const std::string& expression) {
  const std::string key = WithoutSpaces(expression);
  Require(!key.empty());
  Require(code_.empty(), HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
  names_.emplace(key, Name{expression, {}});
}

const char* Program::LoweredName(const std::string& expression) const {
  Require(!code_.empty(), HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  const auto found = names_.find(WithoutSpaces(expression));
  Require(found != names_.end(), HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
  return found->second.lowered.c_str();
}

const std::string& Program::code() const {
  Require(!code_.empty(), HIPRTC_ERROR_INVALID_PROGRAM);
  return code_;
}

const std::string& Program::bitcode() const {
  Require(relocatable_, HIPRTC_ERROR_INVALID_PROGRAM);
  return code();
}

void Program::Compile(const Words& arguments) {
  log_.clear();
  code_.clear();
  try {
    CompileWith(TranslateOptions(arguments));
    if (!log_.empty()) log_ += '\0';
  } catch (const Failure& failure) {
    if (!failure.reason.empty()) log_ += "hiprtc: " + failure.reason + "\n";
    if (!log_.empty()) log_ += '\0';
    throw;
  }
}

void Program::CompileWith(const Options& options) {
  relocatable_ = options.relocatable;
  Words flags = {"--gpu-architecture=" + ChooseTarget(options.target, CurrentGpu, NvrtcGpus()),
                 std::string(kPrelude)};
  flags.insert(flags.end(), options.flags.begin(), options.flags.end());
  for (const std::string& folder : options.include_folders) flags.push_back("-I" + folder);
  const Words toolkit = ToolkitIncludeFolders();
  for (const std::string& folder : toolkit) flags.push_back("-I" + folder);
  Headers headers = headers_;
  AddBuiltInHeaders(options.include_folders, headers);

  const Attempt best = CompileWithExtras([&](const Words& extras) {
    // Our headers must come before the program's own -include.
    Words all = flags;
    all.insert(std::find(all.begin(), all.end(), kPrelude) + 1, extras.begin(), extras.end());
    const hiprtcResult result = RunNvrtc(headers, all);
    return Attempt{result, log_};
  });
  const hiprtcResult result = best.result;
  log_ = best.log;
  if (result == HIPRTC_SUCCESS) return;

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

hiprtcResult Program::RunNvrtc(const Headers& headers, const Words& flags) {
  std::vector<const char*> header_names;
  std::vector<const char*> header_texts;
  for (const auto& [name, text] : headers) {
    header_names.push_back(name.c_str());
    header_texts.push_back(text.c_str());
  }
  nvrtcProgram program = nullptr;
  Check(nvrtcCreateProgram(&program, source_.c_str(), name_.c_str(), headers.size(),
                           header_texts.data(), header_names.data()));
  const auto destroy = [](nvrtcProgram* owned) { nvrtcDestroyProgram(owned); };
  const std::unique_ptr<nvrtcProgram, decltype(destroy)> owner(&program, destroy);
  for (const auto& [key, name] : names_) {
    Check(nvrtcAddNameExpression(program, name.expression.c_str()));
  }

  std::vector<const char*> flag_texts;
  flag_texts.reserve(flags.size());
  for (const std::string& flag : flags) flag_texts.push_back(flag.c_str());
  const nvrtcResult result = nvrtcCompileProgram(program, flags.size(), flag_texts.data());
  log_ = Read(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog);
  log_.erase(std::min(log_.find('\0'), log_.size()));
  if (result != NVRTC_SUCCESS) return FromNvrtc(result);

  for (auto& [key, name] : names_) {
    const char* lowered = nullptr;
    Check(nvrtcGetLoweredName(program, name.expression.c_str(), &lowered));
    name.lowered = lowered;
  }
  code_ = Read(program, nvrtcGetCUBINSize, nvrtcGetCUBIN);
  if (code_.empty()) code_ = Read(program, nvrtcGetPTXSize, nvrtcGetPTX);
  return HIPRTC_SUCCESS;
}

}  // namespace hipthru::detail::rtc
