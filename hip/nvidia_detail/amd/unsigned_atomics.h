// clang compiles the unsigned atomicMin and atomicMax as signed ones when they have a scope, as in
// atomicMax_system. These take the place of its builtins, before its header uses them.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_UNSIGNED_ATOMICS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_UNSIGNED_ATOMICS_H_

#define HIPTHRU_SYSTEM_ATOMIC_(operation, T, suffix, ptx_type, constraint)                      \
  __attribute__((device, always_inline)) static inline T hipthru_detail_##operation##_##suffix( \
      T* address, T value) {                                                                    \
    T old;                                                                                      \
    asm volatile("atom.sys." #operation "." #ptx_type " %0, [%1], %2;"                          \
                 : "=" constraint(old)                                                          \
                 : "l"(address), constraint(value)                                              \
                 : "memory");                                                                   \
    return old;                                                                                 \
  }

HIPTHRU_SYSTEM_ATOMIC_(min, unsigned int, ui, u32, "r")
HIPTHRU_SYSTEM_ATOMIC_(max, unsigned int, ui, u32, "r")
HIPTHRU_SYSTEM_ATOMIC_(min, unsigned long long, ull, u64, "l")
HIPTHRU_SYSTEM_ATOMIC_(max, unsigned long long, ull, u64, "l")

#undef HIPTHRU_SYSTEM_ATOMIC_

#define __nvvm_atom_sys_min_gen_ui hipthru_detail_min_ui
#define __nvvm_atom_sys_max_gen_ui hipthru_detail_max_ui
#define __nvvm_atom_sys_min_gen_ull hipthru_detail_min_ull
#define __nvvm_atom_sys_max_gen_ull hipthru_detail_max_ull

// The GPU's scope includes the block's.
#define __nvvm_atom_cta_min_gen_ui __nvvm_atom_min_gen_ui
#define __nvvm_atom_cta_max_gen_ui __nvvm_atom_max_gen_ui
#define __nvvm_atom_cta_min_gen_ull __nvvm_atom_min_gen_ull
#define __nvvm_atom_cta_max_gen_ull __nvvm_atom_max_gen_ull

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_UNSIGNED_ATOMICS_H_
