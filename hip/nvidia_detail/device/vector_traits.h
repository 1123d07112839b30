// What each of CUDA's 48 vector types is made of, and AMD's way of naming one by its parts.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_VECTOR_TRAITS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_VECTOR_TRAITS_H_

#include <hip/nvidia_detail/base/overload.h>

#ifdef __cplusplus

namespace hipthru {
namespace detail {

template <unsigned int kCount>
struct VectorRank {};

// Empty for all but the vector types, so that naming a member rules a template out.
template <typename VectorType>
struct VectorTraits {};

#if HIPTHRU_AMD_TYPES_

template <typename T, unsigned int kCount>
struct VectorTraits<HIP_vector_type<T, kCount>> {
  using Element = T;
  using ElementCount = VectorRank<kCount>;
};

#else

// The vectors of T, as the results of a function of their size.
template <typename T>
struct VectorsOf;

template <typename Vector1, typename Vector2, typename Vector3, typename Vector4>
struct Vectors {
  static Vector1 Of(VectorRank<1>);
  static Vector2 Of(VectorRank<2>);
  static Vector3 Of(VectorRank<3>);
  static Vector4 Of(VectorRank<4>);
};

#define HIPTHRU_VECTOR_(VectorType, T, count) \
  template <>                                 \
  struct VectorTraits<VectorType> {           \
    using Element = T;                        \
    using ElementCount = VectorRank<count>;   \
  };

#define HIPTHRU_VECTORS_(stem, T)                              \
  HIPTHRU_VECTOR_(stem##1, T, 1)                               \
  HIPTHRU_VECTOR_(stem##2, T, 2)                               \
  HIPTHRU_VECTOR_(stem##3, T, 3)                               \
  HIPTHRU_VECTOR_(stem##4, T, 4)                               \
  template <>                                                  \
  struct VectorsOf<T> {                                        \
    using Sizes = Vectors<stem##1, stem##2, stem##3, stem##4>; \
  };

// CUDA 13 deprecates double4 and the other vectors of 32 bytes. HIP does not.
#if HIPTHRU_CUDA_13_
__NV_SILENCE_DEPRECATION_BEGIN
#endif

HIPTHRU_VECTORS_(char, signed char)
HIPTHRU_VECTORS_(uchar, unsigned char)
HIPTHRU_VECTORS_(short, short)
HIPTHRU_VECTORS_(ushort, unsigned short)
HIPTHRU_VECTORS_(int, int)
HIPTHRU_VECTORS_(uint, unsigned int)
HIPTHRU_VECTORS_(long, long)
HIPTHRU_VECTORS_(ulong, unsigned long)
HIPTHRU_VECTORS_(longlong, long long)
HIPTHRU_VECTORS_(ulonglong, unsigned long long)
HIPTHRU_VECTORS_(float, float)
HIPTHRU_VECTORS_(double, double)

#if HIPTHRU_CUDA_13_
__NV_SILENCE_DEPRECATION_END
#endif

#undef HIPTHRU_VECTORS_
#undef HIPTHRU_VECTOR_

// AMD's char4 is made of plain chars.
template <>
struct VectorsOf<char> : VectorsOf<signed char> {};

#endif  // HIPTHRU_AMD_TYPES_

template <typename VectorType>
using ElementOf = typename VectorTraits<VectorType>::Element;

template <typename VectorType>
using SizeOf = typename VectorTraits<VectorType>::ElementCount;

}  // namespace detail
}  // namespace hipthru

#if !HIPTHRU_AMD_TYPES_
template <typename T, unsigned int kCount>
using HIP_vector_type =
    decltype(hipthru::detail::VectorsOf<T>::Sizes::Of(hipthru::detail::VectorRank<kCount>()));
#endif

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_VECTOR_TRAITS_H_
