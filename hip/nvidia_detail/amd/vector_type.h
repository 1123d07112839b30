// AMD's HIP_vector_type, of which float4 and its kin are instances in the ROCm-compatible prefix.
// Its size and alignment are AMD's, and the same under every compiler.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_VECTOR_TYPE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_VECTOR_TYPE_H_

#include <hip/nvidia_detail/base/compiler.h>

#if HIPTHRU_CLANG_CUDA_
#define HIPTHRU_EITHER_SIDE_ __attribute__((host, device))
#else
#define HIPTHRU_EITHER_SIDE_
#endif

// Only clang has a vector with arithmetic and swizzles. A vector of one element would be passed in
// other registers than GCC's array, and one of three would be padded, so those are arrays too.
#if HIPTHRU_CLANG_
#define HIPTHRU_NATIVE_VECTOR_(count) T __attribute__((ext_vector_type(count)))
#else
#define HIPTHRU_NATIVE_VECTOR_(count) T[count]
#endif

template <typename T, unsigned int kCount>
struct HIP_vector_base;

#define HIPTHRU_VECTOR_BASE_(alignment, Native, ...)     \
  using Native_vec_ = Native;                            \
  __extension__ union alignas((alignment) * sizeof(T)) { \
    __extension__ struct {                               \
      T __VA_ARGS__;                                     \
    };                                                   \
    Native_vec_ data;                                    \
  };                                                     \
  HIP_vector_base() = default;

template <typename T>
struct HIP_vector_base<T, 1> {
  HIPTHRU_VECTOR_BASE_(1, T[1], x)
  HIPTHRU_EITHER_SIDE_ constexpr explicit HIP_vector_base(T all) noexcept : x(all) {}
};

template <typename T>
struct HIP_vector_base<T, 2> {
  HIPTHRU_VECTOR_BASE_(2, HIPTHRU_NATIVE_VECTOR_(2), x, y)
  HIPTHRU_EITHER_SIDE_ constexpr explicit HIP_vector_base(T all) noexcept : x(all), y(all) {}
  HIPTHRU_EITHER_SIDE_ constexpr HIP_vector_base(T vx, T vy) noexcept : x(vx), y(vy) {}
};

template <typename T>
struct HIP_vector_base<T, 3> {
  HIPTHRU_VECTOR_BASE_(1, T[3], x, y, z)
  HIPTHRU_EITHER_SIDE_ constexpr explicit HIP_vector_base(T all) noexcept
      : x(all), y(all), z(all) {}
  HIPTHRU_EITHER_SIDE_ constexpr HIP_vector_base(T vx, T vy, T vz) noexcept : x(vx), y(vy), z(vz) {}
};

template <typename T>
struct HIP_vector_base<T, 4> {
  HIPTHRU_VECTOR_BASE_(4, HIPTHRU_NATIVE_VECTOR_(4), x, y, z, w)
  HIPTHRU_EITHER_SIDE_ constexpr explicit HIP_vector_base(T all) noexcept
      : x(all), y(all), z(all), w(all) {}
  HIPTHRU_EITHER_SIDE_ constexpr HIP_vector_base(T vx, T vy, T vz, T vw) noexcept
      : x(vx), y(vy), z(vz), w(vw) {}
};

#undef HIPTHRU_VECTOR_BASE_
#undef HIPTHRU_NATIVE_VECTOR_

namespace hipthru {
namespace detail {

// Declared only, for the test below.
template <typename T>
HIPTHRU_EITHER_SIDE_ T AnyValue();
template <typename T>
HIPTHRU_EITHER_SIDE_ int Accept(T value, char (*)[1]);

// int, if `kCondition` holds and a From converts implicitly to a To.
template <typename From, typename To, bool kCondition>
using IfConverts = decltype(Accept<To>(AnyValue<From>(), AnyValue<char (*)[kCondition ? 1 : 2]>()));

}  // namespace detail
}  // namespace hipthru

template <typename T, unsigned int kCount>
struct HIP_vector_type : HIP_vector_base<T, kCount> {
  using value_type = T;

  HIP_vector_type() = default;

  // Every element is `all`.
  template <typename Scalar, hipthru::detail::IfConverts<Scalar, T, (kCount > 1)> = 0>
  HIPTHRU_EITHER_SIDE_ constexpr explicit HIP_vector_type(Scalar all) noexcept
      : HIP_vector_base<T, kCount>(static_cast<T>(all)) {}

  // A template, so that braces may narrow. Unlike AMD's it also takes a lone element, since CUDA's
  // headers write `return {x};`.
  template <typename First, typename... Rest,
            hipthru::detail::IfConverts<First, T, 1 + sizeof...(Rest) == kCount> = 0>
  HIPTHRU_EITHER_SIDE_ constexpr HIP_vector_type(First first, Rest... rest) noexcept
      : HIP_vector_base<T, kCount>(static_cast<T>(first), static_cast<T>(rest)...) {}

  template <typename Other>
  HIPTHRU_EITHER_SIDE_ explicit HIP_vector_type(
      const HIP_vector_type<Other, kCount>& other) noexcept {
    for (unsigned int i = 0; i < kCount; ++i) (*this)[i] = static_cast<T>(other[i]);
  }

  HIPTHRU_EITHER_SIDE_ T& operator[](__SIZE_TYPE__ index) noexcept {
    return reinterpret_cast<T*>(this)[index];
  }
  HIPTHRU_EITHER_SIDE_ const T& operator[](__SIZE_TYPE__ index) const noexcept {
    return reinterpret_cast<const T*>(this)[index];
  }
};

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_VECTOR_TYPE_H_
