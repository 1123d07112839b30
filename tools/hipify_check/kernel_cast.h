// CUDA has a template for each function that is given a kernel. For several of them AMD has only
// the C function, whose const void* a kernel does not convert to.

#ifndef HIPTHRU_TOOLS_HIPIFY_CHECK_KERNEL_CAST_H_
#define HIPTHRU_TOOLS_HIPIFY_CHECK_KERNEL_CAST_H_

#include <cstddef>
#include <string_view>
#include <vector>

#include "tools/hipify_check/finding.h"
#include "tools/hipify_check/source.h"

namespace hipthru::hipify_check {

struct KernelTaker {
  std::string_view name;  // After "hip" or "cuda".
  std::size_t argument;
};

inline constexpr KernelTaker kKernelTakers[] = {
    {"ExtLaunchKernel", 0},    {"FuncGetAttributes", 1},      {"FuncSetAttribute", 0},
    {"FuncSetCacheConfig", 0}, {"FuncSetSharedMemConfig", 0}, {"GetFuncBySymbol", 1},
    {"LaunchKernel", 0}};

bool TakesKernel(std::string_view function);

// `calls` are the tokens that name such a function. Each finding's fix inserts the cast.
std::vector<Finding> FindMissingCasts(const Source& source, const std::vector<std::size_t>& calls);

}  // namespace hipthru::hipify_check

#endif  // HIPTHRU_TOOLS_HIPIFY_CHECK_KERNEL_CAST_H_
