// Which memory an instruction touches, as far as other lanes could notice.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_MEMORY_H_
#define HIPTHRU_TOOLS_LOCKSTEP_MEMORY_H_

#include <llvm/ADT/SmallVector.h>

#include <cstdint>
#include <optional>

namespace llvm {
class CallInst;
class Instruction;
class Value;
}  // namespace llvm

namespace hipthru::lockstep {

// What a pointer points into: a variable, or the buffer behind one of a kernel's arguments.
struct Origin {
  enum Space { kPrivate, kConstant, kShared, kGlobal, kUnknown };

  Space space = kUnknown;
  const llvm::Value* object = nullptr;  // Null for dynamic shared memory, under any name.
  std::int64_t field = 0;               // Where a structure, `object`, holds the pointer.

  bool is_visible_to_others() const { return space != kPrivate && space != kConstant; }
};

using Origins = llvm::SmallVector<Origin, 2>;

Origins OriginsOf(const llvm::Value& pointer);

struct Access {
  llvm::Instruction* instruction = nullptr;
  llvm::Value* pointer = nullptr;  // Null if it could be anywhere.
  std::int64_t size = 0;           // Zero if unknown.
  Origins origins;                 // Only those that other lanes can see.
  bool writes = false;
  bool is_volatile = false;
  bool is_fence = false;  // Orders all other accesses, for the sake of other wavefronts.
};

// None for an instruction that keeps to the lane's private memory, and two for a copy.
llvm::SmallVector<Access, 2> AccessesOf(llvm::Instruction& instruction);

// Different arguments of a kernel count as different buffers, unless an access is volatile.
bool MayShareObject(const Access& a, const Access& b);

// What is known of a call that stays a call, about memory that other lanes can see.
enum class CallEffect { kNone, kReads };

void MarkCall(llvm::CallInst& call, CallEffect effect);
std::optional<CallEffect> MarkOf(const llvm::CallInst& call);

// printf, malloc and their like, which CUDA supplies and which exchange nothing between lanes.
bool IsSystemCall(const llvm::CallInst& call);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_MEMORY_H_
