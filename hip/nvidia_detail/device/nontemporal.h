// clang's non-temporal loads and stores. In global memory they are CUDA's streaming accesses, whose
// cache lines are evicted first. Elsewhere, and on the host, they are plain accesses.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_NONTEMPORAL_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_NONTEMPORAL_H_

#include <hip/nvidia_detail/base/overload.h>

// In the language of AMD they are clang's own.
#if HIPTHRU_KERNEL_LANGUAGE_ && !HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {

// The widest access that an alignment allows.
template <size_t kAlignment>
struct Access : TypeIf<true, uint4> {};
template <>
struct Access<8> : TypeIf<true, uint2> {};
template <>
struct Access<4> : TypeIf<true, unsigned int> {};
template <>
struct Access<2> : TypeIf<true, unsigned short> {};
template <>
struct Access<1> : TypeIf<true, unsigned char> {};

template <typename T>
struct Pieces {
  using Piece = typename Access<alignof(T)>::type;
  static constexpr size_t kCount = sizeof(T) / sizeof(Piece);
  Piece at[kCount];
};

template <typename T>
HIPTHRU_HOST_DEVICE_ T LoadNontemporal(const T* address) {
#if HIPTHRU_DEVICE_PASS_
  if (__isGlobal(address)) {
    const auto* source = reinterpret_cast<const typename Pieces<T>::Piece*>(address);
    Pieces<T> pieces;
    for (size_t i = 0; i < Pieces<T>::kCount; ++i) pieces.at[i] = (__ldcs)(source + i);
    return BitCast<T>(pieces);
  }
#endif
  return *address;
}

template <typename T>
HIPTHRU_HOST_DEVICE_ void StoreNontemporal(NonDeduced<T> value, T* address) {
#if HIPTHRU_DEVICE_PASS_
  if (__isGlobal(address)) {
    auto* target = reinterpret_cast<typename Pieces<T>::Piece*>(address);
    const auto pieces = BitCast<Pieces<T>>(value);
    for (size_t i = 0; i < Pieces<T>::kCount; ++i) (__stcs)(target + i, pieces.at[i]);
    return;
  }
#endif
  *address = value;
}

}  // namespace detail
}  // namespace hipthru

// Macros, because a clang host compiler forbids declaring these names.
#ifndef __builtin_nontemporal_load
#define __builtin_nontemporal_load(...) ::hipthru::detail::LoadNontemporal(__VA_ARGS__)
#endif
#ifndef __builtin_nontemporal_store
#define __builtin_nontemporal_store(...) ::hipthru::detail::StoreNontemporal(__VA_ARGS__)
#endif

#endif  // HIPTHRU_KERNEL_LANGUAGE_ && !HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_NONTEMPORAL_H_
