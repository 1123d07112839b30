// The types that function objects return.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_TYPE_TRAITS_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_TYPE_TRAITS_HPP_

#include <cuda/std/type_traits>
#include <iterator>
#include <rocprim/types.hpp>

namespace rocprim {

// libcu++'s traits see a __device__ function from host code too, which the standard ones do not.
using ::cuda::std::invoke_result;
using ::cuda::std::invoke_result_t;

}  // namespace rocprim

namespace hipthru::detail {

template <typename Iterator>
using ItemOf = typename std::iterator_traits<Iterator>::value_type;

template <typename Op, typename Item, typename Init, typename = void>
struct Accumulator : std::decay<rocprim::invoke_result_t<Op, Init, Item>> {};

#if HIPTHRU_NVCC_ && defined(__CUDACC_EXTENDED_LAMBDA__)
// nvcc hides from host code what a __device__ lambda returns.
template <typename Op, typename Item, typename Init>
struct Accumulator<Op, Item, Init,
                   std::enable_if_t<__nv_is_extended_device_lambda_closure_type(Op)>>
    : std::common_type<Init, Item> {};
#endif

}  // namespace hipthru::detail

namespace rocprim {

template <typename Op, typename Item, typename Init = Item>
using accumulator_t = typename hipthru::detail::Accumulator<Op, Item, Init>::type;

template <typename T, typename Op>
using invoke_result_binary_op_t = accumulator_t<Op, T>;

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_TYPE_TRAITS_HPP_
