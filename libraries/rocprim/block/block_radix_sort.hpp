// Radix sort across a block, from a blocked arrangement.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_RADIX_SORT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_RADIX_SORT_HPP_

#include <cub/block/block_radix_sort.cuh>
#include <rocprim/intrinsics.hpp>
#include <rocprim/nvidia_detail/items.hpp>

namespace rocprim {

// Each function takes the keys, then perhaps the values, then perhaps a storage_type, and then
// perhaps a range of bits and a decomposer.
template <typename Key, unsigned int kX, unsigned int kItems, typename Value = empty_type,
          unsigned int kY = 1, unsigned int kZ = 1, unsigned int kRadixBits = 0>
class block_radix_sort {
  // The digit's width only tunes the sort, and CUB's storage doubles with each bit of it.
  using Cub = ::cub::BlockRadixSort<
      Key, kX, kItems,
      std::conditional_t<std::is_same_v<Value, empty_type>, ::cub::NullType, Value>,
      kRadixBits == 0 || kRadixBits >= 5 ? 4 : kRadixBits, true, ::cub::BLOCK_SCAN_WARP_SCANS,
      cudaSharedMemBankSizeFourByte, kY, kZ>;

 public:
  using storage_type = typename Cub::TempStorage;

#define HIPTHRU_BITS_ int begin_bit = 0, int end_bit = 8 * sizeof(Key), Decomposer... decomposer
#define HIPTHRU_RADIX_SORT_(name, CubName)                                                         \
  template <typename... Decomposer>                                                                \
  HIPTHRU_COLLECTIVE_ void name(Key(&keys)[kItems], storage_type& storage, HIPTHRU_BITS_) {        \
    Cub(storage).CubName(keys, decomposer..., begin_bit, end_bit);                                 \
  }                                                                                                \
  template <typename... Decomposer>                                                                \
  HIPTHRU_COLLECTIVE_ void name(Key(&keys)[kItems], HIPTHRU_BITS_) {                               \
    Cub().CubName(keys, decomposer..., begin_bit, end_bit);                                        \
  }                                                                                                \
  template <typename... Decomposer>                                                                \
  HIPTHRU_COLLECTIVE_ void name(Key(&keys)[kItems], Value(&values)[kItems], storage_type& storage, \
                                HIPTHRU_BITS_) {                                                   \
    Cub(storage).CubName(keys, values, decomposer..., begin_bit, end_bit);                         \
  }                                                                                                \
  template <typename... Decomposer>                                                                \
  HIPTHRU_COLLECTIVE_ void name(Key(&keys)[kItems], Value(&values)[kItems], HIPTHRU_BITS_) {       \
    Cub().CubName(keys, values, decomposer..., begin_bit, end_bit);                                \
  }

  HIPTHRU_RADIX_SORT_(sort, Sort)
  HIPTHRU_RADIX_SORT_(sort_desc, SortDescending)
  HIPTHRU_RADIX_SORT_(sort_to_striped, SortBlockedToStriped)
  HIPTHRU_RADIX_SORT_(sort_desc_to_striped, SortDescendingBlockedToStriped)

#undef HIPTHRU_RADIX_SORT_
#undef HIPTHRU_BITS_
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_RADIX_SORT_HPP_
