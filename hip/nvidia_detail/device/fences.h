// The builtins of clang and GCC that order memory, and AMD's wrapping counters, which take an order
// in the same way.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FENCES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FENCES_H_

#include <hip/nvidia_detail/device/atomic_builtins.h>

#if HIPTHRU_KERNEL_LANGUAGE_

namespace hipthru {
namespace detail {

// The scope for one of LLVM's names: "singlethread", "wavefront", "workgroup", "cluster", "agent",
// or "" for the system. Each may end in "one-as". The name is a literal, so this folds away.
__device__ inline int ScopeNamed(const char* name) {
  if (*name == 's' || *name == 'w') return __HIP_MEMORY_SCOPE_WORKGROUP;
  return *name == 'a' || *name == 'c' ? __HIP_MEMORY_SCOPE_AGENT : __HIP_MEMORY_SCOPE_SYSTEM;
}

// CUDA has these two for 32 bits only.
template <bool kUp>
__device__ uint64_t CountWrapping(volatile uint64_t* address, uint64_t limit, int order,
                                  int scope) {
  uint64_t old = *address;
  while (
      !OrderedCAS(address, &old,
                  kUp ? (old >= limit ? 0 : old + 1) : (old == 0 || old > limit ? limit : old - 1),
                  order, 0, scope)) {
  }
  return old;
}

}  // namespace detail
}  // namespace hipthru

// The names after the scope limit the fence to some address spaces. CUDA's orders them all.
template <typename... Spaces>
__device__ void(__builtin_amdgcn_fence)(unsigned /*order*/, const char* scope, Spaces...) {
  // An acquire is one fence, and CUDA's fences are of every order at once.
  const hipthru::detail::Ordering fence(2, hipthru::detail::ScopeNamed(scope));
}

// It waits until the thread's earlier loads and stores are done. The argument chooses which, in a
// way that differs between AMD's GPUs, so all are awaited. After vmcnt(0) a store to the host's
// memory has arrived too, and programs then signal the host with a relaxed store.
HIPTHRU_YIELDING_ void(__builtin_amdgcn_s_waitcnt)(int counters) {
  constexpr int kVmcntBeforeGfx11 = 0xc00f, kVmcntFromGfx11 = 0xfc00;
  if ((counters & kVmcntBeforeGfx11) == 0 || (counters & kVmcntFromGfx11) == 0)
    __threadfence_system();
  else
    __threadfence();
}

#define HIPTHRU_COUNTER_(name, Name, up)                                               \
  HIPTHRU_YIELDING_ uint32_t(__builtin_amdgcn_atomic_##name##32)(                      \
      volatile uint32_t* address, uint32_t limit, unsigned order, const char* scope) { \
    const int named = hipthru::detail::ScopeNamed(scope);                              \
    const hipthru::detail::Ordering ordering(static_cast<int>(order), named);          \
    uint32_t* const word = const_cast<uint32_t*>(address);                             \
    return named == __HIP_MEMORY_SCOPE_SYSTEM ? atomic##Name##_system(word, limit)     \
                                              : atomic##Name(word, limit);             \
  }                                                                                    \
  HIPTHRU_YIELDING_ uint64_t(__builtin_amdgcn_atomic_##name##64)(                      \
      volatile uint64_t* address, uint64_t limit, unsigned order, const char* scope) { \
    return hipthru::detail::CountWrapping<up>(address, limit, static_cast<int>(order), \
                                              hipthru::detail::ScopeNamed(scope));     \
  }

// Atomics have had scopes since sm_60.
#if !HIPTHRU_DEVICE_PASS_ || HIPTHRU_SM_ >= 600
HIPTHRU_COUNTER_(inc, Inc, true)
HIPTHRU_COUNTER_(dec, Dec, false)
#endif

#undef HIPTHRU_COUNTER_

// clang has these two in kernels. A clang host compiler forbids declaring them.
#if (HIPTHRU_NVCC_ && HIPTHRU_DEVICE_PASS_ && !HIPTHRU_CLANG_) || HIPTHRU_NVRTC_
extern "C" __host__ __device__ inline void(__atomic_signal_fence)(int order) noexcept {
  if (order != 0) asm volatile("" ::: "memory");
}

extern "C" __host__ __device__ inline void(__atomic_thread_fence)(int order) noexcept {
  if (order != 0) __threadfence_system();
}
#endif

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FENCES_H_
