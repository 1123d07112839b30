// Fragments that several wavefronts load and store between them.

#ifndef HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_COOPERATION_HPP_
#define HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_COOPERATION_HPP_

#include <rocwmma/nvidia_detail/layout.hpp>

namespace hipthru::detail {

// The wavefronts of a block form a grid. A group of kAlongX by kAlongY of them shares a fragment.
template <uint32_t kAlongX, uint32_t kAlongY, bool kXFirst = false>
struct WavefrontGroup {
  static HIPTHRU_HOST_DEVICE_ constexpr uint32_t waveCount() { return kAlongX * kAlongY; }
  static HIPTHRU_COLLECTIVE_ uint32_t waveIndex() {
    const uint32_t x = kAlongX == 1 ? 0 : threadIdx.x / HIPTHRU_WAVEFRONT_SIZE_;
    const uint32_t y = kAlongY == 1 ? 0 : threadIdx.y;
    return kXFirst ? y * kAlongX + x : x * kAlongY + y;
  }
  static HIPTHRU_COLLECTIVE_ constexpr bool TakesPart() { return true; }
};

template <uint32_t kAlongX, uint32_t kAlongY, uint32_t kChosen>
struct OneWavefront : WavefrontGroup<1, 1> {
  static HIPTHRU_COLLECTIVE_ bool TakesPart() {
    return WavefrontGroup<kAlongX, kAlongY, true>::waveIndex() == kChosen;
  }
};

// Rounded up, because the host's pass may see the block that was meant for a narrower target.
template <uint32_t kThreads>
constexpr uint32_t kWavefrontsOf = (kThreads - 1) / HIPTHRU_WAVEFRONT_SIZE_ + 1;

// The group's threads take runs of a line in turn, with lines as in FragmentLayout. That is the
// same for A and B, and for either order in memory, so no transform moves an element.
template <typename Use, int kM, int kN, int kK, typename T, typename Group>
struct CooperativeLayout {
  static constexpr bool kIsB = std::is_same_v<Use, rocwmma::matrix_b>;
  static constexpr int kLines = kIsB ? kN : kM;
  static constexpr int kLength = std::is_same_v<Use, rocwmma::accumulator> ? kN : kK;
  static constexpr int kThreads = Group::waveCount() * HIPTHRU_WAVEFRONT_SIZE_;
  static constexpr int kOwn = (kLines * kLength + kThreads - 1) / kThreads;
  static_assert(!HIPTHRU_DEVICE_PASS_ || kOwn * kThreads == kLines * kLength,
                "The elements of a cooperative fragment must divide among its threads.");

  // The greatest power of two that divides all three.
  static constexpr int kRunLimits = kOwn | kLength | 16 / static_cast<int>(sizeof(T));
  static constexpr int kPack = kRunLimits & -kRunLimits;
  static constexpr int kPacks = kOwn / kPack;
  using OwnPack = Pack<T, kPack>;

  template <typename Element, typename Visit>
  static HIPTHRU_COLLECTIVE_ void ForEach(Element* matrix, uint32_t leading, bool row_major,
                                          Visit visit) {
    const bool along_lines = row_major != kIsB;
    const size_t line_step = along_lines ? leading : 1, step = along_lines ? 1 : leading;
    const uint32_t thread = Group::waveIndex() * HIPTHRU_WAVEFRONT_SIZE_ + __lane_id();
    const auto place = [&](int i) {
      const uint32_t run = (i / kPack * kThreads + thread) * kPack;
      return matrix + run / kLength * line_step + (run % kLength + i % kPack) * step;
    };
    VisitRuns<kOwn, kPack, T>(matrix, leading, along_lines, place, visit);
  }
};

}  // namespace hipthru::detail

namespace rocwmma::fragment_scheduler {

using default_schedule = hipthru::detail::WavefrontGroup<1, 1>;

template <uint32_t kBlockX, uint32_t kBlockY>
using coop_row_major_2d =
    hipthru::detail::WavefrontGroup<hipthru::detail::kWavefrontsOf<kBlockX>, kBlockY>;

template <uint32_t kBlockX, uint32_t kBlockY>
using coop_col_major_2d =
    hipthru::detail::WavefrontGroup<hipthru::detail::kWavefrontsOf<kBlockX>, kBlockY, true>;

template <uint32_t kBlockX, uint32_t kBlockY>
using coop_row_slice_2d = hipthru::detail::WavefrontGroup<1, kBlockY>;

template <uint32_t kBlockX, uint32_t kBlockY>
using coop_col_slice_2d =
    hipthru::detail::WavefrontGroup<hipthru::detail::kWavefrontsOf<kBlockX>, 1>;

template <uint32_t kBlockX, uint32_t kBlockY, uint32_t kChosen = 0>
using single =
    hipthru::detail::OneWavefront<hipthru::detail::kWavefrontsOf<kBlockX>, kBlockY, kChosen>;

}  // namespace rocwmma::fragment_scheduler

#endif  // HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_COOPERATION_HPP_
