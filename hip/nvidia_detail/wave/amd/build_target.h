// Records the file's gfx target for the host's queries, and refuses a program that mixes widths.
//
// The host can report only one warpSize, and the linker merges the instances of a kernel template
// across files. So kernels of two widths in one program would give wrong results.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_BUILD_TARGET_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_BUILD_TARGET_H_

#include <hip/nvidia_detail/base/compiler.h>

#if HIPTHRU_AMD_LANGUAGE_

#if !HIPTHRU_DEVICE_PASS_

#include <hip/nvidia_detail/runtime/gfx_target.h>

// The linker keeps one file's.
// NOLINTNEXTLINE(misc-definitions-in-headers)
const hipthru_detail_build_target hipthru_detail_kernels_target = {HIPTHRU_GFX_TARGET_,
                                                                   HIPTHRU_WAVEFRONT_SIZE_};

__attribute__((constructor)) static void hipthru_detail_check_width() {
  const hipthru_detail_build_target& others = hipthru_detail_kernels_target;
  if (others.lanes == HIPTHRU_WAVEFRONT_SIZE_) return;
  fprintf(stderr,
          "hipthru: %s was compiled for %s with %d lanes, but another part of this program for %s "
          "with %d. "
          "Give every file the same --offload-arch, or set HIPTHRU_GFX_TARGET when building.\n",
          __BASE_FILE__, HIPTHRU_GFX_TARGET_, HIPTHRU_WAVEFRONT_SIZE_, others.name, others.lanes);
  _Exit(EXIT_FAILURE);
}

#endif  // !HIPTHRU_DEVICE_PASS_

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_BUILD_TARGET_H_
