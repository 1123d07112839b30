#include "tools/hipcc/nvcc/parted_lanes.h"

#include <algorithm>
#include <cstddef>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "lib/common/text.h"
#include "tools/hipcc/nvcc/cubin.h"
#include "tools/hipcc/nvcc/ptx.h"

namespace hipthru::hipcc::nvcc {
namespace {

using tools::Holds;
using tools::StartsWith;
using tools::StartsWithAny;
using Body = std::vector<Instruction>;

// What an instruction or a function does, together with all that it calls. A set of these bits.
using Effects = unsigned int;
constexpr Effects kAtomicOrVolatile = 1;
constexpr Effects kYields = 2;
constexpr Effects kAsks = 4;  // Which lanes are active.
constexpr Effects kAsksWhileApart = 8;

// The loads that ptxas treats as it does volatile ones.
constexpr std::string_view kFreshLoads[] = {".volatile", ".relaxed", ".acquire",
                                            ".ca.",      ".cg.",     ".cv."};

// These end with the mask of the lanes that they wait for.
constexpr std::string_view kMasked[] = {"bar.warp.", "match.", "redux.", "shfl.", "vote."};

bool IsAtomicOrVolatile(std::string_view opcode) {
  if (StartsWith(opcode, "atom.") || StartsWith(opcode, "red.")) return true;
  return StartsWith(opcode, "ld.") &&
         std::any_of(std::begin(kFreshLoads), std::end(kFreshLoads),
                     [&](std::string_view modifier) { return Holds(opcode, modifier); });
}

bool IsCall(const Instruction& instruction) { return StartsWith(instruction.opcode, "call"); }

// For each instruction, whether it waits for the whole warp.
std::vector<bool> FindRejoinings(const Body& body) {
  std::unordered_set<std::string_view> full_masks = {"-1", "0xffffffff", "0xFFFFFFFF"};
  std::vector<bool> rejoins;
  for (const auto& [opcode, operands, is_guarded, next] : body) {
    const bool is_full = !operands.empty() && full_masks.count(operands.back()) != 0;
    if (is_full && StartsWith(opcode, "mov.")) full_masks.insert(operands.front());
    const bool waits = StartsWithAny(opcode, kMasked)
                           ? is_full
                           : StartsWith(opcode, "bar") || Holds(opcode, ".sync");
    rejoins.push_back(waits && !is_guarded);
  }
  return rejoins;
}

// Whether an instruction that asks can run after one of `partings`, before the lanes rejoin.
bool AsksAfter(std::vector<std::size_t> partings, const Body& body,
               const std::vector<Effects>& effects) {
  const std::vector<bool> rejoins = FindRejoinings(body);
  std::vector<bool> seen(body.size());
  while (!partings.empty()) {
    const Instruction& instruction = body[partings.back()];
    partings.pop_back();
    for (const std::size_t next : instruction.next) {
      if ((effects[next] & kAsks) != 0) return true;
      if (!seen[next] && !rejoins[next]) partings.push_back(next);
      seen[next] = true;
    }
  }
  return false;
}

// What is known of a file's functions so far.
struct Known {
  std::unordered_map<std::string_view, Effects> functions;
  Effects through_pointer = 0;  // Those of every function that is no kernel.
};

Effects EffectsOf(const Instruction& instruction, const Known& known) {
  if (IsAtomicOrVolatile(instruction.opcode)) return kAtomicOrVolatile;
  if (StartsWith(instruction.opcode, "activemask")) return kAsks;
  if (!IsCall(instruction)) return 0;
  for (const std::string_view operand : instruction.operands) {
    if (const auto callee = known.functions.find(operand); callee != known.functions.end())
      return callee->second;
    if (StartsWith(operand, "%")) return known.through_pointer;
  }
  return 0;
}

Effects EffectsOf(const Body& body, const Known& known) {
  Effects all = 0;
  std::vector<Effects> effects(body.size());
  std::vector<std::size_t> partings;
  std::size_t loop_start = body.size();  // The lowest target of the jumps from here on.
  for (std::size_t i = body.size(); i-- > 0;) {
    for (const std::size_t next : body[i].next) loop_start = std::min(loop_start, next);
    effects[i] = EffectsOf(body[i], known);
    all |= effects[i];
    if ((effects[i] & kAtomicOrVolatile) != 0 && (loop_start <= i || IsCall(body[i])))
      partings.push_back(i);
  }
  return AsksAfter(std::move(partings), body, effects) ? all | kAsksWhileApart : all;
}

}  // namespace

void PartedLanes::AddCubin(std::string_view bytes) {
  if (const auto yielding = FunctionsThatYield(bytes)) {
    has_cubin_ = true;
    yielding_.insert(yielding->begin(), yielding->end());
  }
}

void PartedLanes::AddPtx(std::string_view text) {
  if ((has_cubin_ && yielding_.empty()) || !Holds(text, "activemask")) return;
  const PtxFunctions functions = ReadPtx(text);
  Known known;
  for (const auto& [name, function] : functions) {
    const bool yields = !has_cubin_ || yielding_.count(name.substr(0, name.find('$'))) != 0;
    known.functions[name] = yields ? kYields : 0;
  }
  // Each round carries effects at least one call further.
  for (bool changed = true; std::exchange(changed, false);) {
    for (auto& [name, effects] : known.functions) {
      const PtxFunction& function = functions.at(name);
      const auto before = std::pair(effects, known.through_pointer);
      effects |= EffectsOf(function.body, known);
      if (!function.is_kernel) known.through_pointer |= effects;
      changed |= before != std::pair(effects, known.through_pointer);
    }
  }
  for (const auto& [name, effects] : known.functions) {
    if ((effects & kAsksWhileApart) != 0 && (effects & kYields) != 0) found_.emplace(name);
  }
}

}  // namespace hipthru::hipcc::nvcc
