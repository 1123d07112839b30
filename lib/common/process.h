// Runs other programs, by argument vector and never through a shell.

#ifndef HIPTHRU_LIB_COMMON_PROCESS_H_
#define HIPTHRU_LIB_COMMON_PROCESS_H_

#include <filesystem>
#include <string>
#include <vector>

namespace hipthru::tools {

// A program, which is looked for on PATH unless it has a slash, and its arguments.
using Command = std::vector<std::string>;

// The status of a child that was reaped before we could wait for it. That happens to a library in a
// program that ignores SIGCHLD, or that reaps every child in a handler.
constexpr int kLostStatus = -1;

struct Outcome {
  int status = 0;      // The exit status, or 128 plus the signal that ended it.
  std::string output;  // Standard output and standard error, as they were interleaved.
};

// Runs `command` on our standard streams and returns its status. Throws if it cannot be started.
int Run(const Command& command);

// Runs `command` in `folder`, or here, and collects what it prints. Throws if it cannot be started.
Outcome Capture(const Command& command, const std::filesystem::path& folder = {});

// `word` as a POSIX shell must be given it.
std::string ShellQuote(const std::string& word);

// `command` as a line that can be pasted into a shell.
std::string ToShellLine(const Command& command);

}  // namespace hipthru::tools

#endif  // HIPTHRU_LIB_COMMON_PROCESS_H_
