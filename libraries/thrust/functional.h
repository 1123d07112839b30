// Stands in front of the toolkit's header of this name, to give back the function objects that
// rocThrust programs use and CUDA 13's Thrust dropped.

// #include_next is an extension, which is no cause for a warning in a system header.
#pragma GCC system_header

// Outside the guard, in case the next header on the path is another copy of this one.
#include_next <thrust/functional.h>

#ifndef HIPTHRU_LIBRARIES_THRUST_FUNCTIONAL_H_
#define HIPTHRU_LIBRARIES_THRUST_FUNCTIONAL_H_

// Thrust's own version, because a file that uses Thrust on the host need not see the CUDA runtime.
#if THRUST_MAJOR_VERSION >= 3

THRUST_NAMESPACE_BEGIN

template <typename Argument, typename Result>
struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};

template <typename First, typename Second, typename Result>
struct binary_function {
  using first_argument_type = First;
  using second_argument_type = Second;
  using result_type = Result;
};

template <typename T = void>
struct identity : unary_function<T, T> {
  _CCCL_HOST_DEVICE constexpr T operator()(const T& value) const { return value; }
};

template <>
struct identity<void> : ::cuda::std::identity {};

THRUST_NAMESPACE_END

#endif  // THRUST_MAJOR_VERSION >= 3

#include <hip/nvidia_detail/base/compiler.h>

// rocThrust 4 puts its successor to thrust::identity in this global namespace.
#if HIPTHRU_ROCM_PREFIX_
namespace internal {
#if THRUST_MAJOR_VERSION >= 3
using identity = ::cuda::std::identity;
#else
using identity = ::thrust::identity<>;
#endif
}  // namespace internal
#endif

#endif  // HIPTHRU_LIBRARIES_THRUST_FUNCTIONAL_H_
