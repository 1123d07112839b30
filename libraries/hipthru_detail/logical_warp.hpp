// A logical warp: kWidth consecutive lanes of a wavefront that work together, from 1 to 64.
//
// A wavefront of 64 lanes is two NVIDIA warps, and an exchange between them costs many times one
// inside a warp. So the scan and the reduction work on each half, and cross once.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_LOGICAL_WARP_HPP_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_LOGICAL_WARP_HPP_

#include <hip/hip_runtime.h>

#include <cstdint>
#include <cstring>

#define HIPTHRU_COLLECTIVE_ __device__ __forceinline__

namespace hipthru::detail {

constexpr bool IsPowerOfTwo(unsigned int number) { return (number & (number - 1)) == 0; }

// Applies `shuffle` to each 32-bit word of a value of any type.
template <typename T, typename Shuffle>
HIPTHRU_COLLECTIVE_ T ShuffleWords(T value, Shuffle shuffle) {
  unsigned int words[(sizeof(T) + 3) / 4] = {};
  memcpy(words, static_cast<const void*>(&value), sizeof(T));
  for (unsigned int& word : words) word = shuffle(word);
  memcpy(static_cast<void*>(&value), words, sizeof(T));
  return value;
}

// Every lane of a logical warp must call each function that exchanges values.
template <int kWidth>
class LogicalWarp {
  static_assert(kWidth >= 1 && kWidth <= HIPTHRU_WAVEFRONT_SIZE_,
                "A logical warp cannot be wider than a wavefront. For wavefronts of 64 lanes, "
                "build with the ROCm-compatible prefix's amdclang++ for a gfx9 target.");

  // Any other width is not one that a shuffle takes, so its lanes are found by hand.
  static constexpr bool kAligned = IsPowerOfTwo(kWidth);
  static constexpr int kShuffleWidth = kAligned ? kWidth : HIPTHRU_WAVEFRONT_SIZE_;
  static constexpr uint64_t kLowLanes = ~uint64_t{0} >> (64 - kWidth);
  using Half = LogicalWarp<HIPTHRU_WARP_SIZE_>;

 public:
  static HIPTHRU_COLLECTIVE_ int Lane() { return static_cast<int>(__lane_id() % kWidth); }

// A single warp names its members, so that those that have drifted apart are waited for. A
// wavefront of two warps exists only in lock-step, where none drifts.
#if HIPTHRU_WAVEFRONT_SIZE_ == HIPTHRU_WARP_SIZE_
#define HIPTHRU_AMONG_MEMBERS_(name, ...) name##_sync(Members(), __VA_ARGS__)
  static HIPTHRU_COLLECTIVE_ void Sync() { __syncwarp(Members()); }
#else
#define HIPTHRU_AMONG_MEMBERS_(name, ...) name(__VA_ARGS__)
  static HIPTHRU_COLLECTIVE_ void Sync() { __builtin_amdgcn_wave_barrier(); }
#endif

  // Bit 0 is this logical warp's first lane.
  static HIPTHRU_COLLECTIVE_ uint64_t Ballot(bool predicate) {
    return uint64_t{HIPTHRU_AMONG_MEMBERS_(__ballot, predicate)} >> First() & kLowLanes;
  }

  template <typename T>
  static HIPTHRU_COLLECTIVE_ T Read(const T& value, int lane) {
    const int source = kAligned ? lane : First() + lane;
    return ShuffleWords(value, [=](unsigned int word) {
      return HIPTHRU_AMONG_MEMBERS_(__shfl, word, source, kShuffleWidth);
    });
  }

  // For these three, what a lane reads from outside the logical warp is unspecified.
#define HIPTHRU_RELATIVE_READ_(Name, shuffle)                                \
  template <typename T>                                                      \
  static HIPTHRU_COLLECTIVE_ T Name(const T& value, int distance) {          \
    return ShuffleWords(value, [=](unsigned int word) {                      \
      return HIPTHRU_AMONG_MEMBERS_(shuffle, word, distance, kShuffleWidth); \
    });                                                                      \
  }
  HIPTHRU_RELATIVE_READ_(ReadBelow, __shfl_up)
  HIPTHRU_RELATIVE_READ_(ReadAbove, __shfl_down)
  HIPTHRU_RELATIVE_READ_(ReadXor, __shfl_xor)
#undef HIPTHRU_RELATIVE_READ_
#undef HIPTHRU_AMONG_MEMBERS_

  // The values of lanes 0 to this one, combined in order.
  template <typename T, typename Op>
  static HIPTHRU_COLLECTIVE_ T Scan(T value, Op op) {
    if constexpr (kWidth == 2 * HIPTHRU_WARP_SIZE_) {
      value = Half::Scan(value, op);
      const T lower = Read(value, HIPTHRU_WARP_SIZE_ - 1);
      if (Lane() >= HIPTHRU_WARP_SIZE_) value = op(lower, value);
    } else {
#pragma unroll
      for (int distance = 1; distance < kWidth; distance *= 2) {
        const T below = ReadBelow(value, distance);
        if (Lane() >= distance) value = op(below, value);
      }
    }
    return value;
  }

  // The values of this lane and those above it, up to but not including lane `end`, combined in
  // order. Each lane that is combined must give the same `end`.
  template <typename T, typename Op>
  static HIPTHRU_COLLECTIVE_ T Reduce(T value, Op op, int end = kWidth) {
    if constexpr (kWidth == 2 * HIPTHRU_WARP_SIZE_) {
      const int half_start = Lane() & HIPTHRU_WARP_SIZE_;
      value = Half::Reduce(value, op, end - half_start);
      const T upper = Read(value, HIPTHRU_WARP_SIZE_);
      if (half_start == 0 && end > HIPTHRU_WARP_SIZE_) value = op(value, upper);
    } else {
#pragma unroll
      for (int distance = 1; distance < kWidth; distance *= 2) {
        const T above = ReadAbove(value, distance);
        if (Lane() + distance < end && Lane() + distance < kWidth) value = op(value, above);
      }
    }
    return value;
  }

 private:
  static HIPTHRU_COLLECTIVE_ int First() {
    return kWidth == HIPTHRU_WAVEFRONT_SIZE_ ? 0 : static_cast<int>(__lane_id()) - Lane();
  }

  static HIPTHRU_COLLECTIVE_ unsigned int Members() {
    return static_cast<unsigned int>(kLowLanes << First());
  }
};

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_LOGICAL_WARP_HPP_
