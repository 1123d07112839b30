// GCC's atomic builtins, which clang takes in device code, on integers of 32 and 64 bits and at
// system scope: __atomic_load_n, __atomic_store_n, __atomic_exchange_n,
// __atomic_compare_exchange_n, and __atomic_fetch_add, _sub, _and, _or and _xor.
//
// nvcc turns each into a call of a host function named for the size, such as __atomic_load_4. In
// the device pass those are defined here, so no macro comes near the standard library's use of
// them.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_GNU_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_GNU_BUILTINS_H_

#include <hip/nvidia_detail/device/atomic_builtins.h>

#if HIPTHRU_NVCC_ && !HIPTHRU_CLANG_ && HIPTHRU_SM_ >= 600

#define HIPTHRU_GNU_ATOMIC_ extern "C" __host__ __device__ inline

#define HIPTHRU_GNU_UPDATE_(name, size, T)                                        \
  HIPTHRU_GNU_ATOMIC_ T __atomic_##name##_##size(volatile void* address, T value, \
                                                 int order) noexcept {            \
    return __hip_atomic_##name(static_cast<volatile T*>(address), value, order,   \
                               __HIP_MEMORY_SCOPE_SYSTEM);                        \
  }

#define HIPTHRU_GNU_ATOMICS_(size, T)                                                            \
  HIPTHRU_GNU_ATOMIC_ T __atomic_load_##size(const volatile void* address, int order) noexcept { \
    return __hip_atomic_load(static_cast<const volatile T*>(address), order,                     \
                             __HIP_MEMORY_SCOPE_SYSTEM);                                         \
  }                                                                                              \
  HIPTHRU_GNU_ATOMIC_ void __atomic_store_##size(volatile void* address, T value,                \
                                                 int order) noexcept {                           \
    __hip_atomic_store(static_cast<volatile T*>(address), value, order,                          \
                       __HIP_MEMORY_SCOPE_SYSTEM);                                               \
  }                                                                                              \
  HIPTHRU_GNU_ATOMIC_ bool __atomic_compare_exchange_##size(                                     \
      volatile void* address, void* expected, T value, bool /*weak*/, int success_order,         \
      int failure_order) noexcept {                                                              \
    return __hip_atomic_compare_exchange_strong(static_cast<volatile T*>(address),               \
                                                static_cast<T*>(expected), value, success_order, \
                                                failure_order, __HIP_MEMORY_SCOPE_SYSTEM);       \
  }                                                                                              \
  HIPTHRU_GNU_UPDATE_(exchange, size, T)                                                         \
  HIPTHRU_GNU_UPDATE_(fetch_add, size, T)                                                        \
  HIPTHRU_GNU_UPDATE_(fetch_sub, size, T)                                                        \
  HIPTHRU_GNU_UPDATE_(fetch_and, size, T)                                                        \
  HIPTHRU_GNU_UPDATE_(fetch_or, size, T)                                                         \
  HIPTHRU_GNU_UPDATE_(fetch_xor, size, T)

HIPTHRU_GNU_ATOMICS_(4, unsigned int)
HIPTHRU_GNU_ATOMICS_(8, unsigned long)

#undef HIPTHRU_GNU_ATOMICS_
#undef HIPTHRU_GNU_UPDATE_
#undef HIPTHRU_GNU_ATOMIC_

#elif HIPTHRU_NVRTC_

// NVRTC knows none of them, and has no standard library to keep clear of.
#define __atomic_load_n(...) __hip_atomic_load(__VA_ARGS__, __HIP_MEMORY_SCOPE_SYSTEM)
#define __atomic_store_n(...) __hip_atomic_store(__VA_ARGS__, __HIP_MEMORY_SCOPE_SYSTEM)
#define __atomic_exchange_n(...) __hip_atomic_exchange(__VA_ARGS__, __HIP_MEMORY_SCOPE_SYSTEM)
#define __atomic_fetch_add(...) __hip_atomic_fetch_add(__VA_ARGS__, __HIP_MEMORY_SCOPE_SYSTEM)
#define __atomic_fetch_sub(...) __hip_atomic_fetch_sub(__VA_ARGS__, __HIP_MEMORY_SCOPE_SYSTEM)
#define __atomic_fetch_and(...) __hip_atomic_fetch_and(__VA_ARGS__, __HIP_MEMORY_SCOPE_SYSTEM)
#define __atomic_fetch_or(...) __hip_atomic_fetch_or(__VA_ARGS__, __HIP_MEMORY_SCOPE_SYSTEM)
#define __atomic_fetch_xor(...) __hip_atomic_fetch_xor(__VA_ARGS__, __HIP_MEMORY_SCOPE_SYSTEM)
#define __atomic_compare_exchange_n(address, expected, value, weak, ...)      \
  __hip_atomic_compare_exchange_strong(address, expected, value, __VA_ARGS__, \
                                       __HIP_MEMORY_SCOPE_SYSTEM)

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_GNU_BUILTINS_H_
