// The members that tie one of CUDA's 16-bit types to clang's type of the same format. Most are
// templates, so that they take no part in any conversion that CUDA's members had settled.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_ADDED_MEMBERS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_ADDED_MEMBERS_H_

#include <hip/nvidia_detail/base/overload.h>

namespace hipthru {
namespace detail {

template <typename T, typename Wanted>
using IfSame = EnableIf<__is_same(T, Wanted)>;

}  // namespace detail
}  // namespace hipthru

#define HIPTHRU_NATIVE_CONVERSION_(Native)                      \
  template <typename T, hipthru::detail::IfSame<T, Native> = 0> \
  __host__ __device__ operator T() const {                      \
    return hipthru::detail::BitCast<T>(*this);                  \
  }

#define HIPTHRU_NATIVE_SCALAR_(Type, Native)                                                      \
  template <typename T, hipthru::detail::IfSame<T, Native> = 0>                                   \
  __host__ __device__ constexpr Type(T value) : __x(__builtin_bit_cast(unsigned short, value)) {} \
  template <typename T, hipthru::detail::EnableIf<__is_same(T, Native) || __is_same(T, long) ||   \
                                                  __is_same(T, unsigned long)> = 0>               \
  __host__ __device__ Type& operator=(T value) {                                                  \
    return *this = Type(value);                                                                   \
  }                                                                                               \
  HIPTHRU_NATIVE_CONVERSION_(Native)

// `data` is a property, since the type has its storage already.
#define HIPTHRU_NATIVE_DATA_(Native)                                                      \
  typedef Native __attribute__((may_alias)) NativeView;                                   \
  __host__ __device__ NativeView& Data() { return *reinterpret_cast<NativeView*>(this); } \
  __host__ __device__ const NativeView& Data() const {                                    \
    return *reinterpret_cast<const NativeView*>(this);                                    \
  }                                                                                       \
  __host__ __device__ NativeView& SetData(Native value) { return Data() = value; }        \
  __declspec(property(get = Data, put = SetData)) Native data;

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_ADDED_MEMBERS_H_
