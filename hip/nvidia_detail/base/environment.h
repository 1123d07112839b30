// HIP's environment variables, translated into CUDA's before CUDA starts and reads them.
//
// Each source does that when it is loaded, so it holds whichever call comes first. A program may
// also set the variables itself, so the calls that programs begin with translate them once more.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_ENVIRONMENT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_ENVIRONMENT_H_

#include <hip/nvidia_detail/base/config.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if HIPTHRU_DEVICE_PASS_  // It compiles no host function.
void hipthru_detail_before_first_call();
#else

// Strict C hides this function's own name.
extern int hipthru_detail_setenv(const char*, const char*, int) __asm__("setenv");

// Writing the environment is unsafe beside other threads, so it is done only for a change.
HIPTHRU_RUN_ONCE_ static void hipthru_detail_set_variable(const char* name, const char* value) {
  const char* const old = getenv(name);
  if (!old || strcmp(old, value) != 0) hipthru_detail_setenv(name, value, 1);
}

// Room for the UUIDs of some 70 devices.
#define HIPTHRU_DEVICE_LIST_BYTES_ 3072

// Replaces `list`, which is like "4,5,6" or else "all", by the members that `choice` names, each by
// its position or by its UUID. As on AMD, a bad entry ends the choice, and a repeat is skipped.
HIPTHRU_RUN_ONCE_ static void hipthru_detail_narrow_devices(char* list, const char* choice) {
  char chosen[HIPTHRU_DEVICE_LIST_BYTES_] = ",", wanted[128];
  for (const char* entry = choice; entry; entry = strchr(entry, ','), entry += entry != NULL) {
    const char* device = entry;
    if (strcmp(list, "all") != 0) {
      char* end = NULL;
      long position = strtol(entry, &end, 10);
      if (end != entry && (*end == ',' || !*end)) {
        for (device = list; device && position != 0; --position) {
          device = strchr(device, ',');
          device += device != NULL;
        }
      } else {
        snprintf(wanted, sizeof wanted, "%.*s", (int)strcspn(entry, ","), entry);
        device = strlen(wanted) > 4 ? strstr(list, wanted) : NULL;
      }
    }
    const size_t length = device ? strcspn(device, ",") : 0;
    if (length == 0 || length + 3 > sizeof wanted || strlen(chosen) + length + 2 > sizeof chosen)
      break;
    snprintf(wanted, sizeof wanted, ",%.*s,", (int)length, device);
    if (!strstr(chosen, wanted)) memcpy(strchr(chosen, '\0'), wanted + 1, length + 2);
  }
  *strrchr(chosen, ',') = '\0';
  memcpy(list, chosen + 1, sizeof chosen - 1);
}

// CUDA_VISIBLE_DEVICES says which GPUs the process has. ROCR_VISIBLE_DEVICES chooses among those,
// and HIP_VISIBLE_DEVICES among the rest. Slurm and many scripts give CUDA's variable and AMD's the
// same list, which is then one choice and not two.
HIPTHRU_RUN_ONCE_ static void hipthru_detail_translate_visible_devices(void) {
  const char* const rocr = getenv("ROCR_VISIBLE_DEVICES");
  const char* const hip = getenv("HIP_VISIBLE_DEVICES");
  if (!rocr && !hip) return;
  // What is there may be our own work, or our parent's, which must not be narrowed again.
  const char* given = getenv("CUDA_VISIBLE_DEVICES");
  const char* const written = getenv("HIPTHRU_DEVICES_WRITTEN");
  if (given && written && strcmp(given, written) == 0) given = getenv("HIPTHRU_DEVICES_GIVEN");
  if (!given) given = "all";
  char list[HIPTHRU_DEVICE_LIST_BYTES_];
  if (snprintf(list, sizeof list, "%s", given) >= (int)sizeof list) list[0] = '\0';
  if (rocr && strcmp(rocr, given) != 0) hipthru_detail_narrow_devices(list, rocr);
  if (hip && strcmp(hip, given) != 0) hipthru_detail_narrow_devices(list, hip);
  if (strcmp(list, "all") == 0) return;
  hipthru_detail_set_variable("HIPTHRU_DEVICES_GIVEN", given);
  hipthru_detail_set_variable("HIPTHRU_DEVICES_WRITTEN", list);
  hipthru_detail_set_variable("CUDA_VISIBLE_DEVICES", list);
}

HIPTHRU_RUN_ONCE_ static long hipthru_detail_number_in(const char* name, long if_unset) {
  const char* const value = getenv(name);
  return value ? strtol(value, NULL, 10) : if_unset;
}

// It runs before the program's own static constructors, which may call HIP.
__attribute__((constructor(101))) HIPTHRU_RUN_ONCE_ static void
hipthru_detail_translate_environment(void) {
  hipthru_detail_translate_visible_devices();
  // For the rest, CUDA's own variable wins where it is set.
  if (hipthru_detail_number_in("HIP_LAUNCH_BLOCKING", 0) ||
      hipthru_detail_number_in("AMD_SERIALIZE_KERNEL", 0))
    hipthru_detail_setenv("CUDA_LAUNCH_BLOCKING", "1", 0);
  if (!hipthru_detail_number_in("HIP_ENABLE_DEFERRED_LOADING", 1))
    hipthru_detail_setenv("CUDA_MODULE_LOADING", "EAGER", 0);
  // CUDA has 8 queues unless told otherwise, and at most 32.
  if (hipthru_detail_number_in("GPU_MAX_HW_QUEUES", 0) > 8)
    hipthru_detail_setenv("CUDA_DEVICE_MAX_CONNECTIONS", "32", 0);
}

// 0 before the first call, 1 while one thread translates, and 2 afterwards.
HIPTHRU_SINGLE_ int hipthru_detail_first_call_state;

HIPTHRU_RUN_ONCE_ static void hipthru_detail_translate_once(void) {
  if (__sync_bool_compare_and_swap(&hipthru_detail_first_call_state, 0, 1)) {
    hipthru_detail_translate_environment();
    __atomic_store_n(&hipthru_detail_first_call_state, 2, __ATOMIC_RELEASE);
  }
  while (__atomic_load_n(&hipthru_detail_first_call_state, __ATOMIC_ACQUIRE) != 2) {
  }
}

static inline void hipthru_detail_before_first_call(void) {
  if (HIPTHRU_UNLIKELY_(__atomic_load_n(&hipthru_detail_first_call_state, __ATOMIC_ACQUIRE) != 2))
    hipthru_detail_translate_once();
}

#endif  // HIPTHRU_DEVICE_PASS_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_ENVIRONMENT_H_
