// Combines one thread's items in order, perhaps after a prefix.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_THREAD_THREAD_REDUCE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_THREAD_THREAD_REDUCE_HPP_

#include <rocprim/config.hpp>

namespace rocprim {

template <int kItems, typename T, typename Op>
HIPTHRU_COLLECTIVE_ T thread_reduce(const T (&items)[kItems], Op op, T prefix) {
#pragma unroll
  for (const T& item : items) prefix = op(prefix, item);
  return prefix;
}

template <int kItems, typename T, typename Op>
HIPTHRU_COLLECTIVE_ T thread_reduce(const T (&items)[kItems], Op op) {
  T total = items[0];
#pragma unroll
  for (int i = 1; i < kItems; ++i) total = op(total, items[i]);
  return total;
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_THREAD_THREAD_REDUCE_HPP_
