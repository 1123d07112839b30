// Differences between neighbouring items, across a block.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_ADJACENT_DIFFERENCE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_ADJACENT_DIFFERENCE_HPP_

#include <cub/block/block_adjacent_difference.cuh>
#include <rocprim/intrinsics.hpp>
#include <rocprim/nvidia_detail/items.hpp>

namespace rocprim {

template <typename T, unsigned int kX, unsigned int kY = 1, unsigned int kZ = 1>
class block_adjacent_difference {
  using Cub = ::cub::BlockAdjacentDifference<T, kX, kY, kZ>;

 public:
  using storage_type = typename Cub::TempStorage;

// Names the CUB call for a list of parameters, which come after the operator.
#define HIPTHRU_DIFFERENCE_(name, call, ...)                                             \
  template <typename Output, unsigned int kItems, typename Op>                           \
  HIPTHRU_COLLECTIVE_ void name(const T(&input)[kItems], Output(&output)[kItems], Op op, \
                                ##__VA_ARGS__, storage_type& storage) {                  \
    auto& items = hipthru::detail::WithoutConst(input);                                  \
    Cub(storage).call;                                                                   \
  }

  HIPTHRU_DIFFERENCE_(subtract_left, SubtractLeft(items, output, op))
  HIPTHRU_DIFFERENCE_(subtract_left, SubtractLeft(items, output, op, before), T before)
  HIPTHRU_DIFFERENCE_(subtract_left_partial, SubtractLeftPartialTile(items, output, op, valid),
                      int valid)
  HIPTHRU_DIFFERENCE_(subtract_left_partial,
                      SubtractLeftPartialTile(items, output, op, valid, before), T before,
                      int valid)
  HIPTHRU_DIFFERENCE_(subtract_right, SubtractRight(items, output, op))
  HIPTHRU_DIFFERENCE_(subtract_right, SubtractRight(items, output, op, after), T after)
  HIPTHRU_DIFFERENCE_(subtract_right_partial, SubtractRightPartialTile(items, output, op, valid),
                      int valid)

#undef HIPTHRU_DIFFERENCE_
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_ADJACENT_DIFFERENCE_HPP_
