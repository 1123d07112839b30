// rocWMMA's fragments and their products, on the tensor cores.
//
// They use the instructions behind nvcuda::wmma directly. That library's fragments would fault on
// addresses that AMD accepts, have few of AMD's shapes, and cannot be shared among 64 lanes.

#ifndef HIPTHRU_LIBRARIES_ROCWMMA_ROCWMMA_HPP_
#define HIPTHRU_LIBRARIES_ROCWMMA_ROCWMMA_HPP_

#include <hip/hip_runtime.h>

#if !HIPTHRU_KERNEL_LANGUAGE_ || __cplusplus < 201703L
#error "rocWMMA is device code in C++17. Compile this file as HIP, with -std=c++17 or later."
#endif

#include <rocwmma/nvidia_detail/cooperation.hpp>
#include <rocwmma/nvidia_detail/coordinates.hpp>
#include <rocwmma/nvidia_detail/limits.hpp>
#include <rocwmma/nvidia_detail/multiply.hpp>
#include <rocwmma/rocwmma-version.hpp>

namespace hipthru::detail {

// On AMD a wavefront's lanes see each other's loads and stores in order. In lock-step, which
// wavefronts of 64 lanes always are, they do here too.
HIPTHRU_COLLECTIVE_ void OrderFragmentAccess() {
  if constexpr (HIPTHRU_WAVEFRONT_SIZE_ == HIPTHRU_WARP_SIZE_) __syncwarp();
}

template <typename Order>
HIPTHRU_COLLECTIVE_ constexpr rocwmma::layout_t LayoutOf() {
  static_assert(!std::is_void_v<Order>, "Give a layout, in the fragment's type or as an argument.");
  return std::is_same_v<Order, rocwmma::row_major> ? rocwmma::mem_row_major
                                                   : rocwmma::mem_col_major;
}

}  // namespace hipthru::detail

namespace rocwmma {

// A wavefront's share of a kM x kK matrix_a, a kK x kN matrix_b, or a kM x kN accumulator.
template <typename Use, uint32_t kM, uint32_t kN, uint32_t kK, typename T, typename Order = void,
          typename Schedule = fragment_scheduler::default_schedule>
struct fragment {
  using hipthru_detail_layout =
      std::conditional_t<Schedule::waveCount() == 1,
                         hipthru::detail::FragmentLayout<Use, kM, kN, kK, T>,
                         hipthru::detail::CooperativeLayout<Use, kM, kN, kK, T, Schedule>>;
  using hipthru_detail_order = Order;
  using element_type = T;
  static constexpr uint32_t num_elements =
      hipthru_detail_layout::kPacks * hipthru_detail_layout::kPack;

  static HIPTHRU_HOST_DEVICE_ constexpr uint32_t size() { return num_elements; }
  static HIPTHRU_HOST_DEVICE_ constexpr uint32_t height() {
    return std::is_same_v<Use, matrix_b> ? kK : kM;
  }
  static HIPTHRU_HOST_DEVICE_ constexpr uint32_t width() {
    return std::is_same_v<Use, matrix_a> ? kK : kN;
  }
  static HIPTHRU_HOST_DEVICE_ constexpr uint32_t blockDim() {
    return std::is_same_v<Use, matrix_a> ? kM : kN;
  }
  static HIPTHRU_HOST_DEVICE_ constexpr uint32_t kDim() {
    return std::is_same_v<Use, accumulator> ? kM : kK;
  }

  HIPTHRU_COLLECTIVE_ T& operator[](uint32_t index) { return x[index]; }
  HIPTHRU_COLLECTIVE_ const T& operator[](uint32_t index) const { return x[index]; }

  alignas(typename hipthru_detail_layout::OwnPack) T x[num_elements];
};

template <typename Fragment>
using GetDataType_t = typename Fragment::element_type;
template <typename Fragment>
using GetIOShape_t = hipthru::detail::FragmentShape<Fragment>;
template <typename Fragment>
using GetDataLayout_t = hipthru::detail::MatrixOrder<typename Fragment::hipthru_detail_order>;

#define HIPTHRU_ANY_FRAGMENT_                                                                \
  template <typename Use, uint32_t kM, uint32_t kN, uint32_t kK, typename T, typename Order, \
            typename Schedule>
#define HIPTHRU_FRAGMENT_ fragment<Use, kM, kN, kK, T, Order, Schedule>

HIPTHRU_ANY_FRAGMENT_
HIPTHRU_COLLECTIVE_ void fill_fragment(HIPTHRU_FRAGMENT_& to,
                                       typename HIPTHRU_FRAGMENT_::element_type value) {
#pragma unroll
  for (T& element : to.x) element = value;
}

HIPTHRU_ANY_FRAGMENT_
HIPTHRU_COLLECTIVE_ void load_matrix_sync(HIPTHRU_FRAGMENT_& to, const T* matrix, uint32_t leading,
                                          layout_t layout = hipthru::detail::LayoutOf<Order>()) {
  if (!Schedule::TakesPart()) return;
  HIPTHRU_FRAGMENT_::hipthru_detail_layout::ForEach(
      matrix, leading, layout == mem_row_major, [&](int index, auto part) {
        memcpy(static_cast<void*>(to.x + index), static_cast<const void*>(&part), sizeof part);
      });
}

HIPTHRU_ANY_FRAGMENT_
HIPTHRU_COLLECTIVE_ void store_matrix_sync(T* matrix, const HIPTHRU_FRAGMENT_& from,
                                           uint32_t leading,
                                           layout_t layout = hipthru::detail::LayoutOf<Order>()) {
  if (!Schedule::TakesPart()) return;
  hipthru::detail::OrderFragmentAccess();
  HIPTHRU_FRAGMENT_::hipthru_detail_layout::ForEach(
      matrix, leading, layout == mem_row_major, [&](int index, auto& part) {
        part = hipthru::detail::PartAt<std::decay_t<decltype(part)>>(from.x + index);
      });
  hipthru::detail::OrderFragmentAccess();
}

#undef HIPTHRU_FRAGMENT_
#undef HIPTHRU_ANY_FRAGMENT_

// d = a * b + c, where d and c may be the same. A 16-bit accumulator is rounded once for each call.
template <uint32_t kM, uint32_t kN, uint32_t kK, typename T, typename Sum, typename OrderA,
          typename OrderB, typename OrderC, typename OrderD>
HIPTHRU_COLLECTIVE_ void mma_sync(fragment<accumulator, kM, kN, kK, Sum, OrderD>& d,
                                  const fragment<matrix_a, kM, kN, kK, T, OrderA>& a,
                                  const fragment<matrix_b, kM, kN, kK, T, OrderB>& b,
                                  const fragment<accumulator, kM, kN, kK, Sum, OrderC>& c) {
  using Product = hipthru::detail::ProductOf<T>;
  using B = hipthru::detail::FragmentLayout<matrix_b, kM, kN, kK, T>;
  static_assert(std::is_same_v<Sum, Product> || (std::is_same_v<Sum, T> && sizeof(T) == 2),
                "The accumulator's type does not go with that of the inputs.");
  constexpr int kDepth = B::kAtomsAlong % 2 == 0 ? 2 : 1;
  constexpr int kLine = B::kLine;
  constexpr int kSumLine = 2 * B::kAtomsDown;
#pragma unroll
  for (int row = 0; row < int{kM} / 8; row += 2) {
#pragma unroll
    for (int column = 0; column < B::kAtomsDown; ++column) {
      const auto place = [&](int i) { return (row + i / 2) * kSumLine + 2 * column + i % 2; };
      Product sums[4];
#pragma unroll
      for (int i = 0; i < 4; ++i) sums[i] = static_cast<Product>(c.x[place(i)]);
#pragma unroll
      for (int k = 0; k < kLine; k += kDepth * B::kPack) {
        hipthru::detail::MultiplyAtoms<kDepth, typename B::OwnPack>(
            sums, a.x + row * kLine + k, a.x + (row + 1) * kLine + k, b.x + column * kLine + k);
      }
#pragma unroll
      for (int i = 0; i < 4; ++i) d.x[place(i)] = static_cast<Sum>(sums[i]);
    }
  }
}

HIPTHRU_COLLECTIVE_ void synchronize_workgroup() { __syncthreads(); }

}  // namespace rocwmma

#endif  // HIPTHRU_LIBRARIES_ROCWMMA_ROCWMMA_HPP_
