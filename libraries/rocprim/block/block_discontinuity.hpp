// Flags where runs of items begin and end, across a block. Each function may end with a
// storage_type.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_DISCONTINUITY_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_DISCONTINUITY_HPP_

#include <cub/block/block_discontinuity.cuh>
#include <rocprim/intrinsics.hpp>
#include <rocprim/nvidia_detail/items.hpp>

namespace rocprim {

template <typename T, unsigned int kX, unsigned int kY = 1, unsigned int kZ = 1>
class block_discontinuity {
  using Cub = ::cub::BlockDiscontinuity<T, kX, kY, kZ>;

 public:
  using storage_type = typename Cub::TempStorage;

// Names the CUB call for a list of parameters, which come before the input and the operator.
#define HIPTHRU_FLAGS_(name, call, ...)                                                       \
  template <unsigned int kItems, typename Flag, typename Op, typename... Storage>             \
  HIPTHRU_COLLECTIVE_ void name(Flag(&flags)[kItems], ##__VA_ARGS__, const T(&input)[kItems], \
                                Op op, Storage&... storage) {                                 \
    auto& items = hipthru::detail::WithoutConst(input);                                       \
    Cub(storage...).call;                                                                     \
  }

  HIPTHRU_FLAGS_(flag_heads, FlagHeads(flags, items, op))
  HIPTHRU_FLAGS_(flag_heads, FlagHeads(flags, items, op, before), T before)
  HIPTHRU_FLAGS_(flag_tails, FlagTails(flags, items, op))
  HIPTHRU_FLAGS_(flag_tails, FlagTails(flags, items, op, after), T after)
  HIPTHRU_FLAGS_(flag_heads_and_tails, FlagHeadsAndTails(flags, tails, items, op),
                 Flag (&tails)[kItems])
  HIPTHRU_FLAGS_(flag_heads_and_tails, FlagHeadsAndTails(flags, tails, after, items, op),
                 Flag (&tails)[kItems], T after)
  HIPTHRU_FLAGS_(flag_heads_and_tails, FlagHeadsAndTails(flags, before, tails, items, op), T before,
                 Flag (&tails)[kItems])
  HIPTHRU_FLAGS_(flag_heads_and_tails, FlagHeadsAndTails(flags, before, tails, after, items, op),
                 T before, Flag (&tails)[kItems], T after)

#undef HIPTHRU_FLAGS_
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_DISCONTINUITY_HPP_
