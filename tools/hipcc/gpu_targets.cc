#include "tools/hipcc/gpu_targets.h"

#include <dlfcn.h>

#include <sstream>
#include <stdexcept>

#include "lib/common/process.h"
#include "lib/common/text.h"
#include "lib/nearest_gpu.h"

namespace hipthru::hipcc {
namespace {

using tools::StartsWith;

// A GPU that is newer than the toolkit gets the PTX of the nearest that the toolkit knows.
GpuTarget TargetFor(int gpu, const Capabilities& supported) {
  const int nearest = supported.empty() ? gpu : detail::NearestGpu(gpu, supported);
  if (nearest == 0) {
    throw std::runtime_error(
        "this machine's GPU is sm_" + std::to_string(gpu) +
        ", which this CUDA toolkit has dropped: use CUDA 12, or --offload-arch");
  }
  return {std::to_string(nearest), nearest == gpu};
}

}  // namespace

Capabilities PresentGpus() {
  // NVML comes with the driver, and starts in a fraction of the time that cuInit takes. These are
  // the signatures of nvml.h, which the toolkit may lack. Each returns 0 for success.
  void* const nvml = dlopen("libnvidia-ml.so.1", RTLD_LAZY);
  if (nvml == nullptr) return {};
  const auto init = reinterpret_cast<int (*)()>(dlsym(nvml, "nvmlInit_v2"));
  const auto count_devices =
      reinterpret_cast<int (*)(unsigned*)>(dlsym(nvml, "nvmlDeviceGetCount_v2"));
  const auto get_device =
      reinterpret_cast<int (*)(unsigned, void**)>(dlsym(nvml, "nvmlDeviceGetHandleByIndex_v2"));
  const auto get_capability = reinterpret_cast<int (*)(void*, int*, int*)>(
      dlsym(nvml, "nvmlDeviceGetCudaComputeCapability"));
  unsigned count = 0;
  if (!init || !count_devices || !get_device || !get_capability || init() != 0 ||
      count_devices(&count) != 0)
    return {};
  Capabilities present;
  for (unsigned i = 0; i < count; ++i) {
    void* device = nullptr;
    int major = 0;
    int minor = 0;
    if (get_device(i, &device) == 0 && get_capability(device, &major, &minor) == 0)
      present.insert(10 * major + minor);
  }
  return present;
}

Capabilities SupportedGpus(const Toolkit& toolkit) {
  std::istringstream lines(tools::Capture({toolkit.nvcc.string(), "--list-gpu-code"}).output);
  Capabilities supported;
  for (std::string name; lines >> name;) {
    if (StartsWith(name, "sm_")) supported.insert(std::stoi(name.substr(3)));
  }
  return supported;
}

bool IsAmdTarget(const std::string& arch) {
  return StartsWith(arch, "gfx") || arch == "amdgcnspirv";
}

// A block shares 65,536 registers. They are given out to four warps at a time, and in eights.
int RegistersPerThread(int threads) {
  return std::min(kMostRegisters, 65536 / ((threads + 127) / 128 * 128) / 8 * 8);
}

std::vector<GpuTarget> ChooseGpuTargets(const Request& request,
                                        const std::function<Capabilities()>& present,
                                        const std::function<Capabilities()>& supported) {
  std::vector<GpuTarget> targets;
  bool wants_present = request.offload_archs.empty();
  for (const std::string& arch : request.offload_archs) {
    if (StartsWith(arch, "sm_")) {
      targets.push_back({arch.substr(3), true});
    } else if (StartsWith(arch, "compute_")) {
      targets.push_back({arch.substr(8), false});
    } else if (IsAmdTarget(arch) || arch == "native" || arch.empty()) {
      // It is empty where a Makefile asked ROCm's tools.
      wants_present = true;
    } else {
      throw std::runtime_error("cannot honour '--offload-arch=" + arch +
                               "': name a target such as sm_90 or gfx942");
    }
  }
  if (wants_present && request.Last(Meaning::kNvidiaArch) == nullptr) {
    for (const int gpu : present()) targets.push_back(TargetFor(gpu, supported()));
    if (targets.empty()) targets.push_back({std::to_string(detail::kPortableGpu), false});
  }
  return targets;
}

}  // namespace hipthru::hipcc
