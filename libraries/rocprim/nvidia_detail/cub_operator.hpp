// CUB has tuned kernels and single instructions for sums, minima and maxima, and knows them by the
// function object's type. This gives it its own object wherever that computes the same.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_CUB_OPERATOR_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_CUB_OPERATOR_HPP_

#include <cub/thread/thread_operators.cuh>
#include <cuda/functional>
#include <cuda/std/functional>
#include <rocprim/functional.hpp>
#include <type_traits>

namespace hipthru::detail {

#if HIPTHRU_CUDA_13_
using CubSum = ::cuda::std::plus<>;
using CubMax = ::cuda::maximum<>;
using CubMin = ::cuda::minimum<>;
#else
using CubSum = ::cub::Sum;
using CubMax = ::cub::Max;
using CubMin = ::cub::Min;
#endif

template <template <typename> class Object, typename Op, typename T>
constexpr bool kIsObjectFor = std::is_same_v<Op, Object<T>> || std::is_same_v<Op, Object<void>>;

// `op`, for operands of type T. CUB's sum would widen a small integer, and its minimum and maximum
// treat a NaN differently.
template <typename T, typename Op>
HIPTHRU_HOST_DEVICE_ auto ForCub(Op op) {
  if constexpr (std::is_arithmetic_v<T> && sizeof(T) >= 4 && kIsObjectFor<rocprim::plus, Op, T>) {
    return CubSum();
  } else if constexpr (std::is_integral_v<T> && kIsObjectFor<rocprim::maximum, Op, T>) {
    return CubMax();
  } else if constexpr (std::is_integral_v<T> && kIsObjectFor<rocprim::minimum, Op, T>) {
    return CubMin();
  } else {
    return op;
  }
}

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_CUB_OPERATOR_HPP_
