// The calls that the lanes of a wavefront make together, and what the module says of its target.
// hip/nvidia_detail/wave/lockstep/operations.h declares them for the device code.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_OPERATIONS_H_
#define HIPTHRU_TOOLS_LOCKSTEP_OPERATIONS_H_

#include <llvm/ADT/StringRef.h>

#include <optional>

namespace llvm {
class CallInst;
class Function;
class Instruction;
class Module;
class Twine;
class Use;
class Value;
}  // namespace llvm

namespace hipthru::lockstep {

inline constexpr unsigned kWarpSize = 32;

struct Target {
  unsigned width = kWarpSize;
  bool relocatable = false;  // -fgpu-rdc: other files may call this one's functions.

  bool has_halves() const { return width > kWarpSize; }
};

// Nothing if the module is not for an NVIDIA GPU, or was compiled with -fno-lockstep.
std::optional<Target> FindTarget(const llvm::Module& module);

enum class Operation {
  kNone,
  kLane,  // The only one that needs no other lane.
  kBallot,
  kActiveLanes,
  kAny,
  kWarpLanes,
  kMeet,
  kShuffle,
  kBarrier,   // __syncthreads and its voting forms.
  kWaveCall,  // A call of a function's wave form; see calls.h.
};

Operation OperationOf(const llvm::Value& value);

inline bool IsCollective(Operation operation) {
  return operation != Operation::kNone && operation != Operation::kLane;
}

// Those that mean nothing until the pass has replaced them.
inline bool IsWavefrontFunction(Operation operation) {
  return IsCollective(operation) && operation != Operation::kBarrier;
}

// The arguments of a shuffle.
struct Shuffle {
  enum Kind { kIndex, kUp, kDown, kXor, kFirst };

  explicit Shuffle(const llvm::CallInst& call);
  static void SetWidth(llvm::CallInst& call, unsigned width);

  Kind kind;
  llvm::Value* value;
  llvm::Value* operand;
  llvm::Value* width;
};

// If `instruction` is one of NVIDIA's warp-wide instructions, as CUB uses, its mask of lanes.
llvm::Use* MemberMaskOf(llvm::Instruction& instruction);

inline constexpr llvm::StringLiteral kWaveFormAttribute = "hipthru-wave-form";

bool IsKernel(const llvm::Function& function);

// Tells the optimiser, before it starts, that the operations leave the program's memory alone, and
// that two calls under different conditions see different lanes and must not be merged.
void DescribeOperations(llvm::Module& module);

// Inserts a call that asks for a meeting of the active lanes.
void InsertMeeting(llvm::Instruction& before);

// Takes the lanes that are not active out of a member mask.
void NarrowToActiveLanes(llvm::Use& mask);

// Reports an error, at the line of `function`.
void Refuse(const llvm::Function& function, const llvm::Twine& message);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_OPERATIONS_H_
