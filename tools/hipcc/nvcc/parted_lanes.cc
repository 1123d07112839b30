#include "tools/hipcc/nvcc/parted_lanes.h"

#include <elf.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lib/common/text.h"
#include "tools/hipcc/nvcc/ptx.h"

namespace hipthru::hipcc::nvcc {
namespace {

using tools::Holds;
using tools::StartsWith;

// NVIDIA does not document the encoding. nvdisasm shows this one from sm_75 to sm_120.
constexpr std::size_t kInstructionBytes = 16;
constexpr std::uint16_t kOpcodeBits = 0xfff;
constexpr std::uint16_t kYield = 0x946;

// The loads that may see what another thread has just stored.
constexpr std::string_view kFreshLoads[] = {".volatile", ".relaxed", ".acquire", ".cg", ".cv"};

std::string_view From(std::string_view bytes, std::size_t offset) {
  return bytes.substr(std::min(offset, bytes.size()));
}

// What lies beyond the end reads as zero.
template <typename T>
T ReadAt(std::string_view bytes, std::size_t offset) {
  T value = {};
  From(bytes, offset).copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

bool HasYield(std::string_view code) {
  for (std::size_t at = 0; at < code.size(); at += kInstructionBytes) {
    if ((ReadAt<std::uint16_t>(code, at) & kOpcodeBits) == kYield) return true;
  }
  return false;
}

bool IsAtomicOrVolatile(std::string_view opcode) {
  if (StartsWith(opcode, "atom.") || StartsWith(opcode, "red.")) return true;
  return StartsWith(opcode, "ld.") &&
         std::any_of(std::begin(kFreshLoads), std::end(kFreshLoads),
                     [&](std::string_view modifier) { return Holds(opcode, modifier); });
}

bool IsCall(const Instruction& instruction) { return StartsWith(instruction.opcode, "call"); }

// What a function, or one instruction, does together with all that it calls.
struct Effects {
  bool atomic_or_volatile = false;
  bool yields = false;
  bool waits = false;  // For other lanes: a barrier, or a warp function with a mask.
  bool asks = false;   // Which lanes are active.
  bool asks_while_apart = false;

  void Add(const Effects& more) {
    atomic_or_volatile |= more.atomic_or_volatile;
    yields |= more.yields;
    waits |= more.waits;
    asks |= more.asks;
    asks_while_apart |= more.asks_while_apart;
  }
};

// Whether an instruction that asks can run after one of `partings`, before the lanes rejoin.
bool AsksAfter(std::vector<std::size_t> partings, const std::vector<Instruction>& body,
               const std::vector<Effects>& effects) {
  std::vector<bool> seen(body.size());
  while (!partings.empty()) {
    const Instruction& instruction = body[partings.back()];
    partings.pop_back();
    for (const std::size_t next : instruction.next) {
      if (effects[next].asks) return true;
      const bool rejoins = effects[next].waits && !body[next].is_guarded;
      if (!seen[next] && !rejoins) partings.push_back(next);
      seen[next] = true;
    }
  }
  return false;
}

class Analysis {
 public:
  Analysis(const PtxFunctions& functions, std::function<bool(std::string_view)> yields)
      : functions_(functions), yields_(std::move(yields)) {}

  Effects OfFunction(std::string_view name) {
    // The entry is made first, so that recursion ends.
    if (const auto [known, is_new] = known_.try_emplace(name); !is_new) return known->second;
    const std::vector<Instruction>& body = functions_.at(name);
    Effects all;
    all.yields = yields_(name);
    std::vector<Effects> effects(body.size());
    std::vector<std::size_t> partings;
    std::size_t loop_start = body.size();  // The lowest target of the jumps from here on.
    for (std::size_t i = body.size(); i-- > 0;) {
      for (const std::size_t next : body[i].next) loop_start = std::min(loop_start, next);
      effects[i] = OfInstruction(body[i]);
      all.Add(effects[i]);
      if (effects[i].atomic_or_volatile && (loop_start <= i || IsCall(body[i])))
        partings.push_back(i);
    }
    all.asks_while_apart |= AsksAfter(std::move(partings), body, effects);
    return known_[name] = all;
  }

 private:
  Effects OfInstruction(const Instruction& instruction) {
    if (IsCall(instruction)) {
      for (const std::string_view operand : instruction.operands) {
        if (functions_.count(operand) != 0) return OfFunction(operand);
      }
    }
    Effects effects;
    effects.atomic_or_volatile = IsAtomicOrVolatile(instruction.opcode);
    effects.waits = StartsWith(instruction.opcode, "bar") || Holds(instruction.opcode, ".sync");
    effects.asks = StartsWith(instruction.opcode, "activemask");
    return effects;
  }

  const PtxFunctions& functions_;
  const std::function<bool(std::string_view)> yields_;
  std::unordered_map<std::string_view, Effects> known_;
};

}  // namespace

// A function's code is in the section .text.NAME, and that of a copy of it in .text.NAME$NUMBER.
void PartedLanes::AddCubin(std::string_view bytes) {
  const auto header = ReadAt<Elf64_Ehdr>(bytes, 0);
  if (!StartsWith(bytes, ELFMAG) || header.e_shnum == 0) return;
  has_cubin_ = true;
  const auto section_at = [&](std::size_t index) {
    return ReadAt<Elf64_Shdr>(bytes, header.e_shoff + index * header.e_shentsize);
  };
  const std::string_view names = From(bytes, section_at(header.e_shstrndx).sh_offset);
  constexpr std::string_view kCode = ".text.";
  for (std::size_t index = 0; index < header.e_shnum; ++index) {
    const Elf64_Shdr section = section_at(index);
    std::string_view name = From(names, section.sh_name);
    name = name.substr(0, name.find('\0'));
    if (!StartsWith(name, kCode)) continue;
    name.remove_prefix(kCode.size());
    if (HasYield(From(bytes, section.sh_offset).substr(0, section.sh_size)))
      yielding_.emplace(name.substr(0, name.find('$')));
  }
}

void PartedLanes::AddPtx(std::string_view text) {
  if ((has_cubin_ && yielding_.empty()) || !Holds(text, "activemask")) return;
  const PtxFunctions functions = ReadPtx(text);
  Analysis analysis(functions, [&](std::string_view name) {
    return !has_cubin_ || yielding_.count(name.substr(0, name.find('$'))) != 0;
  });
  for (const auto& [name, body] : functions) {
    const Effects effects = analysis.OfFunction(name);
    if (effects.asks_while_apart && effects.yields) found_.emplace(name);
  }
}

}  // namespace hipthru::hipcc::nvcc
