// Stable radix sort of device memory: by a range of the keys' bits or, for keys that are structs,
// by the fields that a decomposer names.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_RADIX_SORT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_RADIX_SORT_HPP_

#include <cub/device/device_radix_sort.cuh>
#include <rocprim/nvidia_detail/radix_sort.hpp>

// The four forms of one way to give the order: keys or pairs, in ranges or in double buffers.
#define HIPTHRU_RADIX_SORTS_(suffix, CubSuffix, Types, order_parameters, ...)           \
  HIPTHRU_SORT_FORMS_(radix_sort, suffix, DeviceRadixSort, CubSuffix,                   \
                      (typename Size HIPTHRU_LIST_ Types),                              \
                      (Size size, HIPTHRU_LIST_ order_parameters), (size, __VA_ARGS__), \
                      static_cast<int64_t>(size) >= 0)

#define HIPTHRU_DECOMPOSER_ \
  (, typename Decomposer,   \
   std::enable_if_t<!std::is_convertible_v<Decomposer, unsigned int>, int> = 0)

#define HIPTHRU_RADIX_SORTS_IN_ORDER_(suffix, CubSuffix)                                           \
  HIPTHRU_RADIX_SORTS_(suffix, CubSuffix, (), (int begin_bit = 0, int end_bit = 8 * sizeof(Key)),  \
                       begin_bit, end_bit)                                                         \
  HIPTHRU_RADIX_SORTS_(suffix, CubSuffix, HIPTHRU_DECOMPOSER_, (Decomposer decomposer),            \
                       decomposer)                                                                 \
  HIPTHRU_RADIX_SORTS_(suffix, CubSuffix, HIPTHRU_DECOMPOSER_,                                     \
                       (Decomposer decomposer, int begin_bit, int end_bit), decomposer, begin_bit, \
                       end_bit)

namespace rocprim {

// radix_sort_keys, radix_sort_pairs, radix_sort_keys_desc and radix_sort_pairs_desc.
HIPTHRU_RADIX_SORTS_IN_ORDER_(, )
HIPTHRU_RADIX_SORTS_IN_ORDER_(_desc, Descending)

}  // namespace rocprim

#undef HIPTHRU_RADIX_SORTS_IN_ORDER_
#undef HIPTHRU_DECOMPOSER_
#undef HIPTHRU_RADIX_SORTS_

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_RADIX_SORT_HPP_
