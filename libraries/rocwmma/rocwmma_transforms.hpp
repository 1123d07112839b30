// The same elements as a fragment of another kind: transposed, or with another order in memory.

#ifndef HIPTHRU_LIBRARIES_ROCWMMA_ROCWMMA_TRANSFORMS_HPP_
#define HIPTHRU_LIBRARIES_ROCWMMA_ROCWMMA_TRANSFORMS_HPP_

#include <rocwmma/rocwmma.hpp>

namespace hipthru::detail {

template <typename Fragment>
struct Reorder;

template <typename Use, uint32_t kM, uint32_t kN, uint32_t kK, typename T, typename Order,
          typename Schedule>
struct Reorder<rocwmma::fragment<Use, kM, kN, kK, T, Order, Schedule>> {
  template <typename NewOrder>
  using InOrder = rocwmma::fragment<Use, kM, kN, kK, T, NewOrder, Schedule>;
};

template <typename Fragment>
struct Transpose;

template <typename Use, uint32_t kM, uint32_t kN, uint32_t kK, typename T, typename Order,
          typename Schedule>
struct Transpose<rocwmma::fragment<Use, kM, kN, kK, T, Order, Schedule>> {
  static_assert(!std::is_same_v<Use, rocwmma::accumulator>,
                "Only matrix_a and matrix_b can be transposed. Store an accumulator, and load it "
                "with the other layout.");
  using OtherUse = std::conditional_t<std::is_same_v<Use, rocwmma::matrix_a>, rocwmma::matrix_b,
                                      rocwmma::matrix_a>;
  using OtherOrder =
      std::conditional_t<std::is_same_v<Order, rocwmma::row_major>, rocwmma::col_major,
                         std::conditional_t<std::is_void_v<Order>, void, rocwmma::row_major>>;
  using Type = rocwmma::fragment<OtherUse, kN, kM, kK, T, OtherOrder, Schedule>;
};

}  // namespace hipthru::detail

namespace rocwmma {

template <typename Fragment>
using apply_transpose_t = typename hipthru::detail::Transpose<Fragment>::Type;

template <typename Fragment, typename Order>
using apply_data_layout_t = typename hipthru::detail::Reorder<Fragment>::template InOrder<Order>;

template <typename Order, typename Fragment>
HIPTHRU_COLLECTIVE_ apply_data_layout_t<Fragment, Order> apply_data_layout(const Fragment& from) {
  return hipthru::detail::PartAt<apply_data_layout_t<Fragment, Order>>(from.x);
}

// The rows of A lie in the lanes as the columns of B do. But of a wavefront's two warps, each has
// all of A and half of B.
template <typename Fragment>
HIPTHRU_COLLECTIVE_ apply_transpose_t<Fragment> apply_transpose(const Fragment& from) {
  using Transposed = apply_transpose_t<Fragment>;
  if constexpr (Transposed::num_elements == Fragment::num_elements) {
    return hipthru::detail::PartAt<Transposed>(from.x);
  } else {
    const bool upper = __lane_id() >= HIPTHRU_WARP_SIZE_;
    Transposed to;
    if constexpr (Transposed::num_elements < Fragment::num_elements) {
#pragma unroll
      for (uint32_t i = 0; i < Transposed::num_elements; ++i) {
        const auto low = from[i], high = from[Transposed::num_elements + i];
        to[i] = upper ? high : low;
      }
    } else {
      const Fragment other =
          hipthru::detail::LogicalWarp<HIPTHRU_WAVEFRONT_SIZE_>::ReadXor(from, HIPTHRU_WARP_SIZE_);
#pragma unroll
      for (uint32_t i = 0; i < Fragment::num_elements; ++i) {
        const auto own = from[i], others = other[i];
        to[i] = upper ? others : own;
        to[Fragment::num_elements + i] = upper ? own : others;
      }
    }
    return to;
  }
}

}  // namespace rocwmma

#endif  // HIPTHRU_LIBRARIES_ROCWMMA_ROCWMMA_TRANSFORMS_HPP_
