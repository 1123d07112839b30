// Finds device code that is right for AMD's compiler, and that nvcc refuses or silently gets wrong.
// It sees one file and no types, so hipcc's own warnings find more.

#ifndef HIPTHRU_TOOLS_HIPIFY_CHECK_MISCOMPILED_H_
#define HIPTHRU_TOOLS_HIPIFY_CHECK_MISCOMPILED_H_

#include <cstddef>
#include <vector>

#include "tools/hipify_check/finding.h"
#include "tools/hipify_check/source.h"

namespace hipthru::hipify_check {

// Whether the pragma whose word "pragma" is token `i` forbids fused multiply-adds.
bool ForbidsContraction(const Source& source, std::size_t i);

// `device_marks` are the tokens __global__ and __device__, and `pragmas` those of the kind above,
// where NVIDIA may compile them.
std::vector<Finding> FindMiscompiled(const Source& source,
                                     const std::vector<std::size_t>& device_marks,
                                     const std::vector<std::size_t>& pragmas);

}  // namespace hipthru::hipify_check

#endif  // HIPTHRU_TOOLS_HIPIFY_CHECK_MISCOMPILED_H_
