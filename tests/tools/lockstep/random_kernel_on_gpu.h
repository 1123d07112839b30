// Runs a compiled random kernel, and holds it against the interpreter.

#ifndef HIPTHRU_TESTS_TOOLS_LOCKSTEP_RANDOM_KERNEL_ON_GPU_H_
#define HIPTHRU_TESTS_TOOLS_LOCKSTEP_RANDOM_KERNEL_ON_GPU_H_

#include <hip/hip_runtime_api.h>

#include "tests/support/device_buffer.h"
#include "tests/tools/lockstep/random_kernel.h"

namespace hipthru::testing {

// Returns what is wrong, or nothing.
inline std::string CheckOnGpu(const RandomKernel& random, hipFunction_t kernel) {
  constexpr unsigned kBlocks = 8;  // Each has the same work, and another chance to lose a race.
  const DeviceBuffer<unsigned> out(kBlocks * random.threads()), memory(kBlocks * kMemoryWords);
  unsigned *out_pointer = out.get(), *memory_pointer = memory.get(), argument = random.argument();
  void* arguments[] = {&out_pointer, &memory_pointer, &argument};
  const auto [x, y, z] = random.shape();
  hipError_t error =
      hipModuleLaunchKernel(kernel, kBlocks, 1, 1, x, y, z, 0, nullptr, arguments, nullptr);
  if (error == hipSuccess) error = hipDeviceSynchronize();
  if (error != hipSuccess) return hipGetErrorName(error);

  const auto compare = [](const char* what, const std::vector<unsigned>& got,
                          const std::vector<unsigned>& wanted) {
    for (std::size_t at = 0; at < got.size(); ++at) {
      if (got[at] == wanted[at % wanted.size()]) continue;
      return Format("$0 $1 of block $2 is wrong. ", what, at % wanted.size(), at / wanted.size());
    }
    return std::string();
  };
  const auto [results, words] = random.Interpret();
  return compare("Thread", out.Read(), results) + compare("Word", memory.Read(), words);
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_TOOLS_LOCKSTEP_RANDOM_KERNEL_ON_GPU_H_
