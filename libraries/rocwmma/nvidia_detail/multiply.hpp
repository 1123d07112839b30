// Multiplies atoms, on the tensor cores where they take the type, and otherwise with shuffles.
// Floats never go to the tensor cores, which would round them to TF32.

#ifndef HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_MULTIPLY_HPP_
#define HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_MULTIPLY_HPP_

#include <rocwmma/nvidia_detail/layout.hpp>

namespace hipthru::detail {

// What products of T are summed in.
template <typename T>
using ProductOf = std::conditional_t<std::is_integral_v<T>, int,
                                     std::conditional_t<std::is_same_v<T, double>, double, float>>;

template <typename T>
constexpr bool kIsFloat16 = std::is_same_v<T, rocwmma::float16_t> || std::is_same_v<T, __half>;

// Adds the product of one atom of A and one of B to this lane's two sums.
template <typename OwnPack, typename T>
HIPTHRU_COLLECTIVE_ void MultiplyByShuffles(ProductOf<T>* sums, const T* a, const T* b) {
  using Warp = LogicalWarp<HIPTHRU_WARP_SIZE_>;
#pragma unroll
  for (int holder = 0; holder < 4; ++holder) {
    const OwnPack row = Warp::Read(PartAt<OwnPack>(a), Warp::Lane() / 4 * 4 + holder);
#pragma unroll
    for (int j = 0; j < 2; ++j) {
      const OwnPack column =
          Warp::Read(PartAt<OwnPack>(b), (Warp::Lane() % 4 * 2 + j) * 4 + holder);
#pragma unroll
      for (size_t k = 0; k < sizeof row / sizeof(T); ++k) {
        sums[j] += static_cast<ProductOf<T>>(row.elements[k]) *
                   static_cast<ProductOf<T>>(column.elements[k]);
      }
    }
  }
}

#define HIPTHRU_MMA_ONE_ATOM_(form, kind)                                               \
  asm volatile("mma.sync.aligned." form " {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};" \
               : kind(sums[0]), kind(sums[1]), kind(sums[2]), kind(sums[3])             \
               : "r"(word(top, 0)), "r"(word(bottom, 0)), "r"(word(b, 0)))

#define HIPTHRU_MMA_TWO_ATOMS_(form, kind)                                                         \
  asm volatile("mma.sync.aligned." form " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"   \
               : kind(sums[0]), kind(sums[1]), kind(sums[2]), kind(sums[3])                        \
               : "r"(word(top, 0)), "r"(word(bottom, 0)), "r"(word(top, 1)), "r"(word(bottom, 1)), \
                 "r"(word(b, 0)), "r"(word(b, 1)))

// Adds to the sums of two atoms, one above the other, the products of kDepth atoms along K.
template <int kDepth, typename OwnPack, typename T>
HIPTHRU_COLLECTIVE_ void MultiplyAtoms(ProductOf<T> (&sums)[4], const T* top, const T* bottom,
                                       const T* b) {
  constexpr int kPack = sizeof(OwnPack) / sizeof(T);
  constexpr bool kAmpere = HIPTHRU_SM_ >= 800;
  constexpr bool kBfloat = kAmpere && std::is_same_v<T, rocwmma::bfloat16_t>;
  constexpr bool kBytes = kAmpere && std::is_same_v<T, int8_t>;
  [[maybe_unused]] const auto word = [](const T* packs, int i) {
    return PartAt<uint32_t>(packs + i * kPack);
  };
  // NOLINTBEGIN(bugprone-branch-clone): the instructions differ.
  if constexpr (kDepth == 2 && kAmpere && kIsFloat16<T>) {
    HIPTHRU_MMA_TWO_ATOMS_("m16n8k16.row.col.f32.f16.f16.f32", "+f");
  } else if constexpr (kDepth == 2 && kBfloat) {
    HIPTHRU_MMA_TWO_ATOMS_("m16n8k16.row.col.f32.bf16.bf16.f32", "+f");
  } else if constexpr (kDepth == 2 && kBytes) {
    HIPTHRU_MMA_TWO_ATOMS_("m16n8k32.row.col.s32.s8.s8.s32", "+r");
  } else if constexpr (kDepth == 2) {
    MultiplyAtoms<1, OwnPack>(sums, top, bottom, b);
    MultiplyAtoms<1, OwnPack>(sums, top + kPack, bottom + kPack, b + kPack);
  } else if constexpr (HIPTHRU_SM_ >= 750 && kIsFloat16<T>) {
    HIPTHRU_MMA_ONE_ATOM_("m16n8k8.row.col.f32.f16.f16.f32", "+f");
  } else if constexpr (kBfloat) {
    HIPTHRU_MMA_ONE_ATOM_("m16n8k8.row.col.f32.bf16.bf16.f32", "+f");
  } else if constexpr (kBytes) {
    HIPTHRU_MMA_ONE_ATOM_("m16n8k16.row.col.s32.s8.s8.s32", "+r");
  } else if constexpr (kAmpere && std::is_same_v<T, double>) {
#pragma unroll
    for (int i = 0; i < 4; i += 2) {
      asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};"
                   : "+d"(sums[i]), "+d"(sums[i + 1])
                   : "d"(i == 0 ? *top : *bottom), "d"(*b));
    }
  } else {
    MultiplyByShuffles<OwnPack>(sums, top, b);
    MultiplyByShuffles<OwnPack>(sums + 2, bottom, b);
  }
  // NOLINTEND(bugprone-branch-clone)
}

#undef HIPTHRU_MMA_TWO_ATOMS_
#undef HIPTHRU_MMA_ONE_ATOM_

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_MULTIPLY_HPP_
