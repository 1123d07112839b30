// The expressions and simple statements of random kernels: wavefront functions and memory accesses.

#ifndef HIPTHRU_TESTS_TOOLS_LOCKSTEP_RANDOM_OPERATIONS_H_
#define HIPTHRU_TESTS_TOOLS_LOCKSTEP_RANDOM_OPERATIONS_H_

#include <initializer_list>
#include <random>
#include <string>

#include "tests/tools/lockstep/machine.h"

namespace hipthru::testing {

// Puts the arguments in place of $0, $1 and so on.
template <typename... Arguments>
std::string Format(std::string text, const Arguments&... arguments) {
  const auto spell = [](const auto& argument) {
    if constexpr (std::is_arithmetic_v<std::decay_t<decltype(argument)>>) {
      return std::to_string(argument);
    } else {
      return std::string(argument);
    }
  };
  const std::vector<std::string> words{spell(arguments)...};
  for (std::size_t at = 0; (at = text.find('$', at)) != std::string::npos;) {
    const std::string& word = words.at(text[at + 1] - '0');
    text.replace(at, 2, word);
    at += word.size();
  }
  return text;
}

// Every result goes through this, so that one wrong value anywhere shows at the end.
inline void Absorb(Thread& thread, std::uint64_t value) {
  thread.a = (thread.a ^ static_cast<unsigned>(value)) * 2654435761U + thread.b;
  thread.b += (thread.a >> 13) + static_cast<unsigned>(value >> 32);
}

inline constexpr char kRandomPrologue[] = R"(
using namespace hipthru::detail::lockstep;
using Wide = unsigned long long;
#define DEVICE __attribute__((device))
#define ABSORB(x) { const Wide v = (x); a = (a ^ unsigned(v)) * 2654435761u + b; b += (a >> 13) + unsigned(v >> 32); }
// Keeps the optimiser, which thinks of one thread, from moving or merging the accesses.
#define ORDER asm volatile("" ::: "memory");
#define X __nvvm_read_ptx_sreg_tid_x()
#define FLAT (X + __nvvm_read_ptx_sreg_ntid_x() * (__nvvm_read_ptx_sreg_tid_y() + __nvvm_read_ptx_sreg_ntid_y() * __nvvm_read_ptx_sreg_tid_z()))
)";

class RandomOperations {
 public:
  RandomOperations(unsigned seed, unsigned width) : random_(seed), width_(width) {}

  // The standard distributions differ between libraries, and the engine does not.
  unsigned Below(unsigned bound) { return random_() % bound; }
  bool OneIn(unsigned odds) { return Below(odds) == 0; }
  unsigned Pick(std::initializer_list<unsigned> list) { return list.begin()[Below(list.size())]; }

  // A number below 16 that the optimiser can relate to no other.
  Expression Noise(bool uniform) {
    const unsigned factor = random_() | 1;
    return {Format("($0 * $1u >> 28)", uniform ? "u" : "a", factor),
            [=](const Thread& x) { return (uniform ? x.u : x.a) * factor >> 28; }};
  }

  Expression Chance(bool uniform, unsigned sixteenths) {
    const Expression noise = Noise(uniform);
    return {Format("$0 < $1", noise.text, sixteenths),
            [=](const Thread& x) { return noise.value(x) < sixteenths; }};
  }

  // Often one that leaves a half, or a whole wavefront, with no active lane.
  Expression Condition() {
    const unsigned n = OneIn(2) ? Pick({1, 16, 32, 33, 48, 64}) : Below(width_), w = width_;
    switch (Below(8)) {
      case 0: return {Format("t < $0", n), [=](const Thread& x) { return x.t < n; }};
      case 1: return {Format("t % $0 >= $1", w, n), [=](const Thread& x) { return x.t % w >= n; }};
      case 2:
        return {Format("t % $0 == $1", w, n % w),
                [=](const Thread& x) { return x.t % w == n % w; }};
      case 3:
        return {Format("(t / 32 + $0) % 3 != 0", n),
                [=](const Thread& x) { return (x.t / 32 + n) % 3 != 0; }};
      case 4: return Chance(/*uniform=*/true, 10);
      default: return Chance(/*uniform=*/false, Pick({1, 8, 8, 14}));
    }
  }

  Statement Vote() {
    const Expression vote = Chance(false, Pick({1, 8, 15}));
    const unsigned kind = Below(5);
    const char* const texts[] = {"Ballot($0)", "Any($0)", "All($0)", "ActiveLanes()",
                                 "WarpLanes()"};
    return {"ABSORB(" + Format(texts[kind], vote.text) + ")\n", [=](Machine& m) {
              const Mask votes = m.Where(vote.value);
              m.ForActive([&](Thread& x) {
                const std::uint64_t yes = m.InWavefront(votes, x), all = m.InWavefront(m.active, x);
                const std::uint64_t results[] = {yes, yes != 0, yes == all, all,
                                                 all >> (x.t % m.width / 32 * 32) & 0xffffffff};
                Absorb(x, results[kind]);
              });
            }};
  }

  Statement Shuffle() {
    const unsigned kind = Below(5);
    const bool wide = OneIn(4);
    const Expression operand = ShuffleOperand(), group = ShuffleWidth();
    const char* const texts[] = {"Shuffle($0, $1, $2)", "ShuffleUp($0, $1, $2)",
                                 "ShuffleDown($0, $1, $2)", "ShuffleXor($0, $1, $2)",
                                 "ReadFirstLane($0)"};
    const std::string call =
        Format(texts[kind], wide ? "Wide(b) << 32 | a" : "a", operand.text, group.text);
    return {"ABSORB(" + call + ")\n", [=](Machine& m) {
              const auto read = [&](const Thread& x) -> std::uint64_t {
                const unsigned n = operand.value(x), size = group.value(x), lane = x.t % m.width;
                const unsigned start = lane / size * size;
                const unsigned sources[] = {
                    start + n % size, lane >= start + n ? lane - n : lane,
                    lane + n < start + size ? lane + n : lane,
                    (lane ^ n) < start + size ? lane ^ n : lane,
                    static_cast<unsigned>(__builtin_ctzll(m.InWavefront(m.active, x)))};
                const Thread* source = m.Lane(x, sources[kind]);
                return source ? (wide ? std::uint64_t{source->b} << 32 : 0) | source->a : 0;
              };
              m.Step(read, Absorb);
            }};
  }

  // In a block of one wavefront, a subscript may be any simple one; `counters` are those in scope.
  Statement Access(bool one_wavefront, unsigned counters) {
    const Expression own = one_wavefront ? LinearIndex(counters) : PermutedIndex();
    const Expression any = OneIn(3) ? SharedIndex() : own;
    const auto load = [=](Machine& m) {
      m.ForActive([&](Thread& x) { Absorb(x, m.memory[any.value(x)]); });
    };
    switch (Below(7)) {
      case 0:
      case 1:
        return {Format("m[$0] = a; ORDER\n", own.text),
                [=](Machine& m) { m.ForActive([&](Thread& x) { m.memory[own.value(x)] = x.a; }); }};
      case 2:
        return {
            Format("__scoped_atomic_fetch_add(&m[$0], a, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE); "
                   "ORDER\n",
                   any.text),
            [=](Machine& m) { m.ForActive([&](Thread& x) { m.memory[any.value(x)] += x.a; }); }};
      case 3: {
        const Expression from = one_wavefront ? LinearIndex(counters) : PermutedIndex();
        return {Format("m[$0] = m[$1] * 3 + a; ORDER\n", own.text, from.text), [=](Machine& m) {
                  m.Step([&](const Thread& x) { return m.memory[from.value(x)] * 3 + x.a; },
                         [&](const Thread& x, unsigned value) { m.memory[own.value(x)] = value; });
                }};
      }
      default: return {Format("ABSORB(m[$0]) ORDER\n", any.text), load};
    }
  }

  // Holds some lanes back, so that a missing meeting shows.
  Statement Delay() {
    return {Format("if ($0) asm volatile(\"nanosleep.u32 300;\");\n", Condition().text)};
  }

 private:
  static Expression Constant(unsigned n) {
    return {std::to_string(n), [=](const Thread& /*thread*/) { return n; }};
  }

  Expression ShuffleOperand() {
    if (OneIn(2)) return Constant(OneIn(2) ? Pick({1, 16, 32}) : Below(width_));
    const Expression noise = Noise(OneIn(2));
    return {noise.text + " * 4", [=](const Thread& x) { return noise.value(x) * 4; }};
  }

  Expression ShuffleWidth() {
    if (!OneIn(6)) return Constant(Pick({width_, width_, width_, 32, 8}));
    const unsigned w = width_;
    return {Format("$0 >> (u & 1)", w), [=](const Thread& x) { return w >> (x.u & 1); }};
  }

  // A different word for each lane, among those of its wavefront.
  Expression PermutedIndex() {
    const unsigned n = OneIn(3) ? 0 : Below(width_), w = width_;
    if (OneIn(2)) return {Format("t ^ $0", n), [=](const Thread& x) { return x.t ^ n; }};
    return {Format("t / $0 * $0 + (t + $1) % $0", w, n),
            [=](const Thread& x) { return x.t / w * w + (x.t + n) % w; }};
  }

  // The forms that the plug-in tries to prove harmless, with offsets on both sides of that.
  Expression LinearIndex(unsigned counters) {
    const unsigned stride = Pick({1, 1, 1, 2}),
                   offset = Pick({0, 0, 0, 1, 16, 31, 32, 33, 63, 64, 128});
    const unsigned counter = counters == 0 ? 0 : Below(counters);
    const unsigned step = counters == 0 ? 0 : Pick({0, 1, 32, 64, 128});
    return {Format("t * $0 + $1 + i$2 * $3", stride, offset, counter, step),
            [=](const Thread& x) { return x.t * stride + offset + x.i[counter] * step; }};
  }

  // A word that several lanes of a wavefront may pick.
  Expression SharedIndex() {
    const Expression noise = Noise(OneIn(2));
    const unsigned w = width_;
    return {Format("t / $0 * $0 + $1 * $2", w, noise.text, w / 16),
            [=](const Thread& x) { return x.t / w * w + noise.value(x) * (w / 16); }};
  }

  std::mt19937 random_;
  unsigned width_;
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_TOOLS_LOCKSTEP_RANDOM_OPERATIONS_H_
