// Chooses the GPU architectures to compile for.

#ifndef HIPTHRU_TOOLS_HIPCC_GPU_TARGETS_H_
#define HIPTHRU_TOOLS_HIPCC_GPU_TARGETS_H_

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "tools/hipcc/installation.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc {

// Compute capabilities, such as 90 for sm_90.
using Capabilities = std::set<int>;

// Those of this machine's GPUs. Without a driver there are none.
Capabilities PresentGpus();

// Those that `toolkit` can generate machine code for.
Capabilities SupportedGpus(const Toolkit& toolkit);

struct GpuTarget {
  std::string number;  // "90" or "90a".
  bool machine_code;   // Else PTX alone.
};

inline constexpr int kMostRegisters = 255;

// The registers that each thread may have in a block of `threads`, on every GPU.
int RegistersPerThread(int threads);

// Whether --offload-arch=`arch` names an AMD GPU.
bool IsAmdTarget(const std::string& arch);

// The NVIDIA GPUs that `request` is for, but for any that it names in nvcc's way. The two functions
// are slow, and called only if needed.
std::vector<GpuTarget> ChooseGpuTargets(const Request& request,
                                        const std::function<Capabilities()>& present,
                                        const std::function<Capabilities()>& supported);

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_GPU_TARGETS_H_
