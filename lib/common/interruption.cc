// The children stay in our process group, so that Ctrl-Z and a build system's kill reach them too.
// That leaves us no group of theirs to signal, so they are looked up in /proc.

#include "lib/common/interruption.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

namespace hipthru::tools {
namespace {

constexpr int kSignals[] = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};

volatile std::sig_atomic_t caught = 0;

void Catch(int signal) {
  if (caught == 0) caught = signal;
}

// A signal that is ignored, as under nohup, stays so.
void ReplaceHandlers(void (*from)(int), void (*to)(int)) {
  for (const int signal : kSignals) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != from) continue;
    action.sa_handler = to;
    action.sa_flags = 0;  // Without SA_RESTART, the signal ends a wait.
    sigaction(signal, &action, nullptr);
  }
}

// The processes that still run, by their parents.
std::multimap<pid_t, pid_t> RunningProcesses() {
  std::multimap<pid_t, pid_t> children;
  std::error_code no_proc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
    const std::string name = entry.path().filename().string();
    if (name.find_first_not_of("0123456789") != std::string::npos) continue;
    std::string line;  // "pid (name) state parent ...", where the name may hold anything.
    std::getline(std::ifstream(entry.path() / "stat"), line);
    char state = 0;
    pid_t parent = 0;
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    if (fields >> state >> parent && state != 'Z') children.emplace(parent, std::stoi(name));
  }
  return children;
}

std::vector<pid_t> Descendants() {
  const std::multimap<pid_t, pid_t> children = RunningProcesses();
  std::vector<pid_t> found = {getpid()};
  for (std::size_t i = 0; i < found.size(); ++i) {
    const auto [first, last] = children.equal_range(found[i]);
    for (auto child = first; child != last; ++child) found.push_back(child->second);
  }
  return {found.begin() + 1, found.end()};
}

}  // namespace

InterruptionGuard::InterruptionGuard() {
  // A process whose parent ends then becomes our child, and can still be found.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  ReplaceHandlers(SIG_DFL, Catch);
}

InterruptionGuard::~InterruptionGuard() {
  ReplaceHandlers(Catch, SIG_DFL);
  if (Interrupted()) raise(caught);
}

bool Interrupted() { return caught != 0; }

void StopDescendants() {
  // SIGTERM lets a compiler remove its half-written output.
  constexpr int kPoliteRounds = 100;
  for (int round = 0; round < 3 * kPoliteRounds; ++round) {
    const std::vector<pid_t> running = Descendants();
    if (running.empty()) return;
    for (const pid_t process : running) kill(process, round < kPoliteRounds ? SIGTERM : SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

}  // namespace hipthru::tools
