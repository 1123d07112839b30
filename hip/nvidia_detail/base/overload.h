// What the kernel language's overloads are written with.
//
// They are parsed for every file, at a cost that goes by the token. So they use no standard header,
// and no __forceinline__: functions this small are inlined anyway.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_OVERLOAD_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_OVERLOAD_H_

#include <hip/nvidia_detail/base/config.h>

#ifdef __cplusplus

// Begins a device function that yields to the program's own. Programs that also build as CUDA
// often define what CUDA lacks. Being a template, ours is no redefinition and loses the tie; having
// plain parameters, it takes no call that AMD's function would not.
#define HIPTHRU_YIELDING_    \
  template <typename = void> \
  __device__

#define HIPTHRU_HOST_DEVICE_ __host__ __device__ inline

namespace hipthru {
namespace detail {

template <bool kCondition, typename T>
struct TypeIf {};

template <typename T>
struct TypeIf<true, T> {
  using type = T;
};

template <bool kCondition, typename T = int>
using EnableIf = typename TypeIf<kCondition, T>::type;

// A parameter of this type converts its argument instead of deducing T from it.
template <typename T>
using NonDeduced = typename TypeIf<sizeof(T) != 0, T>::type;

// For arithmetic types.
template <typename T>
struct Number {
  static constexpr bool kInteger = static_cast<T>(0.5) == T(0);
  static constexpr bool kSigned = static_cast<T>(-1) < T(1);
};

template <typename To, typename From>
HIPTHRU_HOST_DEVICE_ To BitCast(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes differ");
  To to;
  __builtin_memcpy(&to, &from, sizeof(to));
  return to;
}

// The integers of a given size, as CUDA's intrinsics spell them.
template <size_t kBytes, bool kSigned>
struct Integer;
template <>
struct Integer<4, true> : TypeIf<true, int> {};
template <>
struct Integer<4, false> : TypeIf<true, unsigned int> {};
template <>
struct Integer<8, true> : TypeIf<true, long long> {};
template <>
struct Integer<8, false> : TypeIf<true, unsigned long long> {};

template <typename T>
using WordOf = typename Integer<sizeof(T), false>::type;

template <typename T>
using SignedWord = typename Integer<sizeof(T), true>::type;

}  // namespace detail
}  // namespace hipthru

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_OVERLOAD_H_
