// A source with its headers and name expressions, and what compiling it gave.

#ifndef HIPTHRU_LIB_HIPRTC_PROGRAM_H_
#define HIPTHRU_LIB_HIPRTC_PROGRAM_H_

#include <hip/hiprtc.h>

#include <map>
#include <string>

#include "lib/hiprtc/headers.h"
#include "lib/hiprtc/options.h"

namespace hipthru::detail::rtc {

class Program {
 public:
  Program(const std::string& source, std::string name, const Words& headers,
          const Words& include_names);

  void AddName(const std::string& expression);
  const char* LoweredName(const std::string& expression) const;

  // May be called again, with other options. A failure leaves a log and no code.
  void Compile(const Words& arguments);

  // These hold the final NUL of a text, since hiprtc's sizes count it.
  const std::string& log() const { return log_; }
  const std::string& code() const;
  const std::string& bitcode() const;

 private:
  struct Name {
    std::string expression;
    std::string lowered;
  };

  void CompileWith(const Options& options);
  hiprtcResult RunNvrtc(const Headers& headers, const Words& flags);

  std::string source_;
  std::string name_;
  Headers headers_;
  std::map<std::string, Name> names_;  // By the expression without its spaces.
  std::string log_;
  std::string code_;
  bool relocatable_ = false;
};

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_PROGRAM_H_
