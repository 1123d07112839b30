// AMD's data-parallel primitives (DPP) and permlanes: fixed patterns of moves between lanes. They
// speak of rows of 16 lanes, each of four banks of 4.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_DPP_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_DPP_H_

#include <hip/nvidia_detail/wave/amd/lane_masks.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace wave {

// The controls below the first permute each bank. Those that end in 0x0 and act on rows take a
// number from 0 to 15 in their last digit.
enum DppControl : int {
  kRowShiftLeft = 0x100,
  kRowShiftRight = 0x110,
  kRowRotateRight = 0x120,
  kWaveShiftLeft = 0x130,
  kWaveRotateLeft = 0x134,
  kWaveShiftRight = 0x138,
  kWaveRotateRight = 0x13c,
  kRowMirror = 0x140,
  kRowHalfMirror = 0x141,
  kRowBroadcast15 = 0x142,
  kRowBroadcast31 = 0x143,
  kRowShare = 0x150,
  kRowXor = 0x160,
};

constexpr bool DppLeavesRow(int control) {
  return (control >= kWaveShiftLeft && control < kRowMirror && control % 4 == 0) ||
         control == kRowBroadcast15 || control == kRowBroadcast31;
}

constexpr bool IsDppControl(int control) {
  return (control >= 0 && control < kRowShiftLeft) ||
         (control > kRowShiftLeft && control < kWaveShiftLeft && control % 16 != 0) ||
         DppLeavesRow(control) || control == kRowMirror || control == kRowHalfMirror ||
         (control >= kRowShare && control < kRowXor + 16);
}

// The place in its row that the lane at `place` reads. It may be outside the row.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int DppSourceInRow(int control, unsigned int place) {
  const unsigned int number = control % 16;
  switch (control - control % 16) {
    case kRowShiftLeft: return place + number;
    case kRowShiftRight: return place - number;
    case kRowRotateRight: return (place - number) % 16;
    case kRowMirror: return place ^ (control == kRowMirror ? 15 : 7);
    case kRowShare: return number;
    case kRowXor: return place ^ number;
    default: return (place & 12) | (control >> 2 * (place % 4) & 3);
  }
}

// The same in the wavefront. The rows that a broadcast does not reach read their own lanes.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int DppSourceInWavefront(int control, unsigned int lane) {
  switch (control) {
    case kWaveShiftLeft: return lane + 1;
    case kWaveRotateLeft: return (lane + 1) % kLanes;
    case kWaveShiftRight: return lane - 1;
    case kWaveRotateRight: return (lane - 1) % kLanes;
    case kRowBroadcast15: return lane < 16 ? lane : (lane & 48) - 1;
    default: return lane < 32 ? lane : 31;
  }
}

// Reads place `source` of the caller's group of `width` lanes. Where there is no such place, or its
// lane is inactive, the result is `old`, or zero with `bound_control`.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ T ReadOr(T old, T value, unsigned int source, unsigned int width,
                                  bool bound_control) {
  const T read = lockstep::Shuffle(value, source, width);
  const unsigned int lane = (lockstep::Lane() & ~(width - 1)) + source % width;
  const bool active = width > HIPTHRU_WARP_SIZE_
                          ? lockstep::ActiveLanes() >> lane & 1
                          : lockstep::WarpLanes() >> lane % HIPTHRU_WARP_SIZE_ & 1;
  const T otherwise = bound_control ? T() : old;
  return source < width && active ? read : otherwise;
}

template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ T Dpp(T old, T value, int control, int rows, int banks,
                               bool bound_control) {
  const unsigned int lane = lockstep::Lane();
  const T moved =
      DppLeavesRow(control)
          ? ReadOr(old, value, DppSourceInWavefront(control, lane), kLanes, bound_control)
          : ReadOr(old, value, DppSourceInRow(control, lane % 16), 16, bound_control);
  const bool enabled =
      (rows == 15 || (rows >> lane / 16 & 1)) && (banks == 15 || (banks >> lane / 4 % 4 & 1));
  return enabled ? moved : old;
}

// The place that a permlane's table, of four bits for each place in a row, gives the caller.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int Selected(unsigned int low, unsigned int high) {
  return (lockstep::Lane() & 8 ? high : low) >> 4 * (lockstep::Lane() % 8);
}

using WordPair = unsigned int __attribute__((vector_size(8)));

// Swaps each odd run of `run` lanes in `first` with the even run before it in `second`.
HIPTHRU_LOCKSTEP_INLINE_ WordPair SwapRuns(unsigned int first, unsigned int second,
                                           unsigned int run, bool bound_control) {
  const bool odd = lockstep::Lane() & run;
  const unsigned int given = odd ? first : second;
  const unsigned int width = 2 * run < kLanes ? 2 * run : kLanes;
  const unsigned int taken =
      ReadOr(given, given, (lockstep::Lane() ^ run) % (2 * run), width, bound_control);
  return odd ? WordPair{taken, second} : WordPair{first, taken};
}

}  // namespace wave
}  // namespace detail
}  // namespace hipthru

#define HIPTHRU_DPP_CONTROL_(control)                                       \
  __attribute__((diagnose_if(!hipthru::detail::wave::IsDppControl(control), \
                             "no AMD GPU has this DPP control", "error")))

// As in clang, the value may be of any arithmetic type of up to 8 bytes, and is not converted.
template <typename Old, typename T>
HIPTHRU_LOCKSTEP_INLINE_ Old __builtin_amdgcn_update_dpp(__attribute__((maybe_undef)) Old old,
                                                         __attribute__((maybe_undef)) T value,
                                                         int control, int row_mask, int bank_mask,
                                                         bool bound_control)
    HIPTHRU_DPP_CONTROL_(control) {
  return hipthru::detail::wave::Dpp(old, hipthru::detail::BitCast<Old>(value), control, row_mask,
                                    bank_mask, bound_control);
}

// On AMD, a lane that is not written has an undefined value. Here it keeps its own.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ T __builtin_amdgcn_mov_dpp(__attribute__((maybe_undef)) T value,
                                                    int control, int row_mask, int bank_mask,
                                                    bool bound_control)
    HIPTHRU_DPP_CONTROL_(control) {
  return hipthru::detail::wave::Dpp(value, value, control, row_mask, bank_mask, bound_control);
}

#undef HIPTHRU_DPP_CONTROL_

#define __hip_move_dpp __builtin_amdgcn_mov_dpp

// `table` has three bits for each lane of a group of 8.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ T __builtin_amdgcn_mov_dpp8(T value, unsigned int table) {
  return hipthru::detail::lockstep::Shuffle(value, table >> 3 * ((__lane_id)() % 8), 8);
}

// permlane16 reads in the caller's row, and permlanex16 in the other row of its 32 lanes. With
// `fetch_inactive`, AMD reads an inactive lane's register. Here that gives zero.
#define HIPTHRU_PERMLANE_(name, other_row)                                                       \
  HIPTHRU_WAVE_FUNCTION_ unsigned int __builtin_amdgcn_##name##_var(                             \
      __attribute__((maybe_undef)) unsigned int old, unsigned int value, unsigned int place,     \
      bool fetch_inactive, bool bound_control) {                                                 \
    const unsigned int row = ((__lane_id)() ^ (other_row)) & 16;                                 \
    return hipthru::detail::wave::ReadOr(old, value, row + place % 16, 32,                       \
                                         fetch_inactive || bound_control);                       \
  }                                                                                              \
  HIPTHRU_WAVE_FUNCTION_ unsigned int __builtin_amdgcn_##name(                                   \
      __attribute__((maybe_undef)) unsigned int old, unsigned int value, unsigned int low,       \
      unsigned int high, bool fetch_inactive, bool bound_control) {                              \
    return __builtin_amdgcn_##name##_var(old, value, hipthru::detail::wave::Selected(low, high), \
                                         fetch_inactive, bound_control);                         \
  }

HIPTHRU_PERMLANE_(permlane16, 0)
HIPTHRU_PERMLANE_(permlanex16, 16)

#undef HIPTHRU_PERMLANE_

// Swaps the halves of a wavefront of 64 lanes, and does nothing to one of 32.
HIPTHRU_WAVE_FUNCTION_ unsigned int __builtin_amdgcn_permlane64(unsigned int value) {
  return hipthru::detail::lockstep::ShuffleXor(value, 32);
}

HIPTHRU_WAVE_FUNCTION_ hipthru::detail::wave::WordPair __builtin_amdgcn_permlane16_swap(
    unsigned int first, unsigned int second, bool fetch_inactive, bool bound_control) {
  return hipthru::detail::wave::SwapRuns(first, second, 16, fetch_inactive || bound_control);
}

HIPTHRU_WAVE_FUNCTION_ hipthru::detail::wave::WordPair __builtin_amdgcn_permlane32_swap(
    unsigned int first, unsigned int second, bool fetch_inactive, bool bound_control) {
  return hipthru::detail::wave::SwapRuns(first, second, 32, fetch_inactive || bound_control);
}

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_DPP_H_
