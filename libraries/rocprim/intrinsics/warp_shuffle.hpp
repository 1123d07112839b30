// HIP's shuffles, for values of any type.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_WARP_SHUFFLE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_WARP_SHUFFLE_HPP_

#include <rocprim/intrinsics/warp.hpp>

namespace rocprim {

#define HIPTHRU_SHUFFLE_OF_ANY_TYPE_(name, shuffle, Lane)                                      \
  template <typename T>                                                                        \
  HIPTHRU_COLLECTIVE_ T name(const T& value, Lane lane, int width = HIPTHRU_WAVEFRONT_SIZE_) { \
    return hipthru::detail::ShuffleWords(                                                      \
        value, [=](unsigned int word) { return shuffle(word, lane, width); });                 \
  }

HIPTHRU_SHUFFLE_OF_ANY_TYPE_(warp_shuffle, __shfl, int)
HIPTHRU_SHUFFLE_OF_ANY_TYPE_(warp_shuffle_up, __shfl_up, unsigned int)
HIPTHRU_SHUFFLE_OF_ANY_TYPE_(warp_shuffle_down, __shfl_down, unsigned int)
HIPTHRU_SHUFFLE_OF_ANY_TYPE_(warp_shuffle_xor, __shfl_xor, int)

#undef HIPTHRU_SHUFFLE_OF_ANY_TYPE_

template <typename T>
HIPTHRU_COLLECTIVE_ T warp_readlane(const T& value, int lane) {
  return warp_shuffle(value, lane);
}

template <typename T>
HIPTHRU_COLLECTIVE_ T warp_readfirstlane(const T& value) {
  return warp_shuffle(value, static_cast<int>(ctz(ballot(true))));
}

// Sends `value` to lane `target`. A shuffle can only fetch, so each lane first finds its sender, by
// a vote on each bit of the targets.
template <typename T>
HIPTHRU_COLLECTIVE_ T warp_permute(const T& value, int target,
                                   int width = HIPTHRU_WAVEFRONT_SIZE_) {
  const int lane = static_cast<int>(lane_id());
  target = (target & (width - 1)) | (lane & -width);
  lane_mask_type senders = ballot(true);
  for (int bit = 1; bit < HIPTHRU_WAVEFRONT_SIZE_; bit *= 2) {
    const lane_mask_type with_bit = ballot(target & bit);
    senders &= (lane & bit) != 0 ? with_bit : ~with_bit;
  }
  return warp_shuffle(value, senders == 0 ? lane : static_cast<int>(ctz(senders)));
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_WARP_SHUFFLE_HPP_
