// Arithmetic from rocPRIM's detail namespace that programs use.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DETAIL_VARIOUS_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DETAIL_VARIOUS_HPP_

#include <rocprim/config.hpp>

namespace rocprim::detail {

template <typename T, typename U>
HIPTHRU_HOST_DEVICE_ constexpr auto ceiling_div(T dividend, U divisor) {
  return dividend / divisor + (dividend % divisor > 0 ? 1 : 0);
}

HIPTHRU_HOST_DEVICE_ constexpr size_t align_size(size_t size, size_t alignment = 256) {
  return ceiling_div(size, alignment) * alignment;
}

}  // namespace rocprim::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DETAIL_VARIOUS_HPP_
