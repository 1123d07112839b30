// Numbers the blocks of a grid in the order in which they start, so that a block can wait for those
// with lower numbers.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DETAIL_ORDERED_BLOCK_ID_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DETAIL_ORDERED_BLOCK_ID_HPP_

#include <rocprim/config.hpp>

namespace rocprim::detail {

template <typename T = unsigned int>
struct ordered_block_id {
  using id_type = T;

  struct storage_type {
    T id;
  };

  static ordered_block_id create(T* counter) { return {counter}; }
  static size_t get_storage_size() { return sizeof(T); }

  HIPTHRU_COLLECTIVE_ void reset() { *id = 0; }

  HIPTHRU_COLLECTIVE_ T get(unsigned int thread, storage_type& storage) {
    if (thread == 0) storage.id = atomicAdd(id, T{1});
    __syncthreads();
    return storage.id;
  }

  T* id;
};

}  // namespace rocprim::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DETAIL_ORDERED_BLOCK_ID_HPP_
