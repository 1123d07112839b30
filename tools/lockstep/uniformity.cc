#include "tools/lockstep/uniformity.h"

#include <llvm/Analysis/CycleAnalysis.h>
#include <llvm/Analysis/TargetTransformInfoImpl.h>
#include <llvm/Analysis/UniformityAnalysis.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Support/Regex.h>

#include <memory>
#include <vector>

#include "tools/lockstep/memory.h"
#include "tools/lockstep/operations.h"

namespace hipthru::lockstep {
namespace {

using namespace llvm;
using namespace llvm::PatternMatch;

// Whether the memory of a by-value argument keeps the value that the host gave it.
bool IsOnlyRead(const Value& pointer) {
  return all_of(pointer.users(), [&](const User* user) {
    if (const auto* copy = dyn_cast<MemTransferInst>(user)) return copy->getRawDest() != &pointer;
    return isa<LoadInst>(user) ||
           (isa<GetElementPtrInst, AddrSpaceCastInst>(user) && IsOnlyRead(*user));
  });
}

// Whether it depends on threadIdx.x only through threadIdx.x / width.
bool NamesWavefronts(const Value& value, unsigned width) {
  auto* whole = const_cast<Value*>(&value);
  const auto x = m_ZExtOrSelf(m_Intrinsic<Intrinsic::nvvm_read_ptx_sreg_tid_x>());
  std::uint64_t n = 0;
  if (match(whole, m_LShr(x, m_ConstantInt(n)))) return n >= Log2_32(width);
  if (match(whole, m_SpecificICmp(ICmpInst::ICMP_UGT, x, m_ConstantInt(n))))
    return (n + 1) % width == 0;
  return (match(whole, m_And(x, m_ConstantInt(n))) ||
          match(whole, m_SpecificICmp(ICmpInst::ICMP_ULT, x, m_ConstantInt(n)))) &&
         n % width == 0;
}

class Sources final : public TargetTransformInfoImplBase {
 public:
  Sources(Function& function, Uniformity::Among among)
      : TargetTransformInfoImplBase(function.getDataLayout()),
        in_wavefront_(among == Uniformity::kWavefront),
        width_(FindTarget(*function.getParent()).value_or(Target{}).width),
        is_one_dimensional_(IsKernel(function)) {
    for (const Argument& argument : function.args()) {
      if (IsKernel(function) && argument.hasByValAttr() &&
          (argument.onlyReadsMemory() || IsOnlyRead(argument))) {
        constant_arguments_.insert(&argument);
      }
    }
    for (Instruction& instruction : instructions(function)) {
      if (OperationOf(instruction) == Operation::kWaveCall)
        sees_all_writes_ = is_one_dimensional_ = false;
      if (match(&instruction, m_CombineOr(m_Intrinsic<Intrinsic::nvvm_read_ptx_sreg_tid_y>(),
                                          m_Intrinsic<Intrinsic::nvvm_read_ptx_sreg_tid_z>()))) {
        is_one_dimensional_ = false;
      }
      for (const Access& access : AccessesOf(instruction)) {
        if (access.writes && (access.pointer || !access.is_fence)) writes_.push_back(access);
      }
    }
    sees_all_writes_ &= IsKernel(function);
  }

  bool hasBranchDivergence(const Function* /*function*/) const override { return true; }

  InstructionUniformity getInstructionUniformity(const Value* value) const override {
    if (const auto* argument = dyn_cast<Argument>(value)) {
      return FollowsOperandsIf(IsKernel(*argument->getParent()));
    }
    if (in_wavefront_ && is_one_dimensional_ && NamesWavefronts(*value, width_))
      return UniformIf(true);
    if (const auto* load = dyn_cast<LoadInst>(value)) return FollowsOperandsIf(IsSteady(*load));
    if (const auto* call = dyn_cast<CallInst>(value)) return OfCall(*call);
    return FollowsOperandsIf(!isa<AtomicRMWInst, AtomicCmpXchgInst, VAArgInst>(value));
  }

 private:
  static InstructionUniformity FollowsOperandsIf(bool follows) {
    return follows ? InstructionUniformity::Default : InstructionUniformity::NeverUniform;
  }

  static InstructionUniformity UniformIf(bool uniform) {
    return uniform ? InstructionUniformity::AlwaysUniform : InstructionUniformity::NeverUniform;
  }

  InstructionUniformity OfCall(const CallInst& call) const {
    switch (OperationOf(call)) {
      case Operation::kBarrier: return UniformIf(true);
      case Operation::kBallot:
      case Operation::kActiveLanes:
      case Operation::kAny: return UniformIf(in_wavefront_);
      case Operation::kShuffle: return UniformIf(in_wavefront_ && IsBroadcast(call));
      default: return FollowsOperandsIf(IsFunctionOfOperands(call));
    }
  }

  bool IsBroadcast(const CallInst& call) const {
    const Shuffle shuffle(call);
    const auto* width = dyn_cast<ConstantInt>(shuffle.width);
    return shuffle.kind == Shuffle::kFirst ||
           (shuffle.kind == Shuffle::kIndex && isa<ConstantInt>(shuffle.operand) && width &&
            width->equalsInt(width_));
  }

  static bool IsFunctionOfOperands(const CallInst& call) {
    static const Regex same_in_block("\\.sreg\\.(ntid|ctaid|nctaid|warpsize)");
    if (!isa<IntrinsicInst>(call) || !call.doesNotAccessMemory()) return false;
    const StringRef name = call.getCalledFunction()->getName();
    return name.contains(".sreg.") ? same_in_block.match(name) : !call.isConvergent();
  }

  // Whether lanes that load from one address get one value, even if not at the same instant.
  bool IsSteady(const LoadInst& load) const {
    if (!load.isSimple()) return false;
    return all_of(OriginsOf(*load.getPointerOperand()), [&](const Origin& origin) {
      if (origin.space == Origin::kPrivate) return constant_arguments_.contains(origin.object);
      if (origin.space == Origin::kShared) return in_wavefront_;
      if (origin.space != Origin::kGlobal) return origin.space != Origin::kUnknown;
      Access read;
      read.origins = {origin};
      return sees_all_writes_ &&
             none_of(writes_, [&](const Access& write) { return MayShareObject(read, write); });
    });
  }

  bool in_wavefront_;
  unsigned width_;
  bool is_one_dimensional_;  // On the trust that thread_index.h explains.
  DenseSet<const Value*> constant_arguments_;
  std::vector<Access> writes_;
  bool sees_all_writes_ = true;
};

}  // namespace

Uniformity::Uniformity(Function& function, Among among) {
  FunctionAnalysisManager analyses;
  analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  analyses.registerPass([] { return DominatorTreeAnalysis(); });
  analyses.registerPass([] { return CycleAnalysis(); });
  analyses.registerPass([] { return UniformityInfoAnalysis(); });
  analyses.registerPass([&] {
    return TargetIRAnalysis([&](const Function& /*same*/) {
      return TargetTransformInfo(std::make_unique<Sources>(function, among));
    });
  });
  UniformityInfo& info = analyses.getResult<UniformityInfoAnalysis>(function);
  for (const Argument& argument : function.args()) {
    if (info.isDivergent(&argument)) divergent_.insert(&argument);
  }
  for (const BasicBlock& block : function) {
    if (info.hasDivergentTerminator(block)) diverging_.insert(&block);
    for (const Value& value : block) {
      if (info.isDivergent(&value)) divergent_.insert(&value);
    }
  }
}

}  // namespace hipthru::lockstep
