// clang's __hip_atomic_* builtins, which take a memory order and a scope.
//
// Each is a relaxed operation between fences, which PTX's memory model makes a release or an
// acquire. Orders and scopes are constants in practice, and the tests on them fold away.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_BUILTINS_H_

#include <hip/nvidia_detail/device/atomic_operations.h>

#if HIPTHRU_KERNEL_LANGUAGE_

#ifndef __HIP_MEMORY_SCOPE_SINGLETHREAD
#define __HIP_MEMORY_SCOPE_SINGLETHREAD 1
#define __HIP_MEMORY_SCOPE_WAVEFRONT 2
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5
#endif

namespace hipthru {
namespace detail {

// Gives the operations made during its life a memory order.
class Ordering {
 public:
  __device__ Ordering(int order, int scope) : order_(order), scope_(scope) {
    if (order >= kRelease) Fence();
  }

  __device__ ~Ordering() {
    if (order_ != kRelaxed && order_ != kRelease) Fence();
  }

 private:
  // The values of __ATOMIC_RELAXED and __ATOMIC_RELEASE. Only the orders that release follow it.
  enum { kRelaxed = 0, kRelease = 3 };

  __device__ void Fence() const {
    if (scope_ == __HIP_MEMORY_SCOPE_SYSTEM) {
      __threadfence_system();
    } else if (scope_ == __HIP_MEMORY_SCOPE_AGENT) {
      __threadfence();
    } else {
      __threadfence_block();
    }
  }

  int order_;
  int scope_;
};

// A volatile access is a relaxed one at system scope.
template <typename T>
__device__ T OrderedLoad(const volatile T* address, int order, int scope) {
  const Ordering ordering(order, scope);
  return *address;
}

template <typename T>
__device__ void OrderedStore(volatile T* address, NonDeduced<T> value, int order, int scope) {
  const Ordering ordering(order, scope);
  *address = value;
}

#define HIPTHRU_AT_SCOPE_(scope, operation, ...)                               \
  ((scope) == __HIP_MEMORY_SCOPE_SYSTEM  ? operation<SystemScope>(__VA_ARGS__) \
   : (scope) == __HIP_MEMORY_SCOPE_AGENT ? operation<DeviceScope>(__VA_ARGS__) \
                                         : operation<BlockScope>(__VA_ARGS__))

#define HIPTHRU_ORDERED_(name)                                                                 \
  template <typename T>                                                                        \
  __device__ T Ordered##name(volatile T* address, NonDeduced<T> value, int order, int scope) { \
    const Ordering ordering(order, scope);                                                     \
    return HIPTHRU_AT_SCOPE_(scope, Atomic##name, const_cast<T*>(address), value);             \
  }

HIPTHRU_ORDERED_(Exch)
HIPTHRU_ORDERED_(Add)
HIPTHRU_ORDERED_(Sub)
HIPTHRU_ORDERED_(And)
HIPTHRU_ORDERED_(Or)
HIPTHRU_ORDERED_(Xor)
HIPTHRU_ORDERED_(Min)
HIPTHRU_ORDERED_(Max)

template <typename T>
__device__ bool OrderedCAS(volatile T* address, T* expected, NonDeduced<T> value, int success_order,
                           int failure_order, int scope) {
  const Ordering on_success(success_order, scope);
  const Ordering on_failure(failure_order, scope);
  const T old = HIPTHRU_AT_SCOPE_(scope, AtomicCAS, const_cast<T*>(address), *expected, value);
  if (BitCast<WordOf<T>>(old) == BitCast<WordOf<T>>(*expected)) return true;
  *expected = old;
  return false;
}

#undef HIPTHRU_ORDERED_
#undef HIPTHRU_AT_SCOPE_

}  // namespace detail
}  // namespace hipthru

#if HIPTHRU_AMD_LANGUAGE_
#include <hip/nvidia_detail/amd/atomic_builtins.h>
#define HIPTHRU_ATOMICS_ ::hipthru::detail::any_type
#else
#define HIPTHRU_ATOMICS_ ::hipthru::detail
#endif

// Macros, because a clang host compiler forbids declaring these names.
#define __hip_atomic_load(...) HIPTHRU_ATOMICS_::OrderedLoad(__VA_ARGS__)
#define __hip_atomic_store(...) HIPTHRU_ATOMICS_::OrderedStore(__VA_ARGS__)
#define __hip_atomic_exchange(...) HIPTHRU_ATOMICS_::OrderedExch(__VA_ARGS__)
#define __hip_atomic_compare_exchange_strong(...) HIPTHRU_ATOMICS_::OrderedCAS(__VA_ARGS__)
#define __hip_atomic_compare_exchange_weak(...) HIPTHRU_ATOMICS_::OrderedCAS(__VA_ARGS__)
#define __hip_atomic_fetch_add(...) HIPTHRU_ATOMICS_::OrderedAdd(__VA_ARGS__)
#define __hip_atomic_fetch_sub(...) HIPTHRU_ATOMICS_::OrderedSub(__VA_ARGS__)
#define __hip_atomic_fetch_and(...) HIPTHRU_ATOMICS_::OrderedAnd(__VA_ARGS__)
#define __hip_atomic_fetch_or(...) HIPTHRU_ATOMICS_::OrderedOr(__VA_ARGS__)
#define __hip_atomic_fetch_xor(...) HIPTHRU_ATOMICS_::OrderedXor(__VA_ARGS__)
#define __hip_atomic_fetch_min(...) HIPTHRU_ATOMICS_::OrderedMin(__VA_ARGS__)
#define __hip_atomic_fetch_max(...) HIPTHRU_ATOMICS_::OrderedMax(__VA_ARGS__)

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_BUILTINS_H_
