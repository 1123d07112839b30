// A seeded random kernel, as HIP source and as the results that lock-step must give.
//
// It keeps to what AMD defines. Only one side of a branch touches memory, since either may run
// first. A jump stands alone under its condition, since code just before a `break` is outside the
// loop to the compiler. And wavefronts exchange values only between barriers that all of them
// reach.

#ifndef HIPTHRU_TESTS_TOOLS_LOCKSTEP_RANDOM_KERNEL_H_
#define HIPTHRU_TESTS_TOOLS_LOCKSTEP_RANDOM_KERNEL_H_

#include <utility>

#include "tests/tools/lockstep/random_operations.h"

namespace hipthru::testing {

class RandomKernel {
 public:
  using Shape = std::array<unsigned, 3>;

  RandomKernel(unsigned seed, unsigned width) : seed_(seed), width_(width), random_(seed, width) {
    const Shape shapes[] = {{width, 1, 1}, {width, 1, 1}, {width, 1, 1}, {width - 9, 1, 1},
                            {128, 1, 1},   {192, 1, 1},   {96, 1, 1},    {150, 1, 1},
                            {16, 8, 1},    {7, 5, 3},     {1, 64, 2},    {1024, 1, 1}};
    shape_ = shapes[random_.Below(std::size(shapes))];
    stray_barriers_ = random_.OneIn(4);
    in_global_memory_ = random_.OneIn(3);
    word_ = random_.OneIn(3) ? "volatile unsigned" : "unsigned";
    only_memory_ = random_.OneIn(4);
    const bool hidden = random_.OneIn(4);
    Place top;
    top.in_step = !stray_barriers_;
    top.labels = {"done"};
    body_ = Sequence(top, 4 + random_.Below(3)) + Access(top);
    source_ += Format(
        R"(extern "C" __attribute__((global)) void $0(unsigned* out, unsigned* g, unsigned u) {
__attribute__((shared)) unsigned s[$1], across[$2];
const unsigned t = $3, i0 = 0, block = __nvvm_read_ptx_sreg_ctaid_x();
$4* m = $5 ? g + block * $1 : s;
ORDER
#pragma nounroll
for (unsigned k = t; k < $1; k += $2) s[k] = 0;
across[t] = 0;
__syncthreads();
unsigned a = t * 40503 + u, b = t;
$6done: out[block * $2 + t] = a ^ b;
}
)",
        name(), kMemoryWords, threads(), index(), word_,
        hidden ? (in_global_memory_ ? "u != 0" : "u == 0") : (in_global_memory_ ? "true" : "false"),
        body_.text);
  }

  std::string name() const { return "kernel" + std::to_string(seed_); }
  const std::string& source() const { return source_; }  // Follows kRandomPrologue.
  Shape shape() const { return shape_; }
  unsigned threads() const { return shape_[0] * shape_[1] * shape_[2]; }
  unsigned argument() const { return seed_ * 747796405U / 2 + 1; }

  // What each block writes to `out`, and then to `g`.
  std::pair<std::vector<unsigned>, std::vector<unsigned>> Interpret() const {
    Machine machine;
    machine.width = width_;
    for (unsigned t = 0; t < threads(); ++t) {
      machine.threads.push_back({t, t * 40503 + argument(), t, argument()});
      machine.active.set(t);
    }
    body_.run(machine);
    std::vector<unsigned> out;
    out.reserve(threads());
    for (const Thread& thread : machine.threads) out.push_back(thread.a ^ thread.b);
    return {out, in_global_memory_ ? machine.memory : std::vector<unsigned>(kMemoryWords)};
  }

 private:
  // What a statement may do.
  struct Place {
    unsigned depth = 0;
    unsigned counters = 0;
    bool memory = true;
    bool calls = true;
    bool in_step = false;             // Every lane that has not returned gets here.
    std::vector<std::string> labels;  // The first leaves the function.
  };

  const char* index() const { return shape_[0] == threads() ? "X" : "FLAT"; }
  std::string NewName(const char* kind) { return Format("$0$1_$2", kind, seed_, names_++); }

  Statement Sequence(const Place& place, unsigned length) {
    Statement sequence;
    for (unsigned n = 0; n < length && (n == 0 || budget_ > 0); ++n)
      sequence = sequence + Any(place);
    return sequence;
  }

  Statement Inner(Place place, bool stays_in_step = false) {
    ++place.depth;
    if (!stays_in_step) place.in_step = false;
    return Sequence(place, 1 + random_.Below(3));
  }

  Statement Any(const Place& place) {
    if (--budget_ > 0 && random_.Below(8) >= 3 + place.depth) {
      const unsigned kind = random_.Below(10);
      if (kind < 4) return If(place);
      if (kind < 8) return Loop(place);
      if (kind == 8) return Switch(place);
      if (place.calls) return Call(place);
    }
    const unsigned kind = random_.Below(12);
    if (kind < 2) return Jump(place);
    if (kind == 2 && place.in_step) return ExchangeInBlock();
    if (kind == 2 && stray_barriers_) return {"__syncthreads();\n"};
    if (place.memory && (kind < 8 || only_memory_)) return Access(place);
    return kind % 2 == 0 ? random_.Vote() : random_.Shuffle();
  }

  Statement Access(const Place& place) {
    const Statement delay = random_.OneIn(3) ? random_.Delay() : Statement{};
    return delay + random_.Access(threads() <= width_, place.counters);
  }

  Statement ExchangeInBlock() {
    const unsigned n = threads(), shift = random_.Below(n);
    return {
        Format("across[t] = a; __syncthreads(); ABSORB(across[(t + $0) % $1]) __syncthreads();\n",
               shift, n),
        [=](Machine& m) {
          m.ForActive([&](Thread& x) { m.across[x.t] = x.a; });
          m.ForActive([&](Thread& x) { Absorb(x, m.across[(x.t + shift) % n]); });
        }};
  }

  // To the optimiser, a goto is no different from the break, continue or return that it stands for.
  Statement Jump(const Place& place) {
    const std::string label = place.labels[random_.Below(place.labels.size())];
    const Expression condition = place.counters == 0 && random_.OneIn(3)
                                     ? random_.Condition()
                                     : random_.Chance(random_.OneIn(6), random_.Pick({1, 3, 8}));
    return {Format("if ($0) goto $1;\n", condition.text, label),
            [=](Machine& m) { m.Jump(label, m.Where(condition.value)); }};
  }

  Statement If(const Place& place) {
    const bool uniform = random_.OneIn(5);
    const Expression condition = uniform ? random_.Chance(true, 10) : random_.Condition();
    std::array<Place, 2> sides{place, place};
    const bool has_else = random_.OneIn(2);
    if (has_else && !uniform) sides[random_.Below(2)].memory = false;
    const Statement yes = Inner(sides[0], uniform),
                    no = has_else ? Inner(sides[1], uniform) : Statement{};
    return {Format("if ($0) {\n$1} else {\n$2}\n", condition.text, yes.text, no.text),
            [=](Machine& m) {
              const Mask taken = m.Where(condition.value), others = m.active & ~taken;
              m.active = taken;
              yes.run(m);
              const Mask finished = std::exchange(m.active, others);
              no.run(m);
              m.active |= finished;
            }};
  }

  // The first case falls through into the second.
  Statement Switch(Place place) {
    const Expression choice = random_.Noise(false);
    const Statement first = Inner(place);
    const Statement second = Inner(place);
    place.memory = false;
    const Statement third = Inner(place);
    return {Format("switch ($0 % 4) {\ncase 0: {\n$1}\ncase 1: {\n$2} break;\ncase 2: {\n$3}\n}\n",
                   choice.text, first.text, second.text, third.text),
            [=](Machine& m) {
              std::array<Mask, 4> cases;
              m.ForActive([&](const Thread& x) { cases[choice.value(x) % 4].set(x.t); });
              m.active = cases[0];
              first.run(m);
              m.active |= cases[1];
              second.run(m);
              const Mask finished = std::exchange(m.active, cases[2]);
              third.run(m);
              m.active |= finished | cases[3];
            }};
  }

  Statement Loop(Place place) {
    const bool uniform = random_.OneIn(2);
    const bool in_step = uniform && place.in_step && random_.OneIn(2);
    const Expression noise = random_.Noise(uniform);
    const std::string next = NewName("next"), end = NewName("end");
    const unsigned level = place.counters++;
    if (!in_step) place.labels.insert(place.labels.end(), {next, end});
    const Statement body = Inner(place, in_step);
    return {Format("_Pragma(\"nounroll\") for (unsigned i$0 = 0, n = ($1 + 3) / 4; i$0 < n; ++i$0) "
                   "{\n{ ORDER\n$2}\n$3: ABSORB(i$0)\n}\n$4: ORDER\n",
                   level, noise.text, body.text, next, end),
            [=](Machine& m) {
              std::vector<unsigned> rounds(m.threads.size());
              m.ForActive([&](const Thread& x) { rounds[x.t] = (noise.value(x) + 3) / 4; });
              for (unsigned i = 0; m.active.any(); ++i) {
                m.Jump(end, m.Where([&](const Thread& x) { return i >= rounds[x.t]; }));
                m.ForActive([&](Thread& x) { x.i[level] = i; });
                body.run(m);
                m.Arrive(next);
                m.ForActive([&](Thread& x) { Absorb(x, i); });
              }
              m.Arrive(end);
            }};
  }

  // A function that is not inlined. Given a depth, it calls itself in some of its lanes.
  std::pair<std::string, Statement> Function(bool memory, bool recursive) {
    const std::string name = NewName("function"), done = NewName("done");
    Place place{2, 0, memory, false, false, {done}};
    const Statement before = Sequence(place, 2), after = Sequence(place, 1);
    const Expression again = random_.Chance(false, 10);
    source_ += Format(
        R"(static DEVICE __attribute__((noinline)) unsigned $0(unsigned a, unsigned u, $1* m, unsigned depth) {
const unsigned t = $2, i0 = 0;
unsigned b = t;
$3if ($4 && depth != 0 && $5) ABSORB($0(a, u, m, depth - 1))
$6$7: return a ^ b;
}
)",
        name, word_, index(), before.text, recursive ? "true" : "false", again.text, after.text,
        done);
    const auto call = [=](Machine& m, unsigned depth, const auto& self) -> void {
      const Mask callers = m.active;
      std::vector<Thread> saved = m.threads;
      const auto outer = std::exchange(m.waiting, {});
      m.ForActive([](Thread& x) { x.b = x.t; });
      before.run(m);
      const Mask here = m.active;
      m.active = m.Where(again.value);
      if (recursive && depth != 0 && m.active.any()) self(m, depth - 1, self);
      m.active = here;
      after.run(m);
      m.active = callers;
      m.waiting = outer;
      m.ForActive([&](const Thread& x) { Absorb(saved[x.t], x.a ^ x.b); });
      m.threads = saved;
    };
    return {name, {"", [=](Machine& m) { call(m, 3, call); }}};
  }

  Statement Call(const Place& place) {
    if (!random_.OneIn(3)) {
      auto [name, call] = Function(place.memory, random_.OneIn(2));
      call.text = Format("ABSORB($0(a, u, m, 3))\n", name);
      return call;
    }
    const auto first = Function(place.memory, false), second = Function(false, false);
    const Expression condition = random_.Chance(false, 8);
    return {Format("{ auto* volatile f = $0 ? $1 : $2; ABSORB(f(a, u, m, 3)) }\n", condition.text,
                   first.first, second.first),
            [=](Machine& m) {
              const Mask callers = m.active, taken = m.Where(condition.value);
              m.active = taken;
              first.second.run(m);
              m.active = callers & ~taken;
              second.second.run(m);
              m.active = callers;
            }};
  }

  unsigned seed_;
  unsigned width_;
  RandomOperations random_;
  Shape shape_{};
  bool stray_barriers_ = false;  // Barriers stand anywhere, so wavefronts may be at different ones.
  bool in_global_memory_ = false;
  bool only_memory_ = false;  // Wavefront functions would hide a meeting that is missing.
  const char* word_ = "";
  int budget_ =
      12;  // Of statements. Many small kernels find more than a few large ones, and sooner.
  int names_ = 0;
  std::string source_;
  Statement body_;
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_TOOLS_LOCKSTEP_RANDOM_KERNEL_H_
