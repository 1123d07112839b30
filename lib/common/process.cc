#include "lib/common/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "lib/common/interruption.h"
#include "lib/common/text.h"

namespace hipthru::tools {
namespace {

// Returns 0, or an errno.
int Spawn(pid_t* child, const Command& command, const posix_spawn_file_actions_t* actions) {
  std::vector<char*> argv;
  argv.reserve(command.size() + 1);
  for (const std::string& word : command) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  return posix_spawnp(child, argv[0], actions, nullptr, argv.data(), environ);
}

void ThrowUnlessStarted(int error, const Command& command) {
  if (error != 0)
    throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);
}

int Wait(pid_t child) {
  int status = 0;
  for (;;) {
    if (Interrupted()) StopDescendants();
    if (waitpid(child, &status, 0) >= 0) break;
    if (errno == ECHILD) return kLostStatus;
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "waitpid");
  }
  // Ctrl-C reaches the child too, which may have ended before the programs that it started.
  if (Interrupted()) StopDescendants();
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

std::string ReadToEnd(int descriptor) {
  std::string text;
  std::array<char, 4096> buffer{};
  for (;;) {
    if (Interrupted()) StopDescendants();
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count > 0) {
      text.append(buffer.data(), count);
    } else if (count == 0 || errno != EINTR) {
      return text;
    }
  }
}

}  // namespace

int Run(const Command& command) {
  pid_t child = 0;
  ThrowUnlessStarted(Spawn(&child, command, nullptr), command);
  return Wait(child);
}

Outcome Capture(const Command& command, const std::filesystem::path& folder) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  pid_t child = 0;
  const int error = Spawn(&child, command, &actions);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  Outcome outcome;
  outcome.output = ReadToEnd(ends[0]);
  close(ends[0]);
  ThrowUnlessStarted(error, command);
  outcome.status = Wait(child);
  return outcome;
}

std::string ShellQuote(const std::string& word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@%";
  if (!word.empty() && word.find_first_not_of(kPlain) == std::string::npos) return word;
  return "'" + Join(Split(word, '\''), "'\\''") + "'";
}

std::string ToShellLine(const Command& command) {
  Command quoted;
  for (const std::string& word : command) quoted.push_back(ShellQuote(word));
  return Join(quoted, " ");
}

}  // namespace hipthru::tools
