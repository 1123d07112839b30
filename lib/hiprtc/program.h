// A source with its headers and name expressions, and what compiling it gave.

#ifndef HIPTHRU_LIB_HIPRTC_PROGRAM_H_
#define HIPTHRU_LIB_HIPRTC_PROGRAM_H_

#include <hip/hiprtc.h>

#include <map>
#include <string>

#include "lib/hiprtc/compiler.h"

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
  Source source_;
  // The place of each name expression in the source's list, by its text without spaces.
  std::map<std::string, size_t> names_;
  std::string log_;
  Compiled compiled_;
};

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_PROGRAM_H_
