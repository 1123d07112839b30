// __hip_atomic_* for every type, on either side. clang has them, but for NVIDIA it drops the scope.
// So numbers of 32 and 64 bits go to device/atomic_builtins.h, which includes this header, and
// clang takes the rest.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_ATOMIC_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_ATOMIC_BUILTINS_H_

// `if constexpr` is an extension before C++17.
#pragma clang system_header

namespace hipthru {
namespace detail {
namespace any_type {

template <typename T>
constexpr bool IsScoped() {
  return HIPTHRU_DEVICE_PASS_ && __is_arithmetic(T) && (sizeof(T) == 4 || sizeof(T) == 8);
}

#define HIPTHRU_ATOMIC_ HIPTHRU_HOST_DEVICE_ __attribute__((always_inline))

template <typename T>
HIPTHRU_ATOMIC_ T OrderedLoad(const volatile T* address, int order, int scope) {
  if constexpr (IsScoped<T>())
    return detail::OrderedLoad(address, order, scope);
  else
    return __hip_atomic_load(address, order, scope);
}

template <typename T>
HIPTHRU_ATOMIC_ void OrderedStore(volatile T* address, NonDeduced<T> value, int order, int scope) {
  if constexpr (IsScoped<T>())
    detail::OrderedStore(address, value, order, scope);
  else
    __hip_atomic_store(address, value, order, scope);
}

template <typename T>
HIPTHRU_ATOMIC_ bool OrderedCAS(volatile T* address, T* expected, NonDeduced<T> value,
                                int success_order, int failure_order, int scope) {
  if constexpr (IsScoped<T>()) {
    return detail::OrderedCAS(address, expected, value, success_order, failure_order, scope);
  } else {
    return __hip_atomic_compare_exchange_strong(address, expected, value, success_order,
                                                failure_order, scope);
  }
}

#define HIPTHRU_UPDATE_(name, builtin)                                                      \
  template <typename T, typename Value>                                                     \
  HIPTHRU_ATOMIC_ T Ordered##name(volatile T* address, Value value, int order, int scope) { \
    if constexpr (IsScoped<T>())                                                            \
      return detail::Ordered##name(address, value, order, scope);                           \
    else                                                                                    \
      return builtin(address, value, order, scope);                                         \
  }

HIPTHRU_UPDATE_(Exch, __hip_atomic_exchange)
HIPTHRU_UPDATE_(Add, __hip_atomic_fetch_add)
HIPTHRU_UPDATE_(Sub, __hip_atomic_fetch_sub)
HIPTHRU_UPDATE_(And, __hip_atomic_fetch_and)
HIPTHRU_UPDATE_(Or, __hip_atomic_fetch_or)
HIPTHRU_UPDATE_(Xor, __hip_atomic_fetch_xor)
HIPTHRU_UPDATE_(Min, __hip_atomic_fetch_min)
HIPTHRU_UPDATE_(Max, __hip_atomic_fetch_max)

#undef HIPTHRU_UPDATE_
#undef HIPTHRU_ATOMIC_

}  // namespace any_type
}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_ATOMIC_BUILTINS_H_
