// The overloads of the atomic functions that AMD has and CUDA lacks.
//
// atomicCAS compares bits. atomicMin and atomicMax treat a NaN as fmin and fmax do: it loses to any
// number.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_H_

#include <hip/nvidia_detail/device/atomic_operations.h>

#if HIPTHRU_KERNEL_LANGUAGE_

// The brackets keep off a macro that the program has defined already.
#define HIPTHRU_ATOMIC_(name, operation, Scope, T)                                     \
  HIPTHRU_YIELDING_ T(name)(T * address, T value) {                                    \
    return hipthru::detail::Atomic##operation<hipthru::detail::Scope>(address, value); \
  }

#define HIPTHRU_ATOMIC_CAS_(name, Scope, T)                                              \
  HIPTHRU_YIELDING_ T(name)(T * address, T expected, T value) {                          \
    return hipthru::detail::AtomicCAS<hipthru::detail::Scope>(address, expected, value); \
  }

#define HIPTHRU_BOTH_SCOPES_(name, system_name, operation, T) \
  HIPTHRU_ATOMIC_(name, operation, DeviceScope, T)            \
  HIPTHRU_ATOMIC_(system_name, operation, SystemScope, T)

// What CUDA lacks for all of unsigned long, float and double.
#define HIPTHRU_NUMBER_ATOMICS_(T)                          \
  HIPTHRU_ATOMIC_CAS_(atomicCAS, DeviceScope, T)            \
  HIPTHRU_ATOMIC_CAS_(atomicCAS_system, SystemScope, T)     \
  HIPTHRU_BOTH_SCOPES_(atomicSub, atomicSub_system, Sub, T) \
  HIPTHRU_BOTH_SCOPES_(atomicMin, atomicMin_system, Min, T) \
  HIPTHRU_BOTH_SCOPES_(atomicMax, atomicMax_system, Max, T)

// On AMD the unsafe forms may fail on memory shared with the host. Here both forms are safe.
#define HIPTHRU_SAFE_AND_UNSAFE_(T)                     \
  HIPTHRU_ATOMIC_(safeAtomicAdd, Add, DeviceScope, T)   \
  HIPTHRU_ATOMIC_(unsafeAtomicAdd, Add, DeviceScope, T) \
  HIPTHRU_ATOMIC_(safeAtomicMin, Min, DeviceScope, T)   \
  HIPTHRU_ATOMIC_(unsafeAtomicMin, Min, DeviceScope, T) \
  HIPTHRU_ATOMIC_(safeAtomicMax, Max, DeviceScope, T)   \
  HIPTHRU_ATOMIC_(unsafeAtomicMax, Max, DeviceScope, T)

HIPTHRU_NUMBER_ATOMICS_(unsigned long)
HIPTHRU_NUMBER_ATOMICS_(float)
HIPTHRU_NUMBER_ATOMICS_(double)

HIPTHRU_BOTH_SCOPES_(atomicAdd, atomicAdd_system, Add, unsigned long)
HIPTHRU_BOTH_SCOPES_(atomicAnd, atomicAnd_system, And, unsigned long)
HIPTHRU_BOTH_SCOPES_(atomicOr, atomicOr_system, Or, unsigned long)
HIPTHRU_BOTH_SCOPES_(atomicXor, atomicXor_system, Xor, unsigned long)
HIPTHRU_BOTH_SCOPES_(atomicExch, atomicExch_system, Exch, unsigned long)
HIPTHRU_BOTH_SCOPES_(atomicExch, atomicExch_system, Exch, double)
HIPTHRU_BOTH_SCOPES_(atomicSub, atomicSub_system, Sub, unsigned long long)

HIPTHRU_SAFE_AND_UNSAFE_(float)
HIPTHRU_SAFE_AND_UNSAFE_(double)

HIPTHRU_YIELDING_ void(atomicAddNoRet)(float* address, float value) { (atomicAdd)(address, value); }

#undef HIPTHRU_NUMBER_ATOMICS_
#undef HIPTHRU_SAFE_AND_UNSAFE_
#undef HIPTHRU_BOTH_SCOPES_
#undef HIPTHRU_ATOMIC_CAS_
#undef HIPTHRU_ATOMIC_

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_H_
