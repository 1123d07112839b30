// rocPRIM's radix sorts take any iterators, and may sort in place. CUB's take pointers to ranges
// that do not overlap. What CUB cannot take is copied through the temporary storage.
//
// A sort is given as sort(storage, bytes, arrays...). The arrays are those of CUB's call: an input
// and an output pointer, or a cub::DoubleBuffer, for the keys and then for any values.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_RADIX_SORT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_RADIX_SORT_HPP_

#include <cub/util_type.cuh>
#include <rocprim/device/device_transform.hpp>
#include <tuple>

namespace hipthru::detail {

// The keys of a sort, or its values.
template <typename Input, typename Output>
class SortedRange {
  using Item = ItemOf<Input>;
  static constexpr bool kOutputIsPlain = std::is_same_v<Output, Item*>;

 public:
  static constexpr bool kIsPlain = kOutputIsPlain && std::is_convertible_v<Input, const Item*>;

  SortedRange(Input input, Output output, size_t size)
      : input_(input), output_(output), size_(size) {}

  bool Overlaps() const { return input_ < output_ + size_ && output_ < input_ + size_; }
  std::tuple<const Item*, Item*> Pointers() const { return {input_, output_}; }

  void Reserve(Workspace& workspace) {
    buffers.d_buffers[0] = workspace.Take<Item>(size_);
    if constexpr (kOutputIsPlain) {
      buffers.d_buffers[1] = output_;
    } else {
      buffers.d_buffers[1] = workspace.Take<Item>(size_);
    }
  }

  hipError_t CopyIn(Workspace& workspace, hipStream_t stream) {
    return CopyItems(workspace, input_, buffers.Current(), size_, stream);
  }

  hipError_t CopyOut(Workspace& workspace, hipStream_t stream) {
    if (kOutputIsPlain && buffers.selector == 1) return hipSuccess;
    return CopyItems(workspace, buffers.Current(), output_, size_, stream);
  }

  ::cub::DoubleBuffer<Item> buffers;

 private:
  Input input_;
  Output output_;
  size_t size_;
};

template <typename Sort, typename... Ranges>
hipError_t SortCopies(HIPTHRU_STORAGE_PARAMETERS_, hipStream_t stream, Sort sort,
                      Ranges... ranges) {
  Workspace workspace(storage, bytes);
  (ranges.Reserve(workspace), ...);
  for (const hipError_t error : {ranges.CopyIn(workspace, stream)...}) HIPTHRU_TRY_(error);
  HIPTHRU_TRY_(workspace.Run(
      [&](void* rest, size_t& rest_bytes) { return sort(rest, rest_bytes, ranges.buffers...); }));
  for (const hipError_t error : {ranges.CopyOut(workspace, stream)...}) HIPTHRU_TRY_(error);
  return hipSuccess;
}

template <typename Sort, typename... Ranges>
hipError_t SortRanges(HIPTHRU_STORAGE_PARAMETERS_, hipStream_t stream, Sort sort,
                      Ranges... ranges) {
  size_t direct_bytes = 0;
  if constexpr ((Ranges::kIsPlain && ...)) {
    const auto direct = [&](size_t& size) {
      return std::apply([&](auto... arrays) { return sort(storage, size, arrays...); },
                        std::tuple_cat(ranges.Pointers()...));
    };
    if (storage != nullptr && !(ranges.Overlaps() || ...))
      return static_cast<hipError_t>(direct(bytes));
    // The first call may be given other pointers than the second, so it allows for both ways.
    if (storage == nullptr) HIPTHRU_TRY_(direct(direct_bytes));
  }
  HIPTHRU_TRY_(SortCopies(storage, bytes, stream, sort, ranges...));
  bytes = rocprim::max(bytes, direct_bytes);
  return hipSuccess;
}

template <typename Sort, typename... Items>
hipError_t SortBuffers(HIPTHRU_STORAGE_PARAMETERS_, Sort sort,
                       rocprim::double_buffer<Items>&... buffers) {
  const auto run = [&](auto... cub_buffers) {
    HIPTHRU_TRY_(sort(storage, bytes, cub_buffers...));
    ((cub_buffers.selector == 1 ? buffers.swap() : void()), ...);
    return hipSuccess;
  };
  return run(::cub::DoubleBuffer<Items>(buffers.current(), buffers.alternate())...);
}

}  // namespace hipthru::detail

// Defines name_keys and name_pairs, each for ranges and for double buffers. `Types`, `parameters`
// and `arguments` are bracketed lists of what comes after the arrays and before the stream, and
// `valid` says whether CUB can take them.
#define HIPTHRU_SORT_FORMS_(name, suffix, Cub, CubSuffix, Types, parameters, arguments, valid)     \
  template <typename Config = default_config, typename Keys, typename KeysOut,                     \
            HIPTHRU_LIST_ Types, typename Key = hipthru::detail::ItemOf<Keys>>                     \
  hipError_t name##_keys##suffix(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, KeysOut keys_out,         \
                                 HIPTHRU_LIST_ parameters, HIPTHRU_STREAM_PARAMETERS_) {           \
    HIPTHRU_SORT_BODY_(                                                                            \
        Cub::SortKeys##CubSuffix, arguments, valid,                                                \
        SortRanges(storage, bytes, stream, sort, SortedRange(keys, keys_out, size)));              \
  }                                                                                                \
  template <typename Config = default_config, typename Keys, typename KeysOut, typename Values,    \
            typename ValuesOut, HIPTHRU_LIST_ Types, typename Key = hipthru::detail::ItemOf<Keys>> \
  hipError_t name##_pairs##suffix(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, KeysOut keys_out,        \
                                  Values values, ValuesOut values_out, HIPTHRU_LIST_ parameters,   \
                                  HIPTHRU_STREAM_PARAMETERS_) {                                    \
    HIPTHRU_SORT_BODY_(Cub::SortPairs##CubSuffix, arguments, valid,                                \
                       SortRanges(storage, bytes, stream, sort, SortedRange(keys, keys_out, size), \
                                  SortedRange(values, values_out, size)));                         \
  }                                                                                                \
  template <typename Config = default_config, typename Key, HIPTHRU_LIST_ Types>                   \
  hipError_t name##_keys##suffix(HIPTHRU_STORAGE_PARAMETERS_, double_buffer<Key>& keys,            \
                                 HIPTHRU_LIST_ parameters, HIPTHRU_STREAM_PARAMETERS_) {           \
    HIPTHRU_SORT_BODY_(Cub::SortKeys##CubSuffix, arguments, valid,                                 \
                       SortBuffers(storage, bytes, sort, keys));                                   \
  }                                                                                                \
  template <typename Config = default_config, typename Key, typename Value, HIPTHRU_LIST_ Types>   \
  hipError_t name##_pairs##suffix(HIPTHRU_STORAGE_PARAMETERS_, double_buffer<Key>& keys,           \
                                  double_buffer<Value>& values, HIPTHRU_LIST_ parameters,          \
                                  HIPTHRU_STREAM_PARAMETERS_) {                                    \
    HIPTHRU_SORT_BODY_(Cub::SortPairs##CubSuffix, arguments, valid,                                \
                       SortBuffers(storage, bytes, sort, keys, values));                           \
  }

#define HIPTHRU_SORT_BODY_(CubSort, arguments, valid, call)                              \
  HIPTHRU_REQUIRE_(valid, hipErrorInvalidValue);                                         \
  using namespace hipthru::detail;                                                       \
  const auto sort = [&](void* rest, size_t& rest_bytes, auto&... arrays) {               \
    return ::cub::CubSort(rest, rest_bytes, arrays..., HIPTHRU_LIST_ arguments, stream); \
  };                                                                                     \
  HIPTHRU_RETURN_CALL_(call)

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_RADIX_SORT_HPP_
