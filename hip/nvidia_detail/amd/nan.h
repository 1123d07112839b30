// nan and nanf in kernels. clang's CUDA headers declare both and define neither.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_NAN_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_NAN_H_

#include <hip/nvidia_detail/amd/cuda_language.h>

namespace hipthru {
namespace detail {

// As on AMD, the tag is a decimal, octal or hexadecimal number, and anything else counts as 0.
__device__ inline unsigned long long NanPayload(const char* tag) {
  unsigned base = 10;
  if (*tag == '0') {
    base = (*++tag | ' ') == 'x' ? 16 : 8;
    if (base == 16) ++tag;
  }
  unsigned long long payload = 0;
  for (; *tag != '\0'; ++tag) {
    const char letter = static_cast<char>(*tag | ' ');
    unsigned digit = base;
    if (*tag >= '0' && *tag <= '9') digit = *tag - '0';
    if (letter >= 'a' && letter <= 'f') digit = letter - 'a' + 10;
    if (digit >= base) return 0;
    payload = payload * base + digit;
  }
  return payload;
}

}  // namespace detail
}  // namespace hipthru

static inline __device__ double nan(const char* tag) {
  const unsigned long long payload = hipthru::detail::NanPayload(tag) & ((1ULL << 51) - 1);
  return __builtin_bit_cast(double, 0x7ff8000000000000ULL | payload);
}

static inline __device__ float nanf(const char* tag) {
  const auto payload = static_cast<unsigned>(hipthru::detail::NanPayload(tag) & ((1U << 22) - 1));
  return __builtin_bit_cast(float, 0x7fc00000U | payload);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_NAN_H_
