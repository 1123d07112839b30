// Every function gets null for each pointer in turn, and a number out of range for each enum. None
// may crash or hang, and a failure must become the last error.
//
// A child process goes through the functions. Starting CUDA is slow, so it is replaced only when it
// has met a fault or left the GPU unusable. The parent makes no call, since a child could not use
// CUDA after that.

#ifndef HIPTHRU_TESTS_HIP_BAD_ARGUMENTS_H_
#define HIPTHRU_TESTS_HIP_BAD_ARGUMENTS_H_

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "tests/hip/good_arguments.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
inline constexpr unsigned kSecondsUntilHang = 30;

using LastError = hipError_t (*)();

// Whether `argument` is of a type that can be bad, as it then is.
template <typename T>
bool Spoil(T& argument) {
  if constexpr (std::is_pointer_v<T>) argument = nullptr;
  if constexpr (std::is_enum_v<T>) std::memset(&argument, 0x55, sizeof argument);
  return std::is_pointer_v<T> || std::is_enum_v<T>;
}

template <typename Result, typename... Parameters, std::size_t... kPositions>
bool TryEach(Result (*function)(Parameters...), LastError last_error, GoodArguments& good,
             std::index_sequence<kPositions...> /*unused*/) {
  bool recorded = true;
  for (std::size_t run = 0; run != 2 * sizeof...(Parameters); ++run) {
    const std::size_t bad = run / 2;
    const auto call = [&](auto... arguments) {
      if (!((kPositions == bad && Spoil(arguments)) || ...)) return;
      (void)hipGetLastError();
      [[maybe_unused]] const Result result = function(arguments...);
      if constexpr (std::is_same_v<Result, hipError_t>) {
        if (result == hipSuccess || result == hipErrorNotReady || result == last_error()) return;
        std::fprintf(stderr, "argument %zu gave %s, but not as the last error\n", bad + 1,
                     hipGetErrorName(result));
        recorded = false;
      }
    };
    call(good.Get<Parameters>(kPositions, run % 2)...);
  }
  return recorded;
}

template <typename Result, typename... Parameters>
bool Try(void (*erased)(), LastError last_error, GoodArguments& good) {
  return TryEach(reinterpret_cast<Result (*)(Parameters...)>(erased), last_error, good,
                 std::index_sequence_for<Parameters...>());
}

struct Function {
  template <typename Result, typename... Parameters>
  Function(const char* name, Result (*function)(Parameters...),
           LastError last_error = hipGetLastError)
      : name(name),
        address(reinterpret_cast<void (*)()>(function)),
        last_error(last_error),
        attempt(Try<Result, Parameters...>) {}

  const char* name;
  void (*address)();
  LastError last_error;
  bool (*attempt)(void (*)(), LastError, GoodArguments&);
};

// Runs `work` in a child, whose status is 0 if it returns true.
template <typename Work>
int StatusOf(Work work) {
  const pid_t child = fork();
  if (child == 0) _exit(work() ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

// What a child has come to, in memory that its parent shares.
struct Progress {
  std::size_t begun;
  bool error_lost;
};

// A good call may leave a stream waiting or capturing, and a bad one may end the context.
inline bool GpuBecomesIdle() {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (cudaStreamQuery(nullptr) == cudaErrorNotReady && std::chrono::steady_clock::now() < limit)
    std::this_thread::yield();
  return cudaStreamQuery(nullptr) == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
}

// A thread of its own gives each function a clean context stack, capture mode and last error.
inline void TryInTurn(const std::vector<Function>& functions, Progress& progress) {
  const bool has_gpu = HasGpu();
  std::deque<GoodArguments> kept;  // CUDA has their memory registered.
  while (progress.begun < functions.size()) {
    const Function& function = functions[progress.begun++];
    alarm(kSecondsUntilHang);
    std::thread([&] {
      progress.error_lost =
          !function.attempt(function.address, function.last_error, kept.emplace_back());
      if (progress.error_lost || (has_gpu && !GpuBecomesIdle())) _exit(0);
    }).join();
  }
}

// The functions that went wrong, each with how.
inline std::vector<std::string> Faults(const std::vector<Function>& functions, bool hide_gpus) {
  Progress& progress = *static_cast<Progress*>(
      mmap(nullptr, sizeof progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  std::vector<std::string> faults;
  while (progress.begun < functions.size()) {
    const std::size_t first = progress.begun;
    const int status = StatusOf([&] {
      if (hide_gpus) setenv("CUDA_VISIBLE_DEVICES", "", 1);
      TryInTurn(functions, progress);
      return true;
    });
    progress.begun = std::max(progress.begun, first + 1);
    const std::string name = functions[progress.begun - 1].name;
    if (status != 0)
      faults.push_back(name + ": " + (WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit"));
    if (std::exchange(progress.error_lost, false)) faults.push_back(name + ": error lost");
  }
  munmap(&progress, sizeof progress);
  return faults;
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_BAD_ARGUMENTS_H_
