// Moves a block's items between the blocked arrangement and stripes as wide as a wavefront, where
// CUB's stripes are as wide as a warp. A last wavefront that is not whole has narrower stripes.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_WAVEFRONT_STRIPES_HPP_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_WAVEFRONT_STRIPES_HPP_

#include <hipthru_detail/logical_warp.hpp>

namespace hipthru::detail {

// `exchange` is a cub::BlockExchange for kThreads threads.
template <int kThreads, bool kToBlocked, typename Exchange, typename T, typename U, int kItems>
HIPTHRU_COLLECTIVE_ void ExchangeWavefrontStripes(Exchange&& exchange, int thread,
                                                  const T (&input)[kItems], U (&output)[kItems]) {
  const int lane = thread % HIPTHRU_WAVEFRONT_SIZE_;
  const int first = thread - lane;
  const bool whole =
      kThreads % HIPTHRU_WAVEFRONT_SIZE_ == 0 || first + HIPTHRU_WAVEFRONT_SIZE_ <= kThreads;
  const int width = whole ? HIPTHRU_WAVEFRONT_SIZE_ : kThreads - first;
  T items[kItems];
  int ranks[kItems];
#pragma unroll
  for (int i = 0; i < kItems; ++i) {
    const int blocked = lane * kItems + i;
    items[i] = input[i];
    ranks[i] = first * kItems +
               (kToBlocked ? i * width + lane : blocked % width * kItems + blocked / width);
  }
  // On AMD this exchange stays within a wavefront, and programs put no barrier before it.
  __syncthreads();
  exchange.ScatterToBlocked(items, output, ranks);
}

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_WAVEFRONT_STRIPES_HPP_
