// D = A * B + C for any of AMD's layouts and formats: on tensor cores where they serve, and
// otherwise term by term, in the order in which AMD adds.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_MULTIPLY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_MULTIPLY_H_

#include <hip/nvidia_detail/wave/matrix/tensor_cores.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace matrix {

// As on AMD, the error comes only if the call survives into a kernel.
__attribute__((
    device,
    error("this matrix builtin is for wavefronts of the other width; check --offload-arch"))) void
OtherWidth();

template <typename Format, int kCount>
HIPTHRU_LOCKSTEP_INLINE_ typename Format::Sum AddTerms(Format format, typename Format::Sum sum,
                                                       Words<kCount> a, Words<kCount> b) {
  constexpr int kTerms = sizeof(a) / sizeof(typename Format::Word);
  const auto x = BitCast<Vector<typename Format::Word, kTerms>>(a);
  const auto y = BitCast<Vector<typename Format::Word, kTerms>>(b);
#pragma unroll
  for (int i = 0; i < kTerms; ++i) sum = format.AddProducts(sum, x[i], y[i]);
  return sum;
}

// All the lanes of a warp read from the same half of the wavefront.
template <int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Words<kCount> Read(Pair<Words<kCount>> operand, unsigned int lane) {
  return ReadInWarp(lane < 32 ? operand.first : operand.second, lane);
}

template <typename Layout, typename Format, int kCount, typename Sums>
HIPTHRU_LOCKSTEP_INLINE_ Sums AddProduct(Constant<0> /*no tensor cores*/, Format format,
                                         Pair<Words<kCount>> a, Pair<Words<kCount>> b, Sums c) {
  constexpr unsigned int kSumsOfBlock =
      Layout::kSize == 4 ? Layout::kSums : Layout::kSums / Layout::kBlocks;
  const unsigned int lane = lockstep::Lane();
#pragma unroll
  for (unsigned int first = 0; first < Layout::kSums; first += kSumsOfBlock) {
    const unsigned int block = Layout::Block(lane, first);
#pragma unroll
    for (unsigned int part = 0; part < Layout::kParts; ++part) {
      const Words<kCount> column = Read(b, Layout::InputLane(block, lane % Layout::kSize, part));
#pragma unroll
      for (unsigned int i = first; i < first + kSumsOfBlock; ++i) {
        c[i] = AddTerms(format, c[i], Read(a, Layout::InputLane(block, Layout::Row(lane, i), part)),
                        column);
      }
    }
  }
  return c;
}

// What the caller's lane has in the lower warp and in the upper one.
template <typename Layout, int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Pair<Words<kCount>> FromBothWarps(Words<kCount> own) {
  if (!Layout::kCrosses) return {own, own};
  const Words<kCount> other = lockstep::ShuffleXor(own, 32);
  Pair<Words<kCount>> both;
#pragma unroll
  for (int i = 0; i < kCount; ++i) {
    const Pair<unsigned int> words = SwappedIf(lockstep::Lane() >= 32, own.word[i], other.word[i]);
    both.first.word[i] = words.first;
    both.second.word[i] = words.second;
  }
  return both;
}

template <typename Layout, typename Format, int kCount, typename Sums>
HIPTHRU_LOCKSTEP_INLINE_ Sums AddProduct(Layout /*layout*/, Format format, Words<kCount> a,
                                         Words<kCount> b, Sums c) {
  wave::Require(lockstep::ActiveLanes() == wave::kAllLanes,
                "a matrix builtin needs every lane of its wavefront");
  // Together, so that operands of one word cross in one meeting.
  const auto both = FromBothWarps<Layout>(BitCast<Words<2 * kCount>>(Pair<Words<kCount>>{a, b}));
  const auto lower = BitCast<Pair<Words<kCount>>>(both.first);
  const auto upper = BitCast<Pair<Words<kCount>>>(both.second);
  constexpr unsigned int kTensorSize =
      Format::kOnTensorCores && Layout::kBlocks == 1 ? Layout::kSize : 0;
  return AddProduct<Layout, Format, kCount>(
      Constant<kTensorSize>(), format, {lower.first, upper.first}, {lower.second, upper.second}, c);
}

// Each of these 16 blocks lies within four lanes, and needs no others.
template <typename Format, int kCount, typename Sums>
HIPTHRU_LOCKSTEP_INLINE_ Sums AddProduct(Mfma<4, 16> /*layout*/, Format format, Words<kCount> a,
                                         Words<kCount> b, Sums c) {
#pragma unroll
  for (int row = 0; row < 4; ++row)
    c[row] = AddTerms(format, c[row], lockstep::Shuffle(a, row, 4), b);
  return c;
}

template <typename Layout, typename Format, typename Operand, typename Sums>
HIPTHRU_LOCKSTEP_INLINE_ Sums MultiplyAdd(Format format, Operand a, Operand b, Sums c) {
  if (Layout::kLanes != wave::kLanes) OtherWidth();
  using Part = Words<sizeof(Operand) / 4>;
  using OwnSums = Vector<typename Format::Sum, Layout::kSums>;
  return BitCast<Sums>(
      AddProduct(Layout(), format, BitCast<Part>(a), BitCast<Part>(b), BitCast<OwnSums>(c)));
}

}  // namespace matrix
}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_MULTIPLY_H_
