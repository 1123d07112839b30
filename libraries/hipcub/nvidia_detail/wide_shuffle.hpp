// The shuffles and the lane mask of a logical warp, for wavefronts of 64 lanes.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_SHUFFLE_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_SHUFFLE_HPP_

#include <hipcub/config.hpp>
#include <hipthru_detail/logical_warp.hpp>

namespace hipcub {

template <int kWidth, typename T>
HIPTHRU_COLLECTIVE_ T ShuffleUp(T value, int distance, int first_lane, uint64_t /*members*/) {
  using Warp = hipthru::detail::LogicalWarp<kWidth>;
  const T below = Warp::ReadBelow(value, distance);
  return Warp::Lane() - distance >= first_lane ? below : value;
}

template <int kWidth, typename T>
HIPTHRU_COLLECTIVE_ T ShuffleDown(T value, int distance, int last_lane, uint64_t /*members*/) {
  using Warp = hipthru::detail::LogicalWarp<kWidth>;
  const T above = Warp::ReadAbove(value, distance);
  return Warp::Lane() + distance <= last_lane ? above : value;
}

template <int kWidth, typename T>
HIPTHRU_COLLECTIVE_ T ShuffleIndex(T value, int lane, uint64_t /*members*/) {
  return hipthru::detail::LogicalWarp<kWidth>::Read(value, lane);
}

// `warp` is the logical warp's index in its wavefront.
template <int kWidth, int kArch = 0>
HIPTHRU_HOST_DEVICE_ uint64_t WarpMask(unsigned int warp) {
  constexpr bool kIsOneOfSeveral = hipthru::detail::IsPowerOfTwo(kWidth) && kWidth < 64;
  return ~uint64_t{0} >> (64 - kWidth) << (kIsOneOfSeveral ? warp * kWidth : 0);
}

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_SHUFFLE_HPP_
