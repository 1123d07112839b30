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

// Macros, because a clang host compiler forbids declaring these names.
#define __hip_atomic_load(...) ::hipthru::detail::OrderedLoad(__VA_ARGS__)
#define __hip_atomic_store(...) ::hipthru::detail::OrderedStore(__VA_ARGS__)
#define __hip_atomic_exchange(...) ::hipthru::detail::OrderedExch(__VA_ARGS__)
#define __hip_atomic_compare_exchange_strong(...) ::hipthru::detail::OrderedCAS(__VA_ARGS__)
#define __hip_atomic_compare_exchange_weak(...) ::hipthru::detail::OrderedCAS(__VA_ARGS__)
#define __hip_atomic_fetch_add(...) ::hipthru::detail::OrderedAdd(__VA_ARGS__)
#define __hip_atomic_fetch_sub(...) ::hipthru::detail::OrderedSub(__VA_ARGS__)
#define __hip_atomic_fetch_and(...) ::hipthru::detail::OrderedAnd(__VA_ARGS__)
#define __hip_atomic_fetch_or(...) ::hipthru::detail::OrderedOr(__VA_ARGS__)
#define __hip_atomic_fetch_xor(...) ::hipthru::detail::OrderedXor(__VA_ARGS__)
#define __hip_atomic_fetch_min(...) ::hipthru::detail::OrderedMin(__VA_ARGS__)
#define __hip_atomic_fetch_max(...) ::hipthru::detail::OrderedMax(__VA_ARGS__)

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_BUILTINS_H_
