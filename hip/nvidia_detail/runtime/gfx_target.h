// The AMD GPU that the ROCm-compatible prefix describes to a program. It is the one that the
// program's kernels were compiled for, whichever compiler took the file that asks.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_GFX_TARGET_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_GFX_TARGET_H_

#include <hip/nvidia_detail/base/last_error.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct hipthru_detail_build_target {
  const char* name;
  int lanes;
};

// Every file that can hold kernels defines this (wave/amd/build_target.h). Its address is null in a
// program that has none.
extern HIPTHRU_SINGLE_ const struct hipthru_detail_build_target hipthru_detail_kernels_target;

struct hipthru_detail_gfx_target {
  char name[32];
  int lanes;
  int major;
  int minor;
};

// Takes a name such as gfx90a, gfx942:xnack+ or gfx10-3-generic. In the first kind, the last two
// characters are the minor version and the stepping.
static inline int hipthru_detail_parse_gfx_target(struct hipthru_detail_gfx_target* target,
                                                  const char* name) {
  const size_t length = strcspn(name, ":");
  if (length < 6 || length >= sizeof target->name || strncmp(name, "gfx", 3) != 0) return 0;
  memcpy(target->name, name, length);
  target->name[length] = '\0';
  char* rest = NULL;
  target->major = (int)strtol(target->name + 3, &rest, 10);
  if (*rest == '-') {
    target->minor = (int)strtol(rest + 1, NULL, 10);
  } else {
    if (length > 7 || strspn(name + 3, "0123456789") < length - 4) return 0;
    target->major = length == 7 ? 10 * (name[3] - '0') + name[4] - '0' : name[3] - '0';
    target->minor = name[length - 2] - '0';
  }
  target->lanes = target->major < 10 ? 64 : 32;
  return target->major >= 6;
}

// With no kernels in the program, it is the target that the compiler would take by default.
static inline hipError_t hipthru_detail_find_gfx_target(struct hipthru_detail_gfx_target* target) {
  const struct hipthru_detail_build_target* const built = &hipthru_detail_kernels_target;
  const char* name = built ? built->name : getenv("HIPTHRU_GFX_TARGET");
  if (!name || !*name) name = "gfx1100";
  if (!hipthru_detail_parse_gfx_target(target, name)) {
    fprintf(stderr, "hipthru: HIPTHRU_GFX_TARGET is '%s', not an AMD target such as gfx90a\n",
            name);
    return hipthru_detail_fail(hipErrorInvalidDevice);
  }
  if (built) target->lanes = built->lanes;
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_GFX_TARGET_H_
