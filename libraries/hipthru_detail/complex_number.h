// The complex numbers of the roc* libraries, with arithmetic on the host and on the device.
//
// `Library` is only a tag: each library's type is distinct on AMD, and programs overload on them.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_COMPLEX_NUMBER_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_COMPLEX_NUMBER_H_

#include <hip/nvidia_detail/base/overload.h>

#ifdef __cplusplus

#include <cmath>
#include <complex>
#include <iosfwd>
#include <type_traits>

namespace hipthru {
namespace detail {

// It has the alignment of CUDA's complex types, which NVIDIA's kernels rely on.
template <typename T, typename Library>
struct alignas(2 * sizeof(T)) ComplexNumber {
  using value_type = T;

  ComplexNumber() = default;
  __host__ __device__ constexpr ComplexNumber(T re, T im = 0) : x(re), y(im) {}
  constexpr ComplexNumber(const std::complex<T>& z) : x(z.real()), y(z.imag()) {}
  template <typename U>
  __host__ __device__ constexpr explicit ComplexNumber(const ComplexNumber<U, Library>& z)
      : x(static_cast<T>(z.x)), y(static_cast<T>(z.y)) {}

  constexpr operator std::complex<T>() const { return {x, y}; }
  __host__ __device__ constexpr explicit operator bool() const { return x != 0 || y != 0; }

  __host__ __device__ constexpr T real() const { return x; }
  __host__ __device__ constexpr T imag() const { return y; }
  __host__ __device__ void real(T value) { x = value; }
  __host__ __device__ void imag(T value) { y = value; }

  using Self = ComplexNumber;
  __host__ __device__ Self operator+() const { return *this; }
  __host__ __device__ Self operator-() const { return {-x, -y}; }
  __host__ __device__ Self& operator+=(Self z) { return *this = *this + z; }
  __host__ __device__ Self& operator-=(Self z) { return *this = *this - z; }
  __host__ __device__ Self& operator*=(Self z) { return *this = *this * z; }
  __host__ __device__ Self& operator/=(Self z) { return *this = *this / z; }

  friend __host__ __device__ Self operator+(Self a, Self b) { return {a.x + b.x, a.y + b.y}; }
  friend __host__ __device__ Self operator-(Self a, Self b) { return {a.x - b.x, a.y - b.y}; }
  friend __host__ __device__ Self operator*(Self a, Self b) {
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
  }

  // Smith's method, which does not square the divisor and so does not overflow early.
  friend __host__ __device__ Self operator/(Self a, Self b) {
    if (::fabs(b.x) < ::fabs(b.y)) {
      a = {a.y, -a.x};
      b = {b.y, -b.x};
    }
    const T ratio = b.y / b.x, scale = b.x + b.y * ratio;
    return {(a.x + a.y * ratio) / scale, (a.y - a.x * ratio) / scale};
  }

  friend __host__ __device__ constexpr bool operator==(Self a, Self b) {
    return a.x == b.x && a.y == b.y;
  }
  friend __host__ __device__ constexpr bool operator!=(Self a, Self b) { return !(a == b); }
  friend __host__ __device__ T asum(Self z) { return ::fabs(z.x) + ::fabs(z.y); }

  template <typename Char, typename Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out,
                                                      Self z) {
    return out << '(' << z.x << ',' << z.y << ')';
  }

  T x;
  T y;
};

}  // namespace detail
}  // namespace hipthru

// AMD's headers add these to std, and programs call them so.
// NOLINTBEGIN(bugprone-std-namespace-modification)
namespace std {

#define HIPTHRU_OF_COMPLEX_(Result, name, ...)                                            \
  template <typename T, typename Library>                                                 \
  HIPTHRU_HOST_DEVICE_ Result name(const hipthru::detail::ComplexNumber<T, Library>& z) { \
    return __VA_ARGS__;                                                                   \
  }
HIPTHRU_OF_COMPLEX_(T, real, z.x)
HIPTHRU_OF_COMPLEX_(T, imag, z.y)
HIPTHRU_OF_COMPLEX_(T, norm, z.x* z.x + z.y * z.y)
HIPTHRU_OF_COMPLEX_(T, abs, ::hypot(z.x, z.y))
#undef HIPTHRU_OF_COMPLEX_

template <typename T, typename Library>
HIPTHRU_HOST_DEVICE_ hipthru::detail::ComplexNumber<T, Library> conj(
    const hipthru::detail::ComplexNumber<T, Library>& z) {
  return {z.x, -z.y};
}

}  // namespace std
// NOLINTEND(bugprone-std-namespace-modification)

#endif  // __cplusplus

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_COMPLEX_NUMBER_H_
