// Rearranges items among the threads of a block. Each function may end with a storage_type.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_EXCHANGE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_EXCHANGE_HPP_

#include <cub/block/block_exchange.cuh>
#include <hipthru_detail/wavefront_stripes.hpp>
#include <rocprim/intrinsics.hpp>
#include <rocprim/nvidia_detail/items.hpp>

namespace rocprim {

enum class block_padding_hint { avoid_conflicts, lds_occupancy_bound };

template <typename T, unsigned int kX, unsigned int kItems, unsigned int kY = 1,
          unsigned int kZ = 1, block_padding_hint = block_padding_hint::avoid_conflicts,
          arch::wavefront::target = arch::wavefront::get_target()>
class block_exchange {
  using Cub = ::cub::BlockExchange<T, kX, kItems, false, kY, kZ>;
  static constexpr int kThreads = kX * kY * kZ;

 public:
  union storage_type {
    typename Cub::TempStorage cub;
    uninitialized_array<T, kThreads * kItems> tile;
  };

 private:
  static HIPTHRU_COLLECTIVE_ storage_type& Own() {
    return hipthru::detail::GivenOrOwn<storage_type>();
  }

 public:
  template <typename U>
  HIPTHRU_COLLECTIVE_ void blocked_to_striped(const T (&input)[kItems], U (&output)[kItems],
                                              storage_type& storage = Own()) {
    Cub(storage.cub).BlockedToStriped(hipthru::detail::WithoutConst(input), output);
  }

  template <typename U>
  HIPTHRU_COLLECTIVE_ void striped_to_blocked(const T (&input)[kItems], U (&output)[kItems],
                                              storage_type& storage = Own()) {
    Cub(storage.cub).StripedToBlocked(hipthru::detail::WithoutConst(input), output);
  }

  template <typename U>
  HIPTHRU_COLLECTIVE_ void blocked_to_warp_striped(const T (&input)[kItems], U (&output)[kItems],
                                                   storage_type& storage = Own()) {
    ExchangeStripes</*kToBlocked=*/false>(input, output, storage);
  }

  template <typename U>
  HIPTHRU_COLLECTIVE_ void warp_striped_to_blocked(const T (&input)[kItems], U (&output)[kItems],
                                                   storage_type& storage = Own()) {
    ExchangeStripes</*kToBlocked=*/true>(input, output, storage);
  }

#define HIPTHRU_SCATTER_(name, CubName)                                                      \
  template <typename U, typename Rank>                                                       \
  HIPTHRU_COLLECTIVE_ void name(const T(&input)[kItems], U(&output)[kItems],                 \
                                const Rank(&ranks)[kItems], storage_type& storage = Own()) { \
    using hipthru::detail::WithoutConst;                                                     \
    Cub(storage.cub).CubName(WithoutConst(input), output, WithoutConst(ranks));              \
  }
  HIPTHRU_SCATTER_(scatter_to_blocked, ScatterToBlocked)
  HIPTHRU_SCATTER_(scatter_to_striped, ScatterToStriped)
  HIPTHRU_SCATTER_(scatter_to_striped_guarded, ScatterToStripedGuarded)
#undef HIPTHRU_SCATTER_

  template <typename U, typename Rank, typename Flag>
  HIPTHRU_COLLECTIVE_ void scatter_to_striped_flagged(const T (&input)[kItems], U (&output)[kItems],
                                                      const Rank (&ranks)[kItems],
                                                      const Flag (&is_valid)[kItems],
                                                      storage_type& storage = Own()) {
    using hipthru::detail::WithoutConst;
    Cub(storage.cub)
        .ScatterToStripedFlagged(WithoutConst(input), output, WithoutConst(ranks),
                                 WithoutConst(is_valid));
  }

  template <typename U, typename Rank>
  HIPTHRU_COLLECTIVE_ void gather_from_striped(const T (&input)[kItems], U (&output)[kItems],
                                               const Rank (&ranks)[kItems],
                                               storage_type& storage = Own()) {
    const unsigned int thread = flat_block_thread_id<kX, kY, kZ>();
#pragma unroll
    for (unsigned int i = 0; i < kItems; ++i) storage.tile.emplace(i * kThreads + thread, input[i]);
    __syncthreads();
#pragma unroll
    for (unsigned int i = 0; i < kItems; ++i) output[i] = storage.tile.get_unsafe_array()[ranks[i]];
  }

 private:
  template <bool kToBlocked, typename U>
  static HIPTHRU_COLLECTIVE_ void ExchangeStripes(const T (&input)[kItems], U (&output)[kItems],
                                                  storage_type& storage) {
    Cub exchange(storage.cub);
    if constexpr (HIPTHRU_WAVEFRONT_SIZE_ == HIPTHRU_WARP_SIZE_ &&
                  kThreads % HIPTHRU_WARP_SIZE_ == 0) {
      __syncwarp();
      kToBlocked ? exchange.WarpStripedToBlocked(hipthru::detail::WithoutConst(input), output)
                 : exchange.BlockedToWarpStriped(hipthru::detail::WithoutConst(input), output);
    } else {
      hipthru::detail::ExchangeWavefrontStripes<kThreads, kToBlocked>(
          exchange, flat_block_thread_id<kX, kY, kZ>(), input, output);
    }
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_EXCHANGE_HPP_
