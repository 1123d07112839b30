// Counting and finding bits.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_BIT_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_BIT_HPP_

#include <rocprim/config.hpp>

namespace rocprim {

HIPTHRU_COLLECTIVE_ int get_bit(int word, int index) { return word >> index & 1; }
HIPTHRU_COLLECTIVE_ unsigned int bit_count(unsigned int word) { return __popc(word); }
HIPTHRU_COLLECTIVE_ unsigned int bit_count(unsigned long long word) { return __popcll(word); }
HIPTHRU_COLLECTIVE_ unsigned int ctz(unsigned int word) {
  return __ffs(static_cast<int>(word)) - 1;
}
HIPTHRU_COLLECTIVE_ unsigned int ctz(unsigned long long word) {
  return __ffsll(static_cast<long long>(word)) - 1;
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_BIT_HPP_
