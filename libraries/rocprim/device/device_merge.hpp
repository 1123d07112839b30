// Merges two sorted ranges of device memory. Of equal keys, those of the first range come first.
//
// CUDA 12.6's CUB has no merge, and CUDA 13's does not promise that order. So each item finds its
// place by a binary search of the other range.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_MERGE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_MERGE_HPP_

#include <cub/device/device_for.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>
#include <rocprim/nvidia_detail/partition_point.hpp>

namespace hipthru::detail {

template <typename Keys1, typename Keys2, typename KeysOut, typename Values1, typename Values2,
          typename ValuesOut, typename Less>
struct MergeItem {
  HIPTHRU_COLLECTIVE_ void operator()(size_t i) {
    if (i < size1) {
      const ItemOf<Keys1> key = keys1[i];
      Put(i + PartitionPoint(size2, [&](size_t j) { return is_less(keys2[j], key); }), key,
          values1[i]);
    } else {
      const ItemOf<Keys2> key = keys2[i -= size1];
      Put(i + PartitionPoint(size1, [&](size_t j) { return !is_less(key, keys1[j]); }), key,
          values2[i]);
    }
  }

  template <typename Key, typename Value>
  HIPTHRU_COLLECTIVE_ void Put(size_t place, const Key& key, const Value& value) {
    keys_out[place] = key;
    values_out[place] = value;
  }

  Keys1 keys1;
  Keys2 keys2;
  KeysOut keys_out;
  Values1 values1;
  Values2 values2;
  ValuesOut values_out;
  size_t size1, size2;
  Less is_less;
};

}  // namespace hipthru::detail

namespace rocprim {

template <typename Config = default_config, typename Keys1, typename Keys2, typename KeysOut,
          typename Values1, typename Values2, typename ValuesOut,
          typename Less = less<hipthru::detail::ItemOf<Keys1>>,
          std::enable_if_t<!std::is_integral_v<Values1>, int> = 0>
hipError_t merge(HIPTHRU_STORAGE_PARAMETERS_, Keys1 keys1, Keys2 keys2, KeysOut keys_out,
                 Values1 values1, Values2 values2, ValuesOut values_out, size_t size1, size_t size2,
                 Less is_less = Less(), HIPTHRU_STREAM_PARAMETERS_) {
  const hipthru::detail::MergeItem<Keys1, Keys2, KeysOut, Values1, Values2, ValuesOut, Less> item{
      keys1, keys2, keys_out, values1, values2, values_out, size1, size2, is_less};
  HIPTHRU_RETURN_CALL_(::cub::DeviceFor::Bulk(storage, bytes, size1 + size2, item, stream));
}

template <typename Config = default_config, typename Keys1, typename Keys2, typename KeysOut,
          typename Less = less<hipthru::detail::ItemOf<Keys1>>>
hipError_t merge(HIPTHRU_STORAGE_PARAMETERS_, Keys1 keys1, Keys2 keys2, KeysOut keys_out,
                 size_t size1, size_t size2, Less is_less = Less(), HIPTHRU_STREAM_PARAMETERS_) {
  const constant_iterator<char> none(0);
  return rocprim::merge(storage, bytes, keys1, keys2, keys_out, none, none, discard_iterator(),
                        size1, size2, is_less, stream, debug_synchronous);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_MERGE_HPP_
