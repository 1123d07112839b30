// Sorts the items of a logical warp, in a blocked arrangement, with a bitonic network. It is not
// stable.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_SORT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_SORT_HPP_

#include <rocprim/functional.hpp>
#include <rocprim/intrinsics.hpp>
#include <rocprim/nvidia_detail/items.hpp>

namespace rocprim {

// Each function takes a key and perhaps a value, or an array of each.
template <typename Key, unsigned int kWidth = HIPTHRU_WAVEFRONT_SIZE_, typename Value = empty_type,
          arch::wavefront::target = arch::wavefront::get_target()>
class warp_sort {
 public:
  struct storage_type {};

 private:
  template <typename Values>
  static constexpr bool kAreValues = std::is_same_v<std::remove_extent_t<Values>, Value>;

  template <typename Less>
  using IfComparison = std::enable_if_t<
      std::is_class_v<Less> && !kAreValues<Less> && !std::is_same_v<Less, storage_type>, int>;

 public:
  template <typename Keys, typename Less = less<Key>, IfComparison<Less> = 0>
  HIPTHRU_COLLECTIVE_ void sort(Keys& keys, Less is_less = Less()) {
    empty_type none[hipthru::detail::kItemCount<Keys>];
    Sort(hipthru::detail::AsArray(keys), none, is_less);
  }

  template <typename Keys, typename Less = less<Key>>
  HIPTHRU_COLLECTIVE_ void sort(Keys& keys, storage_type& /*storage*/, Less is_less = Less()) {
    sort(keys, is_less);
  }

  template <typename Keys, typename Values, typename Less = less<Key>, IfComparison<Less> = 0,
            std::enable_if_t<kAreValues<Values>, int> = 0>
  HIPTHRU_COLLECTIVE_ void sort(Keys& keys, Values& values, Less is_less = Less()) {
    Sort(hipthru::detail::AsArray(keys), hipthru::detail::AsArray(values), is_less);
  }

  template <typename Keys, typename Values, typename Less = less<Key>>
  HIPTHRU_COLLECTIVE_ void sort(Keys& keys, Values& values, storage_type& /*storage*/,
                                Less is_less = Less()) {
    sort(keys, values, is_less);
  }

 private:
  template <typename T>
  static HIPTHRU_COLLECTIVE_ T Partner(const T& value, int lanes) {
    using hipthru::detail::LogicalWarp;
    constexpr int kNear = min<int>(kWidth, HIPTHRU_WARP_SIZE_);
    if (lanes < kNear) return LogicalWarp<kNear>::ReadXor(value, lanes);
    return LogicalWarp<kWidth>::ReadXor(value, lanes);
  }

  template <int kItems, typename V, typename Less>
  static HIPTHRU_COLLECTIVE_ void Sort(Key (&keys)[kItems], V (&values)[kItems], Less is_less) {
    static_assert((kWidth * kItems & (kWidth * kItems - 1)) == 0,
                  "The lanes, and the items of each, must be a power of two.");
    const int first = hipthru::detail::LogicalWarp<kWidth>::Lane() * kItems;
#pragma unroll
    for (int run = 2; run <= int{kWidth} * kItems; run *= 2) {
#pragma unroll
      for (int distance = run / 2; distance > 0; distance /= 2) {
#pragma unroll
        for (int i = 0; i < kItems; ++i) {
          const bool ascending = ((first + i) & run) == 0;
          if (distance >= kItems) {
            const Key other = Partner(keys[i], distance / kItems);
            const bool wants_less = ascending == ((first & distance) == 0);
            const bool trade = wants_less ? is_less(other, keys[i]) : is_less(keys[i], other);
            if (trade) keys[i] = other;
            if constexpr (!std::is_empty_v<V>) {
              const V other_value = Partner(values[i], distance / kItems);
              if (trade) values[i] = other_value;
            }
          } else if (const int j = i ^ distance; i < j) {
            if (ascending ? is_less(keys[j], keys[i]) : is_less(keys[i], keys[j])) {
              rocprim::swap(keys[i], keys[j]);
              rocprim::swap(values[i], values[j]);
            }
          }
        }
      }
    }
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_SORT_HPP_
