// A block of threads in lock-step, on the CPU: what AMD's hardware does, said in the plainest way.
// It shares no code with the plug-in or its runtime, which are held against it.

#ifndef HIPTHRU_TESTS_TOOLS_LOCKSTEP_MACHINE_H_
#define HIPTHRU_TESTS_TOOLS_LOCKSTEP_MACHINE_H_

#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace hipthru::testing {

inline constexpr unsigned kMostThreads = 1024;
inline constexpr unsigned kMemoryWords = 1024;

using Mask = std::bitset<kMostThreads>;

// The variables of one thread in one call. `i` has a counter for each depth of loop.
struct Thread {
  unsigned t = 0;
  unsigned a = 0;
  unsigned b = 0;
  unsigned u = 0;  // The same in the whole block.
  std::array<unsigned, 8> i{};
};

struct Machine {
  unsigned width = 0;
  std::vector<Thread> threads;
  std::vector<unsigned> memory = std::vector<unsigned>(kMemoryWords);
  std::vector<unsigned> across = std::vector<unsigned>(kMostThreads);  // Used between barriers.
  Mask active;
  std::map<std::string, Mask> waiting;  // The lanes that have jumped ahead, by their label.

  template <typename Visit>
  void ForActive(Visit visit) {
    for (Thread& thread : threads) {
      if (active[thread.t]) visit(thread);
    }
  }

  // One instruction: all lanes read before any writes.
  template <typename Read, typename Write>
  void Step(Read read, Write write) {
    std::vector<std::uint64_t> values(threads.size());
    ForActive([&](Thread& thread) { values[thread.t] = read(thread); });
    ForActive([&](Thread& thread) { write(thread, values[thread.t]); });
  }

  template <typename Test>
  Mask Where(Test test) {
    Mask mask;
    ForActive([&](Thread& thread) { mask[thread.t] = test(thread) != 0; });
    return mask;
  }

  // The part of `mask` that belongs to the wavefront of `thread`.
  std::uint64_t InWavefront(const Mask& mask, const Thread& thread) const {
    const Mask lanes(~0ULL >> (64 - width));
    return (mask >> (thread.t / width * width) & lanes).to_ullong();
  }

  // Null if that lane of the wavefront is not active.
  const Thread* Lane(const Thread& thread, unsigned lane) const {
    const unsigned t = thread.t / width * width + lane % width;
    return active[t] ? &threads[t] : nullptr;
  }

  void Jump(const std::string& label, const Mask& lanes) {
    waiting[label] |= lanes;
    active &= ~lanes;
  }

  void Arrive(const std::string& label) {
    active |= waiting[label];
    waiting.erase(label);
  }
};

// A piece of a kernel, as source and as what it does.
struct Expression {
  std::string text;
  std::function<unsigned(const Thread&)> value;
};

struct Statement {
  std::string text;
  std::function<void(Machine&)> run = [](Machine& /*machine*/) {};
};

inline Statement operator+(const Statement& first, const Statement& second) {
  return {first.text + second.text, [a = first.run, b = second.run](Machine& machine) {
            a(machine);
            if (machine.active.any()) b(machine);
          }};
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_TOOLS_LOCKSTEP_MACHINE_H_
