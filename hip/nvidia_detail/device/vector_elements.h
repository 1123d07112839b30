// Work on every element of a vector, whatever their number. Each function is a single expression,
// so that it is constexpr in C++11.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_VECTOR_ELEMENTS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_VECTOR_ELEMENTS_H_

#include <hip/nvidia_detail/device/vector_traits.h>

#ifdef __cplusplus

namespace hipthru {
namespace detail {

template <typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr VectorType Splat(ElementOf<VectorType> s, VectorRank<1>) {
  return VectorType{s};
}

template <typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr VectorType Splat(ElementOf<VectorType> s, VectorRank<2>) {
  return {s, s};
}

template <typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr VectorType Splat(ElementOf<VectorType> s, VectorRank<3>) {
  return {s, s, s};
}

template <typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr VectorType Splat(ElementOf<VectorType> s, VectorRank<4>) {
  return {s, s, s, s};
}

// The vector whose elements are all `s`.
template <typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr VectorType Splat(ElementOf<VectorType> s) {
  return Splat<VectorType>(s, SizeOf<VectorType>());
}

template <typename Operation, typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr VectorType Zip(const VectorType& a, const VectorType& b,
                                              VectorRank<1>) {
  return VectorType{Operation::Of(a.x, b.x)};
}

template <typename Operation, typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr VectorType Zip(const VectorType& a, const VectorType& b,
                                              VectorRank<2>) {
  return {Operation::Of(a.x, b.x), Operation::Of(a.y, b.y)};
}

template <typename Operation, typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr VectorType Zip(const VectorType& a, const VectorType& b,
                                              VectorRank<3>) {
  return {Operation::Of(a.x, b.x), Operation::Of(a.y, b.y), Operation::Of(a.z, b.z)};
}

template <typename Operation, typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr VectorType Zip(const VectorType& a, const VectorType& b,
                                              VectorRank<4>) {
  return {Operation::Of(a.x, b.x), Operation::Of(a.y, b.y), Operation::Of(a.z, b.z),
          Operation::Of(a.w, b.w)};
}

// The vector of Op::Of for each pair of elements.
template <typename Operation, typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr VectorType Zip(const VectorType& a, const VectorType& b) {
  return Zip<Operation>(a, b, SizeOf<VectorType>());
}

template <typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr bool Equal(const VectorType& a, const VectorType& b, VectorRank<1>) {
  return a.x == b.x;
}

template <typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr bool Equal(const VectorType& a, const VectorType& b, VectorRank<2>) {
  return a.x == b.x && a.y == b.y;
}

template <typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr bool Equal(const VectorType& a, const VectorType& b, VectorRank<3>) {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

template <typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr bool Equal(const VectorType& a, const VectorType& b, VectorRank<4>) {
  return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

template <typename VectorType>
HIPTHRU_HOST_DEVICE_ constexpr bool Equal(const VectorType& a, const VectorType& b) {
  return Equal(a, b, SizeOf<VectorType>());
}

}  // namespace detail
}  // namespace hipthru

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_VECTOR_ELEMENTS_H_
