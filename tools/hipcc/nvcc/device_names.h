// What the names in nvcc's lowered device code stand for. All of them are mangled.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_DEVICE_NAMES_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_DEVICE_NAMES_H_

#include <string>
#include <string_view>

#include "tools/hipcc/nvcc/lowered_code.h"

namespace hipthru::hipcc::nvcc {

// For a use of a name that the device code does not declare: whether a correct kernel would miss
// it. It would not if nvcc supplies the name itself, or if the use only reports a failure.
bool IsMissed(const Use& use);

// Whether its result depends on how many lanes a wavefront has.
bool DependsOnWavefront(std::string_view name);

// Whether it is a warp function that acts on whichever lanes are active, such as __shfl.
bool TakesNoMask(std::string_view name);

// Whether it is an atomic function with which a loop can take a lock.
bool CanTakeLock(std::string_view name);

// As the source spells it, without a function's parameters or template arguments.
std::string Readable(std::string_view name);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_DEVICE_NAMES_H_
