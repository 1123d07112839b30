// Relaxed atomic operations on any number of 32 or 64 bits, at any scope, built on the few types
// that CUDA's take. atomic.h and atomic_builtins.h give them HIP's names.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_OPERATIONS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_OPERATIONS_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_KERNEL_LANGUAGE_

namespace hipthru {
namespace detail {

// CUDA tells the scope by a suffix; a type can be passed to a template.
#define HIPTHRU_FORWARD_(name, suffix)                            \
  template <typename T, typename... Values>                       \
  static __device__ T Fetch##name(T* address, Values... values) { \
    return atomic##name##suffix(address, values...);              \
  }

#define HIPTHRU_SCOPE_(Scope, suffix) \
  struct Scope {                      \
    HIPTHRU_FORWARD_(Add, suffix)     \
    HIPTHRU_FORWARD_(And, suffix)     \
    HIPTHRU_FORWARD_(CAS, suffix)     \
    HIPTHRU_FORWARD_(Exch, suffix)    \
    HIPTHRU_FORWARD_(Max, suffix)     \
    HIPTHRU_FORWARD_(Min, suffix)     \
    HIPTHRU_FORWARD_(Or, suffix)      \
    HIPTHRU_FORWARD_(Xor, suffix)     \
  };

HIPTHRU_SCOPE_(BlockScope, _block)
HIPTHRU_SCOPE_(DeviceScope, )
HIPTHRU_SCOPE_(SystemScope, _system)

#undef HIPTHRU_SCOPE_
#undef HIPTHRU_FORWARD_

template <typename T>
using IfInteger = EnableIf<Number<T>::kInteger, T>;

template <typename T>
using IfFloat = EnableIf<!Number<T>::kInteger, T>;

// The word that sorts as the integer T does.
template <typename T>
using OrderedWord = typename Integer<sizeof(T), Number<T>::kSigned>::type;

#define HIPTHRU_ON_BITS_(name, Result, Bits)                                             \
  template <typename Scope, typename T, typename... Values>                              \
  __device__ Result Atomic##name(T* address, Values... values) {                         \
    return BitCast<T>(                                                                   \
        Scope::Fetch##name(reinterpret_cast<Bits*>(address), BitCast<Bits>(values)...)); \
  }

HIPTHRU_ON_BITS_(CAS, T, WordOf<T>)
HIPTHRU_ON_BITS_(Exch, T, WordOf<T>)
HIPTHRU_ON_BITS_(Add, IfInteger<T>, WordOf<T>)
HIPTHRU_ON_BITS_(And, IfInteger<T>, WordOf<T>)
HIPTHRU_ON_BITS_(Or, IfInteger<T>, WordOf<T>)
HIPTHRU_ON_BITS_(Xor, IfInteger<T>, WordOf<T>)
HIPTHRU_ON_BITS_(Max, IfInteger<T>, OrderedWord<T>)
HIPTHRU_ON_BITS_(Min, IfInteger<T>, OrderedWord<T>)

#undef HIPTHRU_ON_BITS_

template <typename Scope, typename T>
__device__ IfFloat<T> AtomicAdd(T* address, T value) {
  return Scope::FetchAdd(address, value);
}

template <typename Scope, typename T>
__device__ T AtomicSub(T* address, T value) {
  return AtomicAdd<Scope>(address, -value);
}

// Against a value whose sign is clear, floats sort as signed integers; against one whose sign is
// set, as unsigned integers in reverse.
template <bool kMax, typename Scope, typename T>
__device__ T AtomicExtremeOfBits(T* address, T value) {
  auto* const as_signed = reinterpret_cast<SignedWord<T>*>(address);
  auto* const as_unsigned = reinterpret_cast<WordOf<T>*>(address);
  const auto signed_bits = BitCast<SignedWord<T>>(value);
  const auto bits = BitCast<WordOf<T>>(value);
  if (signed_bits >= 0) {
    return BitCast<T>(kMax ? Scope::FetchMax(as_signed, signed_bits)
                           : Scope::FetchMin(as_signed, signed_bits));
  }
  return BitCast<T>(kMax ? Scope::FetchMin(as_unsigned, bits) : Scope::FetchMax(as_unsigned, bits));
}

// fmax or fmin as one integer atomic, so that contention causes no retries.
template <bool kMax, typename Scope, typename T>
__device__ T AtomicExtreme(T* address, T value) {
  if (isnan(value)) return *static_cast<volatile T*>(address);
  while (true) {
    const T old = AtomicExtremeOfBits<kMax, Scope>(address, value);
    // NaNs sort beyond both infinities, so those of one sign have won, and must be swapped out.
    const bool nan_won = isnan(old) && (BitCast<SignedWord<T>>(old) >= 0) == kMax;
    if (!nan_won ||
        BitCast<WordOf<T>>(AtomicCAS<Scope>(address, old, value)) == BitCast<WordOf<T>>(old)) {
      return old;
    }
#if !HIPTHRU_AMD_LANGUAGE_
    // Without lock-step, a real loop would leave the caller's lanes apart at their next warp
    // function. One more try will do: neither fmax nor fmin puts a NaN back. In lock-step
    // the loop is harmless, and ptxas happens to unroll the caller's loops better beside it.
    return AtomicExtremeOfBits<kMax, Scope>(address, value);
#endif
  }
}

template <typename Scope, typename T>
__device__ IfFloat<T> AtomicMax(T* address, T value) {
  return AtomicExtreme<true, Scope>(address, value);
}

template <typename Scope, typename T>
__device__ IfFloat<T> AtomicMin(T* address, T value) {
  return AtomicExtreme<false, Scope>(address, value);
}

}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ATOMIC_OPERATIONS_H_
