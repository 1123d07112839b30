#include "lib/hiprtc/program.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "lib/hiprtc/failure.h"

namespace hipthru::detail::rtc {
namespace {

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
    : source_{WithoutBom(source), std::move(name), {}, {}} {
  for (size_t i = 0; i < headers.size(); ++i) {
    source_.headers.emplace(include_names[i], WithoutBom(headers[i]));
  }
}

void Program::AddName(const std::string& expression) {
  const std::string key = WithoutSpaces(expression);
  Require(!key.empty());
  Require(compiled_.code.empty(), HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
  if (names_.emplace(key, source_.name_expressions.size()).second) {
    source_.name_expressions.push_back(expression);
  }
}

const char* Program::LoweredName(const std::string& expression) const {
  Require(!compiled_.code.empty(), HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  const auto found = names_.find(WithoutSpaces(expression));
  Require(found != names_.end(), HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
  return compiled_.lowered_names[found->second].c_str();
}

const std::string& Program::code() const {
  Require(!compiled_.code.empty(), HIPRTC_ERROR_INVALID_PROGRAM);
  return compiled_.code;
}

const std::string& Program::bitcode() const {
  Require(compiled_.relocatable, HIPRTC_ERROR_INVALID_PROGRAM);
  return code();
}

void Program::Compile(const Words& arguments) {
  log_.clear();
  compiled_ = {};
  try {
    compiled_ = rtc::Compile(source_, arguments, log_);
    if (!log_.empty()) log_ += '\0';
  } catch (const Failure& failure) {
    if (!failure.reason.empty()) log_ += "hiprtc: " + failure.reason + "\n";
    if (!log_.empty()) log_ += '\0';
    throw;
  }
}

}  // namespace hipthru::detail::rtc
