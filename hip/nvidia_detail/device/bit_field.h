// Finding set bits, and reading and writing bit fields. As on AMD, an offset or a width is taken
// modulo the size of the word.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_BIT_FIELD_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_BIT_FIELD_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_KERNEL_LANGUAGE_

namespace hipthru {
namespace detail {

template <typename T>
__device__ unsigned int BitIndex(unsigned int index) {
  return index % (8 * sizeof(T));
}

template <typename T>
__device__ T LowBits(unsigned int width) {
  return (T(1) << BitIndex<T>(width)) - 1;
}

template <typename T>
__device__ T ExtractBits(T word, unsigned int offset, unsigned int width) {
  return (word >> BitIndex<T>(offset)) & LowBits<T>(width);
}

template <typename T>
__device__ T InsertBits(T word, T field, unsigned int offset, unsigned int width) {
  const T mask = LowBits<T>(width) << BitIndex<T>(offset);
  return (word & ~mask) | ((field << BitIndex<T>(offset)) & mask);
}

// The position of set bit number `n`, counting from one, or -1.
HIPTHRU_YIELDING_ int NthSetBit(uint64_t mask, int n) {
  const auto low = static_cast<unsigned int>(mask);
  if (n > __popcll(mask)) return -1;
  if (n <= __popc(low)) return __fns(low, 0, n);
  return 32 + __fns(static_cast<unsigned int>(mask >> 32), 0, n - __popc(low));
}

}  // namespace detail
}  // namespace hipthru

// The position of the `offset`th set bit from `base` on, or -1. A negative offset searches
// downwards, and zero tests `base` alone.
HIPTHRU_YIELDING_ int32_t __fns32(uint32_t mask, uint32_t base, int32_t offset) {
  return static_cast<int32_t>(__fns(mask, base, offset));
}

HIPTHRU_YIELDING_ int32_t __fns64(uint64_t mask, uint32_t base, int32_t offset) {
  const auto start = static_cast<int32_t>(base);
  if (offset == 0) return (mask >> base) & 1 ? start : -1;
  const int distance = offset > 0
                           ? hipthru::detail::NthSetBit(mask >> base, offset)
                           : hipthru::detail::NthSetBit(__brevll(mask) >> (63 - base), -offset);
  if (distance < 0) return -1;
  return offset > 0 ? start + distance : start - distance;
}

// The position of the lowest set bit, or all ones.
HIPTHRU_YIELDING_ unsigned int __lastbit_u32_u64(uint64_t word) {
  return __ffsll(static_cast<long long>(word)) - 1;
}

HIPTHRU_YIELDING_ unsigned int __bitextract_u32(unsigned int word, unsigned int offset,
                                                unsigned int width) {
  return hipthru::detail::ExtractBits(word, offset, width);
}

HIPTHRU_YIELDING_ uint64_t __bitextract_u64(uint64_t word, unsigned int offset,
                                            unsigned int width) {
  return hipthru::detail::ExtractBits(word, offset, width);
}

HIPTHRU_YIELDING_ unsigned int __bitinsert_u32(unsigned int word, unsigned int field,
                                               unsigned int offset, unsigned int width) {
  return hipthru::detail::InsertBits(word, field, offset, width);
}

HIPTHRU_YIELDING_ uint64_t __bitinsert_u64(uint64_t word, uint64_t field, unsigned int offset,
                                           unsigned int width) {
  return hipthru::detail::InsertBits(word, field, offset, width);
}

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_BIT_FIELD_H_
