// Where a thread is in a lock-step wavefront of 32 or 64 lanes, and sets of lanes as 64-bit masks.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_LANE_MASKS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_LANE_MASKS_H_

#include <hip/nvidia_detail/base/overload.h>
#include <hip/nvidia_detail/wave/lockstep.h>

#if HIPTHRU_AMD_LANGUAGE_

// Begins a wavefront function. Like HIPTHRU_YIELDING_, it gives way to a program's own.
#define HIPTHRU_WAVE_FUNCTION_ \
  template <typename = void>   \
  HIPTHRU_LOCKSTEP_INLINE_

// Makes a function win a tie with CUDA's of the same name, which knows only the caller's warp.
#define HIPTHRU_BEFORE_CUDAS_ __attribute__((enable_if(true, "")))

static constexpr int warpSize = HIPTHRU_WAVEFRONT_SIZE_;

namespace hipthru {
namespace detail {
namespace wave {

using LaneMask = unsigned long long;

constexpr unsigned int kLanes = HIPTHRU_WAVEFRONT_SIZE_;
constexpr LaneMask kAllLanes = ~0ull >> (64 - kLanes);

HIPTHRU_LOCKSTEP_INLINE_ LaneMask LanesBelow() { return (1ull << lockstep::Lane()) - 1; }

// The part of `lanes` that is in the caller's own warp, as CUDA's functions take it.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int OwnHalf(LaneMask lanes) {
  return static_cast<unsigned int>(lanes >> (lockstep::Lane() & 32));
}

HIPTHRU_LOCKSTEP_INLINE_ unsigned int OtherHalf(LaneMask lanes) {
  return static_cast<unsigned int>(lanes >> (~lockstep::Lane() & 32));
}

// Stops the kernel as a failed assertion does, whether or not NDEBUG is defined.
HIPTHRU_LOCKSTEP_INLINE_ void Require(bool condition, const char* message) {
  if (HIPTHRU_UNLIKELY_(!condition)) __assert_fail(message, "hipthru", 0, "");
}

}  // namespace wave
}  // namespace detail
}  // namespace hipthru

HIPTHRU_WAVE_FUNCTION_ unsigned int(__lane_id)() { return hipthru::detail::lockstep::Lane(); }

HIPTHRU_LOCKSTEP_INLINE_ unsigned long long(__activemask)() HIPTHRU_BEFORE_CUDAS_ {
  return hipthru::detail::lockstep::ActiveLanes();
}

HIPTHRU_WAVE_FUNCTION_ uint64_t(__lanemask_eq)() { return 1ull << (__lane_id)(); }

// Unlike CUDA's registers of these names, AMD's two functions leave out the inactive lanes.
HIPTHRU_WAVE_FUNCTION_ uint64_t(__lanemask_lt)() {
  return (__activemask)() & hipthru::detail::wave::LanesBelow();
}

HIPTHRU_WAVE_FUNCTION_ uint64_t(__lanemask_gt)() {
  return (__activemask)() & (~1ull << (__lane_id)());
}

// Adds to `base` the number of lower lanes that are set in the lower half of a mask.
HIPTHRU_WAVE_FUNCTION_ unsigned int __mbcnt_lo(unsigned int mask, unsigned int base) {
  return base +
         __builtin_popcount(mask & static_cast<unsigned int>(hipthru::detail::wave::LanesBelow()));
}

// The same for the upper half.
HIPTHRU_WAVE_FUNCTION_ unsigned int __mbcnt_hi(unsigned int mask, unsigned int base) {
  return base + __builtin_popcountll(mask & hipthru::detail::wave::LanesBelow() >> 32);
}

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_LANE_MASKS_H_
