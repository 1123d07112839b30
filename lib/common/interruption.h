// Lets a program that runs others end cleanly when it is told to stop.

#ifndef HIPTHRU_LIB_COMMON_INTERRUPTION_H_
#define HIPTHRU_LIB_COMMON_INTERRUPTION_H_

namespace hipthru::tools {

// While one exists, SIGINT, SIGTERM, SIGHUP, SIGQUIT and SIGPIPE do not end the program at once.
// They stop whatever it has started, so that Run and Capture return. The destructor then ends the
// program by that signal, which is how a shell or make tells an interruption from a failure. So
// whatever is declared after the guard is cleaned up first.
class InterruptionGuard {
 public:
  InterruptionGuard();
  ~InterruptionGuard();

  InterruptionGuard(const InterruptionGuard&) = delete;
  InterruptionGuard& operator=(const InterruptionGuard&) = delete;
};

// Whether a guard has caught a signal.
bool Interrupted();

// Ends every process that descends from this one, and waits until none runs.
void StopDescendants();

}  // namespace hipthru::tools

#endif  // HIPTHRU_LIB_COMMON_INTERRUPTION_H_
