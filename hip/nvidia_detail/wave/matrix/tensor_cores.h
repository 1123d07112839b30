// A matrix instruction's product on tensor cores.
//
// AMD and NVIDIA deal a matrix out to the lanes differently, so the operands are shuffled into
// mma.sync's layout, and the product back into AMD's. C is added afterwards by an ordinary
// addition, which saves moving it, and rounds to nearest where a tensor core would truncate.
//
// mma.sync gives 16 rows and 8 columns, and a warp needs 8 rows and 16 columns at a time, so it is
// given the transposed product: B's columns as its rows.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_TENSOR_CORES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_TENSOR_CORES_H_

#include <hip/nvidia_detail/wave/matrix/formats.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace matrix {

// Reads a lane of the caller's warp, all of which is here.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ T ReadInWarp(T value, unsigned int lane) {
  auto words = BitCast<Words<sizeof(T) / 4>>(value);
#pragma unroll
  for (unsigned int& word : words.word) word = __nvvm_shfl_sync_idx_i32(~0u, word, lane, 31);
  return BitCast<T>(words);
}

template <typename T>
struct Pair {
  T first;
  T second;
};

template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ Pair<T> SwappedIf(bool swap, T first, T second) {
  return {swap ? second : first, swap ? first : second};
}

// Each lane offers two values, and wants the same one of them from two lanes. In the first of two
// shuffles it reads the lane that `wants_second` picks, and that lane offers the value that
// `is_second` picks, which says which of the two lanes it is to its readers.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ Pair<T> Gather(Pair<T> offered, bool is_second, bool wants_second,
                                        Pair<unsigned int> lanes) {
  offered = SwappedIf(is_second, offered.first, offered.second);
  lanes = SwappedIf(wants_second, lanes.first, lanes.second);
  const T early = ReadInWarp(offered.first, lanes.first);
  const T late = ReadInWarp(offered.second, lanes.second);
  return SwappedIf(wants_second, early, late);
}

// The lower 16 lanes trade their second value for the first of the upper 16.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ Pair<T> TradeRows(T first, T second) {
  const bool upper = lockstep::Lane() & 16;
  const T taken = ReadInWarp(upper ? first : second, lockstep::Lane() ^ 16);
  return {upper ? taken : first, upper ? second : taken};
}

// The row that a warp's product number `tile` has in place `place` of 8. A warp alone takes both
// tiles, and each of two warps takes one.
template <typename Layout>
constexpr unsigned int TileRow(unsigned int tile, unsigned int place) {
  return Layout::kLanes == 32 ? Layout::Row(place / 4 * 16, 4 * tile + place % 4)
                              : Layout::Row(32 * tile + place / 4 * 16, place % 4);
}

// Lanes i and i + 16 each have half of row or column i. Returns mma.sync's operand for two words of
// each half: one for the indexes that lack `bit`, among which `index` is the caller's, and one for
// those that have it.
template <int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Pair<unsigned int> Fragments(Words<kCount> half, int at,
                                                      unsigned int index, unsigned int bit) {
  const unsigned int lane = lockstep::Lane();
  const unsigned int source = 8 * (lane & 2) + index;
  const Pair<unsigned int> words = {half.word[at],
                                    at + 1 < kCount ? half.word[(at + 1) % kCount] : 0};
  return Gather(words, lane & bit, lane & 1, {source, source + bit});
}

// From mma.sync's sums to four rows of column Lane() % 16.
template <typename Sum>
HIPTHRU_LOCKSTEP_INLINE_ Vector<Sum, 4> ToColumns(const Sum (&sums)[4]) {
  const unsigned int lane = lockstep::Lane();
  const unsigned int source = 4 * (lane % 8) + (lane & 16) / 8;
  const Pair<Vector<Sum, 2>> rows = Gather<Vector<Sum, 2>>(
      {{sums[0], sums[1]}, {sums[2], sums[3]}}, lane & 1, lane & 8, {source, source + 1});
  return __builtin_shufflevector(rows.first, rows.second, 0, 1, 2, 3);
}

// The fragments of an operand, for each mma.sync in turn.
template <int kCount>
struct Steps {
  Pair<unsigned int> step[(kCount + 1) / 2];
};

template <int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Steps<kCount> ToSteps(Words<kCount> half, unsigned int index,
                                               unsigned int bit) {
  Steps<kCount> steps;
#pragma unroll
  for (int at = 0; at < kCount; at += 2) steps.step[at / 2] = Fragments(half, at, index, bit);
  return steps;
}

template <typename Layout, int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Steps<kCount> RowSteps(Words<kCount> half) {
  return ToSteps(half, TileRow<Layout>(0, lockstep::Lane() % 32 / 4), TileRow<Layout>(1, 0));
}

template <int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Steps<kCount> ColumnSteps(Words<kCount> half) {
  return ToSteps(half, lockstep::Lane() % 32 / 4, 8);
}

// Eight rows of a product of 16 columns.
template <typename Format, int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Vector<typename Format::Sum, 4> Tile(Format format, Steps<kCount> a,
                                                              Steps<kCount> b, bool second) {
  typename Format::Sum sums[4] = {};
#pragma unroll
  for (int i = 0; 2 * i < kCount; ++i) {
    format.Mma(sums, b.step[i].first, b.step[i].second,
               second ? a.step[i].second : a.step[i].first);
  }
  return ToColumns(sums);
}

template <unsigned int kNumber>
struct Constant {};

// Half of a row or column of 16, from an operand of one, two or four parts. `operand` is what the
// caller's lane has in the lower warp and in the upper one.
template <int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Words<kCount / 2> Half(Pair<Words<kCount>> operand,
                                                Constant<1> /*parts*/) {
  const auto halves = BitCast<Pair<Words<kCount / 2>>>(operand.first);
  Words<kCount / 2> half;
#pragma unroll
  for (int i = 0; i < kCount / 2; ++i)
    half.word[i] = lockstep::Lane() & 16 ? halves.second.word[i] : halves.first.word[i];
  return half;
}

template <int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Words<kCount> Half(Pair<Words<kCount>> operand, Constant<2> /*parts*/) {
  return operand.first;
}

template <int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Words<2 * kCount> Half(Pair<Words<kCount>> operand,
                                                Constant<4> /*parts*/) {
  return BitCast<Words<2 * kCount>>(operand);
}

template <typename Layout, typename Format, int kCount, typename Sums>
HIPTHRU_LOCKSTEP_INLINE_ Sums AddProduct(Constant<16> /*size*/, Format format,
                                         Pair<Words<kCount>> a, Pair<Words<kCount>> b, Sums c) {
  const auto rows = RowSteps<Layout>(Half(a, Constant<Layout::kParts>()));
  const auto columns = ColumnSteps(Half(b, Constant<Layout::kParts>()));
#pragma unroll
  for (unsigned int at = 0; at < Layout::kSums; at += 4) {
    const auto tile = Tile(format, rows, columns, at != 0 || lockstep::Lane() >= 32);
#pragma unroll
    for (int i = 0; i < 4; ++i) c[at + i] += tile[i];
  }
  return c;
}

// Cuts an operand of 32 rows or columns into two of 16.
template <int kCount>
HIPTHRU_LOCKSTEP_INLINE_ Pair<Words<kCount>> Halves(Pair<Words<kCount>> operand) {
#pragma unroll
  for (int i = 0; i < kCount; ++i) {
    const Pair<unsigned int> traded = TradeRows(operand.first.word[i], operand.second.word[i]);
    operand.first.word[i] = traded.first;
    operand.second.word[i] = traded.second;
  }
  return operand;
}

// Four products of 16 by 16. In each, a warp has the same rows as in gfx12's WMMA.
template <typename Layout, typename Format, int kCount, typename Sums>
HIPTHRU_LOCKSTEP_INLINE_ Sums AddProduct(Constant<32> /*size*/, Format format,
                                         Pair<Words<kCount>> a, Pair<Words<kCount>> b, Sums c) {
  a = Halves(a);
  b = Halves(b);
  const Steps<kCount> left = ColumnSteps(b.first);
  const Steps<kCount> right = ColumnSteps(b.second);
  const bool upper = lockstep::Lane() >= 32;
#pragma unroll
  for (int at = 0; at < 16; at += 8) {
    const Steps<kCount> rows = RowSteps<Gfx12Wmma<64>>(at == 0 ? a.first : a.second);
    const auto left_tile = Tile(format, rows, left, upper);
    const auto tiles = TradeRows(left_tile, Tile(format, rows, right, upper));
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      c[at + i] += tiles.first[i];
      c[at + 4 + i] += tiles.second[i];
    }
  }
  return c;
}

}  // namespace matrix
}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_TENSOR_CORES_H_
