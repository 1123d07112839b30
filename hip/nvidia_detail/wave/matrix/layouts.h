// Where AMD's matrix instructions keep their operands, for D = A * B + C.
//
// An instruction multiplies kBlocks independent pairs of matrices, each with a square product of
// kSize rows. A row of A is divided among kParts lanes, and a column of B in just the same way. So
// the order of the terms inside a part does not matter here. Each lane has some rows of one column
// of C and D, in the elements of a vector, and that column is the lane's number modulo kSize.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_LAYOUTS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_LAYOUTS_H_

#include <hip/nvidia_detail/wave/amd/lane_masks.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace matrix {

// The type that clang's builtins take. An ext_vector_type of the same size converts to it.
template <typename T, int kCount>
using Vector = T __attribute__((vector_size(kCount * sizeof(T))));

template <typename T, int kCount>
struct Packed : TypeIf<true, Vector<T, kCount>> {};
template <typename T>
struct Packed<T, 1> : TypeIf<true, T> {};

template <typename T, int kCount>
using ScalarOrVector = typename Packed<T, kCount>::type;

// A lane's part of a row of A or of a column of B.
template <int kCount>
struct Words {
  unsigned int word[kCount];
};

template <unsigned int kLanesGiven, unsigned int kSizeGiven, unsigned int kBlocksGiven,
          unsigned int kPartsGiven>
struct Shape {
  static constexpr unsigned int kLanes = kLanesGiven;
  static constexpr unsigned int kSize = kSizeGiven;
  static constexpr unsigned int kBlocks = kBlocksGiven;
  static constexpr unsigned int kParts = kPartsGiven;
  // The elements of C in a lane.
  static constexpr unsigned int kSums = kSize * kSize * kBlocks / kLanes;
  // Whether a warp needs operands that are in the other.
  static constexpr bool kCrosses = kSize * kBlocks * kParts > HIPTHRU_WARP_SIZE_;

  // `index` is a row of A or a column of B.
  static constexpr unsigned int InputLane(unsigned int block, unsigned int index,
                                          unsigned int part) {
    return (part * kBlocks + block) * kSize + index;
  }

  // The block of an element of C. Blocks too small to fill an element lie side by side.
  static constexpr unsigned int Block(unsigned int lane, unsigned int element) {
    return kSize == 4 ? lane / 4 % kBlocks : element * kLanes / (kSize * kSize);
  }
};

// MFMA with sums of 32 bits. Rows come four at a time.
template <unsigned int kSize, unsigned int kBlocks>
struct Mfma : Shape<64, kSize, kBlocks, 64 / (kSize * kBlocks)> {
  static constexpr unsigned int Row(unsigned int lane, unsigned int element) {
    return (4 * (element / 4 * (64 / kSize) + lane / kSize) + element % 4) % kSize;
  }
};

template <unsigned int kSize, unsigned int kBlocks>
struct MfmaOfDoubles : Shape<64, kSize, kBlocks, 4> {
  static constexpr unsigned int Row(unsigned int lane, unsigned int element) {
    return 4 * element + lane / 16;
  }
};

// Every 16 lanes have a whole copy of A and B.
template <unsigned int kLanes>
struct Gfx11Wmma : Shape<kLanes, 16, 1, 1> {
  static constexpr unsigned int Row(unsigned int lane, unsigned int element) {
    return element * (kLanes / 16) + lane / 16;
  }
};

template <unsigned int kLanes>
struct Gfx12Wmma : Shape<kLanes, 16, 1, kLanes / 16> {
  static constexpr unsigned int Row(unsigned int lane, unsigned int element) {
    return 8 * (lane / 16 % 2) + 4 * (lane / 32) + element;
  }
};

}  // namespace matrix
}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_LAYOUTS_H_
