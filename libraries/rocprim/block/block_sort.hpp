// Comparison sort across a block, in a blocked arrangement. It is stable, whatever the algorithm.
//
// CUB's needs a power of two threads, which rocPRIM's does not. So this is a merge sort in which
// each item finds its place by a binary search of the run that it is being merged with.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_SORT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_SORT_HPP_

#include <rocprim/functional.hpp>
#include <rocprim/intrinsics.hpp>
#include <rocprim/nvidia_detail/items.hpp>
#include <rocprim/nvidia_detail/partition_point.hpp>

namespace rocprim {

enum class block_sort_algorithm {
  bitonic_sort,
  merge_sort,
  stable_merge_sort,
  default_algorithm = bitonic_sort,
};

// Each function takes a key and perhaps a value, or an array of each. `size` is how many items of
// the tile to sort.
template <typename Key, unsigned int kX, unsigned int kItems = 1, typename Value = empty_type,
          block_sort_algorithm = block_sort_algorithm::default_algorithm, unsigned int kY = 1,
          unsigned int kZ = 1>
class block_sort {
  static constexpr unsigned int kTile = kX * kY * kZ * kItems;

 public:
  union storage_type {
    uninitialized_array<Key, kTile> keys;
    uninitialized_array<Value, kTile> values;
  };

 private:
  template <typename Less>
  using IfComparison = std::enable_if_t<std::is_class_v<Less> && !std::is_same_v<Less, Value> &&
                                            !std::is_same_v<Less, storage_type>,
                                        int>;

  template <typename Values>
  using IfValues = std::enable_if_t<std::is_same_v<std::remove_extent_t<Values>, Value>, int>;

 public:
  template <typename Keys, typename Values, typename Less = less<Key>>
  HIPTHRU_COLLECTIVE_ void sort(Keys& own_keys, Values& own_values, storage_type& storage,
                                unsigned int size, Less is_less = Less()) {
    Key(&keys)[kItems] = hipthru::detail::AsArray(own_keys);
    const unsigned int first = flat_block_thread_id<kX, kY, kZ>() * kItems;
    unsigned int places[kItems];
    for (unsigned int i = 0; i < kItems; ++i) places[i] = first + i;
    if (size > kTile) size = kTile;
    for (unsigned int run = 1; run < size; run *= 2) {
      Scatter(keys, places, storage.keys);
#pragma unroll
      for (unsigned int i = 0; i < kItems; ++i) {
        if (first + i < size) places[i] = Merged(keys[i], places[i], run, size, storage, is_less);
      }
      __syncthreads();
    }
    Permute(keys, places, first, storage.keys);
    if constexpr (!std::is_empty_v<std::remove_extent_t<Values>>) {
      __syncthreads();
      Permute(hipthru::detail::AsArray(own_values), places, first, storage.values);
    }
  }

  template <typename Keys, typename Values, typename Less = less<Key>, IfComparison<Less> = 0>
  HIPTHRU_COLLECTIVE_ void sort(Keys& keys, Values& values, storage_type& storage,
                                Less is_less = Less()) {
    sort(keys, values, storage, kTile, is_less);
  }

  template <typename Keys, typename Values, typename Less = less<Key>, IfValues<Values> = 0,
            IfComparison<Less> = 0>
  HIPTHRU_COLLECTIVE_ void sort(Keys& keys, Values& values, Less is_less = Less()) {
    sort(keys, values, hipthru::detail::GivenOrOwn<storage_type>(), kTile, is_less);
  }

  template <typename Keys, typename Less = less<Key>>
  HIPTHRU_COLLECTIVE_ void sort(Keys& keys, storage_type& storage, unsigned int size,
                                Less is_less = Less()) {
    empty_type none;
    sort(keys, none, storage, size, is_less);
  }

  template <typename Keys, typename Less = less<Key>, IfComparison<Less> = 0>
  HIPTHRU_COLLECTIVE_ void sort(Keys& keys, storage_type& storage, Less is_less = Less()) {
    sort(keys, storage, kTile, is_less);
  }

  template <typename Keys, typename Less = less<Key>, IfComparison<Less> = 0>
  HIPTHRU_COLLECTIVE_ void sort(Keys& keys, Less is_less = Less()) {
    sort(keys, hipthru::detail::GivenOrOwn<storage_type>(), kTile, is_less);
  }

 private:
  template <typename T>
  static HIPTHRU_COLLECTIVE_ void Scatter(const T (&items)[kItems],
                                          const unsigned int (&places)[kItems],
                                          uninitialized_array<T, kTile>& tile) {
    for (unsigned int i = 0; i < kItems; ++i) tile.emplace(places[i], items[i]);
    __syncthreads();
  }

  template <typename T>
  static HIPTHRU_COLLECTIVE_ void Permute(T (&items)[kItems], const unsigned int (&places)[kItems],
                                          unsigned int first, uninitialized_array<T, kTile>& tile) {
    Scatter(items, places, tile);
    for (unsigned int i = 0; i < kItems; ++i) items[i] = tile.get_unsafe_array()[first + i];
  }

  // Where the key at `place` goes when its run is merged with the other of the pair.
  template <typename Less>
  static HIPTHRU_COLLECTIVE_ unsigned int Merged(const Key& key, unsigned int place,
                                                 unsigned int run, unsigned int size,
                                                 storage_type& storage, Less is_less) {
    const bool is_second = (place & run) != 0;
    const unsigned int start = min((place & ~(run - 1)) ^ run, size);
    const Key* other = storage.keys.get_unsafe_array() + start;
    return (place & ~run) +
           hipthru::detail::PartitionPoint(min(run, size - start), [&](unsigned int i) {
             return is_second ? !is_less(key, other[i]) : is_less(other[i], key);
           });
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_SORT_HPP_
