// Passes items to other threads of a block. A thread that has no source keeps its output.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_SHUFFLE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_SHUFFLE_HPP_

#include <rocprim/intrinsics.hpp>
#include <rocprim/nvidia_detail/items.hpp>

namespace rocprim {

template <typename T, unsigned int kX, unsigned int kY = 1, unsigned int kZ = 1>
class block_shuffle {
  static constexpr int kThreads = kX * kY * kZ;

 public:
  using storage_type = uninitialized_array<T, kThreads>;

 private:
  static HIPTHRU_COLLECTIVE_ storage_type& Own() {
    return hipthru::detail::GivenOrOwn<storage_type>();
  }
  static HIPTHRU_COLLECTIVE_ size_t Thread() { return flat_block_thread_id<kX, kY, kZ>(); }

 public:
  HIPTHRU_COLLECTIVE_ void offset(size_t thread, T input, T& output, int distance,
                                  storage_type& storage = Own()) {
    storage.emplace(thread, input);
    __syncthreads();
    const int source = static_cast<int>(thread) + distance;
    if (source >= 0 && source < kThreads) output = storage.get_unsafe_array()[source];
  }

  HIPTHRU_COLLECTIVE_ void rotate(size_t thread, T input, T& output, int distance,
                                  storage_type& storage = Own()) {
    const int own = static_cast<int>(thread);
    offset(thread, input, output, (own + distance % kThreads + kThreads) % kThreads - own, storage);
  }

  template <unsigned int kItems>
  HIPTHRU_COLLECTIVE_ void up(size_t thread, T (&input)[kItems], T (&output)[kItems],
                              storage_type& storage = Own()) {
    const T last = input[kItems - 1];
    for (unsigned int i = kItems - 1; i > 0; --i) output[i] = input[i - 1];
    offset(thread, last, output[0], -1, storage);
  }

  template <unsigned int kItems>
  HIPTHRU_COLLECTIVE_ void down(size_t thread, T (&input)[kItems], T (&output)[kItems],
                                storage_type& storage = Own()) {
    const T first = input[0];
    for (unsigned int i = 1; i < kItems; ++i) output[i - 1] = input[i];
    offset(thread, first, output[kItems - 1], 1, storage);
  }

  // `left_over` is the item that was moved out of the tile.
  template <unsigned int kItems>
  HIPTHRU_COLLECTIVE_ void up(size_t thread, T (&input)[kItems], T (&output)[kItems], T& left_over,
                              storage_type& storage = Own()) {
    up(thread, input, output, storage);
    left_over = storage.get_unsafe_array()[kThreads - 1];
  }

  template <unsigned int kItems>
  HIPTHRU_COLLECTIVE_ void down(size_t thread, T (&input)[kItems], T (&output)[kItems],
                                T& left_over, storage_type& storage = Own()) {
    down(thread, input, output, storage);
    left_over = storage.get_unsafe_array()[0];
  }

  HIPTHRU_COLLECTIVE_ void offset(T input, T& output, int distance = 1) {
    offset(Thread(), input, output, distance);
  }
  HIPTHRU_COLLECTIVE_ void rotate(T input, T& output, int distance = 1) {
    rotate(Thread(), input, output, distance);
  }

  template <unsigned int kItems, typename... LeftOver>
  HIPTHRU_COLLECTIVE_ void up(T (&input)[kItems], T (&output)[kItems], LeftOver&... left_over) {
    up(Thread(), input, output, left_over...);
  }

  template <unsigned int kItems, typename... LeftOver>
  HIPTHRU_COLLECTIVE_ void down(T (&input)[kItems], T (&output)[kItems], LeftOver&... left_over) {
    down(Thread(), input, output, left_over...);
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_SHUFFLE_HPP_
