// AMD's 64 KiB of shared memory for a block, with no opt-in.
//
// CUDA refuses a launch that needs over 48 KiB until the kernel's limit has been raised, and a
// refusal would spoil a stream capture. So the limit is raised before the launch. A small cache
// says how much room each kernel has, so that the usual launch asks the driver nothing.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_SHARED_MEMORY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_SHARED_MEMORY_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/base/handles.h>

#define HIPTHRU_AMD_SHARED_BYTES_ 65536
#define HIPTHRU_CUDA_SHARED_BYTES_ 49152

// What a caller most likely has for a kernel. The others are tried next, but compute-sanitizer
// would report the first try.
enum hipthru_detail_kernel_form {
  hipthru_detail_by_address,
  hipthru_detail_by_cukernel,
  hipthru_detail_by_cufunction
};

// A kernel's attribute, or -1 if the driver cannot tell.
HIPTHRU_RUN_ONCE_ static int hipthru_detail_kernel_attribute(CUfunction function,
                                                             CUfunction_attribute attribute) {
  int value = -1;
  (void)HIPTHRU_DRIVER_PROBE_(cuFuncGetAttribute, 2020, &value, attribute, function);
  return value;
}

// Finds the driver's function for `kernel`, and returns its static shared memory, or else -1. The
// last error stays as it was.
HIPTHRU_RUN_ONCE_ static int hipthru_detail_static_shared_bytes(
    CUfunction* function, const void* kernel, enum hipthru_detail_kernel_form form) {
  const hipError_t earlier = hipPeekAtLastError();
  if (form != hipthru_detail_by_address || cudaGetFuncBySymbol(function, kernel) != cudaSuccess) {
    if (form == hipthru_detail_by_address) hipthru_detail_store_error(earlier);
    *function = (CUfunction)hipthru_detail_writable(kernel);
  }
  const int bytes =
      form == hipthru_detail_by_cukernel
          ? -1
          : hipthru_detail_kernel_attribute(*function, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
  if (bytes >= 0 ||
      HIPTHRU_DRIVER_PROBE_(cuKernelGetFunction, 12000, function, (CUkernel)*function))
    return bytes;
  return hipthru_detail_kernel_attribute(*function, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
}

// Raises the limit in this context, unless the program has set a higher one.
HIPTHRU_RUN_ONCE_ static void hipthru_detail_raise_shared_limit(CUfunction function, int fixed) {
  const CUfunction_attribute limit = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
  // On sm_75, 64 KiB is all there is, so the second try leaves room for the static share.
  for (int tries = 0, bytes = HIPTHRU_AMD_SHARED_BYTES_; tries < 2; ++tries, bytes -= fixed) {
    if (hipthru_detail_kernel_attribute(function, limit) >= bytes) return;
    (void)HIPTHRU_DRIVER_PROBE_(cuFuncSetAttribute, 9000, function, limit, bytes);
  }
}

static inline void hipthru_detail_allow_shared_memory(const void* kernel) {
  CUfunction function = NULL;
  const int fixed =
      hipthru_detail_static_shared_bytes(&function, kernel, hipthru_detail_by_address);
  if (fixed >= 0) hipthru_detail_raise_shared_limit(function, fixed);
}

// Each slot is one word, so that it needs no lock: a key, and below that 17 bits of room.
#define HIPTHRU_ROOM_SLOTS_ 509
HIPTHRU_SINGLE_ uint64_t hipthru_detail_shared_room[HIPTHRU_ROOM_SLOTS_];

static inline int hipthru_detail_has_room(uint64_t key, size_t bytes) {
  const uint64_t slot =
      __atomic_load_n(&hipthru_detail_shared_room[key % HIPTHRU_ROOM_SLOTS_], __ATOMIC_RELAXED);
  return (slot ^ key << 17) >> 17 == 0 && bytes <= (slot & 0x1ffff);
}

HIPTHRU_RUN_ONCE_ static void hipthru_detail_note_room(uint64_t key, int bytes) {
  __atomic_store_n(&hipthru_detail_shared_room[key % HIPTHRU_ROOM_SLOTS_],
                   key << 17 | (uint64_t)(bytes > 0 ? bytes : 0), __ATOMIC_RELAXED);
}

// After an unload, another kernel may get the same handle.
static inline void hipthru_detail_forget_room(void) {
  for (uint64_t slot = 0; slot < HIPTHRU_ROOM_SLOTS_; ++slot)
    __atomic_store_n(&hipthru_detail_shared_room[slot], 0, __ATOMIC_RELAXED);
}

// The room with no opt-in is the same in every context. An opt-in holds for just one.
HIPTHRU_RUN_ONCE_ static void hipthru_detail_find_room(const void* kernel, size_t bytes,
                                                       enum hipthru_detail_kernel_form form) {
  unsigned long long context = 0;
  if (!kernel || HIPTHRU_DRIVER_PROBE_(cuCtxGetId, 12000, NULL, &context)) return;
  const uint64_t in_context = (uintptr_t)kernel + (context + 1) * 0x9e3779b97f4a7c15U;
  if (hipthru_detail_has_room(in_context, bytes)) return;
  CUfunction function = NULL;
  const int fixed = hipthru_detail_static_shared_bytes(&function, kernel, form);
  if (fixed < 0) return;
  hipthru_detail_note_room((uintptr_t)kernel, HIPTHRU_CUDA_SHARED_BYTES_ - fixed);
  if (bytes + (size_t)fixed <= HIPTHRU_CUDA_SHARED_BYTES_) return;
  hipthru_detail_raise_shared_limit(function, fixed);
  hipthru_detail_note_room(in_context, HIPTHRU_AMD_SHARED_BYTES_);
}

// Call it before a launch with `bytes` of dynamic shared memory. What it cannot arrange is left for
// the launch to report.
static inline void hipthru_detail_make_room(const void* kernel, size_t bytes,
                                            enum hipthru_detail_kernel_form form) {
  if (bytes != 0 && bytes <= HIPTHRU_AMD_SHARED_BYTES_ &&
      !hipthru_detail_has_room((uintptr_t)kernel, bytes))
    hipthru_detail_find_room(kernel, bytes, form);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_SHARED_MEMORY_H_
