// Most of rocPRIM's collectives take either one item from each thread or an array of them. With
// these, one function serves both.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_ITEMS_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_ITEMS_HPP_

#include <rocprim/config.hpp>
#include <type_traits>

namespace hipthru::detail {

template <typename Items>
constexpr int kItemCount = std::is_array_v<Items> ? std::extent_v<Items> : 1;

template <typename Items>
HIPTHRU_COLLECTIVE_ auto& AsArray(Items& items) {
  return reinterpret_cast<std::remove_extent_t<Items>(&)[kItemCount<Items>]>(items);
}

// CUB takes some arrays that it only reads without const.
template <typename T, int kItems>
HIPTHRU_COLLECTIVE_ auto& WithoutConst(const T (&items)[kItems]) {
  return const_cast<T(&)[kItems]>(items);
}

// The storage that a caller gave or, for one that gave none, some of the function's own.
template <typename Storage>
HIPTHRU_COLLECTIVE_ Storage& GivenOrOwn(Storage& given) {
  return given;
}

template <typename Storage>
HIPTHRU_COLLECTIVE_ Storage& GivenOrOwn() {
  __shared__ Storage own;
  return own;
}

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_ITEMS_HPP_
