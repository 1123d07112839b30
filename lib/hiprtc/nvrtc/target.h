// Chooses the GPU architecture to compile for.

#ifndef HIPTHRU_LIB_HIPRTC_NVRTC_TARGET_H_
#define HIPTHRU_LIB_HIPRTC_NVRTC_TARGET_H_

#include <cuda_runtime_api.h>
#include <nvrtc.h>

#include <string>
#include <vector>

#include "lib/hiprtc/failure.h"
#include "lib/nearest_gpu.h"

namespace hipthru::detail::rtc {

// The current device's compute capability, such as 90, or 0 if there is none. It makes no context.
inline int CurrentGpu() {
  int device = 0;
  int major = 0;
  int minor = 0;
  const bool found =
      cudaGetDevice(&device) == cudaSuccess &&
      cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device) == cudaSuccess &&
      cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device) == cudaSuccess;
  return found ? 10 * major + minor : 0;
}

// Those that NVRTC compiles for.
inline std::vector<int> NvrtcGpus() {
  int count = 0;
  Require(nvrtcGetNumSupportedArchs(&count) == NVRTC_SUCCESS, HIPRTC_ERROR_INTERNAL_ERROR);
  std::vector<int> gpus(count);
  Require(nvrtcGetSupportedArchs(gpus.data()) == NVRTC_SUCCESS, HIPRTC_ERROR_INTERNAL_ERROR);
  return gpus;
}

// NVRTC's name for the target `wanted`, which may be empty. `current_gpu` starts the driver, so it
// is called only if needed.
inline std::string ChooseTarget(const std::string& wanted, int (*current_gpu)(),
                                const std::vector<int>& supported) {
  for (const int gpu : supported) {
    if (wanted == "sm_" + std::to_string(gpu)) return wanted;
  }
  if (!wanted.empty() && wanted.compare(0, 3, "sm_") != 0) return wanted;

  const int gpu = current_gpu();
  std::string own_name = "sm_" + std::to_string(gpu);
  // Programs name their GPU by its gcnArchName, whether NVRTC knows it or not.
  if (!wanted.empty() && wanted != own_name) return wanted;
  if (gpu == 0) return "compute_" + std::to_string(kPortableGpu);

  const int nearest = NearestGpu(gpu, supported);
  if (nearest == 0) {
    throw Failure{HIPRTC_ERROR_INVALID_OPTION,
                  "the GPU is " + own_name + ", which this NVRTC has dropped: use CUDA 12"};
  }
  return nearest == gpu ? own_name : "compute_" + std::to_string(nearest);
}

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_NVRTC_TARGET_H_
