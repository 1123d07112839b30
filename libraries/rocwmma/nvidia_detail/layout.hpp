// Which elements of a matrix each lane holds.
//
// The layout is that of PTX's mma.sync. A fragment is a grid of atoms. An atom has 8 lines, which
// are the rows of A and of the accumulator, and the columns of B. Four consecutive lanes share a
// line, and each holds a pack: one register of A or B, or two elements of the accumulator.
//
// A product does not depend on the order along K, if A and B agree on it. So a lane's packs of a
// line come from runs of up to 16 bytes, each of which is one access.
//
// In a wavefront of 64 lanes, each warp has half of the columns of B and of the accumulator, and
// all of A. Nothing then passes between the two.

#ifndef HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_LAYOUT_HPP_
#define HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_LAYOUT_HPP_

#include <hipthru_detail/logical_warp.hpp>
#include <rocwmma/nvidia_detail/types.hpp>
#include <type_traits>

namespace hipthru::detail {

template <typename T, int kCount>
struct alignas(sizeof(T) * kCount) Pack {
  T elements[kCount];
};

// Calls visit(index, run) for each of this lane's runs, if they lie whole and aligned in memory,
// and otherwise visit(index, element) for each element. AMD asks for no alignment.
template <int kElements, int kRun, typename T, typename Element, typename Place, typename Visit>
HIPTHRU_COLLECTIVE_ void VisitRuns(Element* matrix, uint32_t leading, bool along_lines, Place place,
                                   Visit visit) {
  using Run = Pack<T, kRun>;
  if (along_lines && leading % kRun == 0 &&
      reinterpret_cast<uintptr_t>(matrix) % sizeof(Run) == 0) {
    using Whole = std::conditional_t<std::is_const_v<Element>, const Run, Run>;
#pragma unroll
    for (int i = 0; i < kElements; i += kRun) visit(i, *reinterpret_cast<Whole*>(place(i)));
  } else {
#pragma unroll
    for (int i = 0; i < kElements; ++i) visit(i, *place(i));
  }
}

template <typename Use, int kM, int kN, int kK, typename T>
struct FragmentLayout {
  static constexpr bool kIsB = std::is_same_v<Use, rocwmma::matrix_b>;
  static constexpr bool kIsSum = std::is_same_v<Use, rocwmma::accumulator>;
  static constexpr int kOwnColumns = kN * HIPTHRU_WARP_SIZE_ / HIPTHRU_WAVEFRONT_SIZE_;
  static constexpr int kPack = kIsSum ? 2 : sizeof(T) < 4 ? 4 / sizeof(T) : 1;
  static constexpr int kAtomsDown = (kIsB ? kOwnColumns : kM) / 8;
  static constexpr int kAtomsAlong = (kIsSum ? kOwnColumns : kK) / (4 * kPack);
  static constexpr int kPacks = kAtomsDown * kAtomsAlong;
  using OwnPack = Pack<T, kPack>;

  static_assert(kM % 16 == 0 && kN % 16 == 0, "BlockM and BlockN must be multiples of 16.");
  static_assert(kIsSum || kK % (4 * kPack) == 0,
                "On NVIDIA, BlockK must be a multiple of 16 for 8-bit types, of 8 for 16-bit "
                "types, and of 4 for others.");

  static constexpr int kLine = kAtomsAlong * kPack;  // A lane's elements in one line.
  static constexpr int kMostInRun = kIsSum ? kPack : 16 / sizeof(T);
  static constexpr int kRun = (kLine & -kLine) < kMostInRun ? kLine & -kLine : kMostInRun;

  template <typename Element, typename Visit>
  static HIPTHRU_COLLECTIVE_ void ForEach(Element* matrix, uint32_t leading, bool row_major,
                                          Visit visit) {
    const bool along_lines = row_major != kIsB;
    const size_t line_step = along_lines ? leading : 1, step = along_lines ? 1 : leading;
    const unsigned int lane = __lane_id() % HIPTHRU_WARP_SIZE_;
    const unsigned int first_column = __lane_id() / HIPTHRU_WARP_SIZE_ * kOwnColumns;
    Element* const own = matrix + (lane / 4 + (kIsB ? first_column : 0)) * line_step +
                         (lane % 4 * kRun + (kIsSum ? first_column : 0)) * step;
    const auto place = [&](int i) {
      return own + i / kLine * 8 * line_step + (i % kLine / kRun * 4 * kRun + i % kRun) * step;
    };
    VisitRuns<kAtomsDown * kLine, kRun, T>(matrix, leading, along_lines, place, visit);
  }
};

// The T or the pack that begins at an element of a fragment.
template <typename Part, typename T>
HIPTHRU_COLLECTIVE_ Part PartAt(const T* element) {
  Part part;
  memcpy(static_cast<void*>(&part), static_cast<const void*>(element), sizeof part);
  return part;
}

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_LAYOUT_HPP_
