// The searches of unsorted memory, as reductions over every index. Each writes the index that it
// finds, or else the input's size.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_FIND_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_FIND_HPP_

#include <rocprim/device/device_reduce.hpp>

namespace hipthru::detail {

template <typename Test>
struct IndexIf {
  HIPTHRU_COLLECTIVE_ size_t operator()(size_t i) { return test(i, size) ? i : size; }

  Test test;
  size_t size;
};

struct LaterIndex {
  HIPTHRU_HOST_DEVICE_ size_t operator()(size_t a, size_t b) const {
    return a == none || (b != none && b > a) ? b : a;
  }

  size_t none;
};

// test(i, size) says whether index i is one that is sought, and `choose` picks one of two.
template <typename Output, typename Test, typename Choose>
hipError_t Find(HIPTHRU_STORAGE_PARAMETERS_, Output output, size_t size, Test test, Choose choose,
                hipStream_t stream, bool debug_synchronous) {
  return rocprim::reduce(storage, bytes, Tabulated<size_t>(IndexIf<Test>{test, size}), output, size,
                         size, choose, stream, debug_synchronous);
}

// Whether the keys follow from an index or, with kAnyKey, whether one of them is at it.
template <bool kAnyKey, typename Input, typename Keys, typename Equal>
struct MatchesKeys {
  HIPTHRU_COLLECTIVE_ bool operator()(size_t i, size_t size) {
    if (!kAnyKey && keys_size > size - i) return false;
    for (size_t k = 0; k < keys_size; ++k) {
      if (static_cast<bool>(equal(input[kAnyKey ? i : i + k], keys[k])) == kAnyKey) return kAnyKey;
    }
    return !kAnyKey;
  }

  Input input;
  Keys keys;
  size_t keys_size;
  Equal equal;
};

}  // namespace hipthru::detail

#define HIPTHRU_FIND_KEYS_(name, kAnyKey, choose)                                                  \
  template <typename Config = default_config, typename Input, typename Keys, typename Output,      \
            typename Equal = equal_to<hipthru::detail::ItemOf<Input>>>                             \
  hipError_t name(HIPTHRU_STORAGE_PARAMETERS_, Input input, Keys keys, Output output, size_t size, \
                  size_t keys_size, Equal equal = Equal(), HIPTHRU_STREAM_PARAMETERS_) {           \
    const hipthru::detail::MatchesKeys<kAnyKey, Input, Keys, Equal> test{input, keys, keys_size,   \
                                                                         equal};                   \
    return hipthru::detail::Find(storage, bytes, output, size, test, choose, stream,               \
                                 debug_synchronous);                                               \
  }

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_FIND_HPP_
