// Expands a block's runs, each an item and a length or an offset, a window at a time.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_RUN_LENGTH_DECODE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_RUN_LENGTH_DECODE_HPP_

#include <cub/block/block_run_length_decode.cuh>
#include <rocprim/intrinsics.hpp>

namespace rocprim {

template <typename T, unsigned int kX, int kRuns, int kItems, typename Offset = uint32_t,
          unsigned int kY = 1, unsigned int kZ = 1>
class block_run_length_decode : ::cub::BlockRunLengthDecode<T, kX, kRuns, kItems, Offset, kY, kZ> {
  using Cub = ::cub::BlockRunLengthDecode<T, kX, kRuns, kItems, Offset, kY, kZ>;

 public:
  using storage_type = typename Cub::TempStorage;
  using Cub::Cub;

  // After the items may come an array for their places in their runs, and the window's offset.
  template <typename... Rest>
  HIPTHRU_COLLECTIVE_ void run_length_decode(T (&items)[kItems], Rest&&... rest) {
    Cub::RunLengthDecode(items, rest...);
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_RUN_LENGTH_DECODE_HPP_
