// AMD's back end aligns a __shared__ variable by its size, up to 16 bytes, whatever its type. So
// programs keep wide values in arrays of narrow ones, where an NVIDIA GPU would fault.

#include <llvm/IR/Module.h>
#include <llvm/Support/NVPTXAddrSpace.h>

#include <algorithm>

#include "tools/lockstep/language/rewrites.h"

namespace hipthru::lockstep {

bool AlignSharedVariables(llvm::Module& device) {
  constexpr uint64_t kWidestAccess = 16;
  const llvm::DataLayout& layout = device.getDataLayout();
  bool changed = false;
  for (llvm::GlobalVariable& variable : device.globals()) {
    if (variable.getAddressSpace() != llvm::NVPTXAS::ADDRESS_SPACE_SHARED) continue;
    const uint64_t bytes =
        variable.isDeclaration() ? kWidestAccess : layout.getTypeAllocSize(variable.getValueType());
    const llvm::Align wanted(llvm::PowerOf2Ceil(std::clamp<uint64_t>(bytes, 1, kWidestAccess)));
    if (layout.getValueOrABITypeAlignment(variable.getAlign(), variable.getValueType()) >= wanted)
      continue;
    variable.setAlignment(wanted);
    changed = true;
  }
  return changed;
}

}  // namespace hipthru::lockstep
