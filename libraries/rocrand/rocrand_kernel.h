// rocRAND's device API, on cuRAND's. It is C++.
//
// As on AMD, these functions run on the host too, unless hiprand_kernel.h or curand_kernel.h came
// first and made cuRAND's for the device only.

#ifndef HIPTHRU_LIBRARIES_ROCRAND_ROCRAND_KERNEL_H_
#define HIPTHRU_LIBRARIES_ROCRAND_ROCRAND_KERNEL_H_

#include <rocrand/rocrand.h>

#if __has_include(<curand.h>)  // rocrand.h has reported it otherwise.

#pragma push_macro("QUALIFIERS")
#undef QUALIFIERS
#define QUALIFIERS static __forceinline__ __host__ __device__
#include <hiprand/hiprand_kernel.h>
#pragma pop_macro("QUALIFIERS")

#include <rocrand/nvidia_detail/kernel_renames.h>

#define ROCRAND_XORWOW_DEFAULT_SEED 0ULL
#define ROCRAND_MRG32K3A_DEFAULT_SEED 12345ULL
#define ROCRAND_PHILOX4x32_DEFAULT_SEED 0xdeadbeefdeadbeefULL

// Not a rename, since `rocrand` is a folder too.
template <typename State>
HIPTHRU_HOST_DEVICE_ auto rocrand(State* state) -> decltype(curand(state)) {
  return curand(state);
}

template <typename State>
HIPTHRU_HOST_DEVICE_ void rocrand_init(unsigned long long seed, unsigned long long subsequence,
                                       unsigned long long offset, State* state) {
  curand_init(seed, subsequence, offset, state);
}

// cuRAND takes Sobol's direction vectors without const, and only reads them.
template <typename Word, typename State>
HIPTHRU_HOST_DEVICE_ void rocrand_init(const Word* vectors, unsigned int offset, State* state) {
  curand_init(const_cast<Word*>(vectors), offset, state);
}

template <typename Word, typename State>
HIPTHRU_HOST_DEVICE_ void rocrand_init(const Word* vectors, unsigned long long scramble,
                                       unsigned int offset, State* state) {
  curand_init(const_cast<Word*>(vectors), static_cast<Word>(scramble), offset, state);
}

template <typename State>
HIPTHRU_HOST_DEVICE_ float2 rocrand_uniform2(State* state) {
  const float first = curand_uniform(state);
  return make_float2(first, curand_uniform(state));
}

template <typename State>
HIPTHRU_HOST_DEVICE_ unsigned int rocrand_discrete(State* state,
                                                   rocrand_discrete_distribution distribution) {
  const double chance = curand_uniform_double(state);
  unsigned int low = 0, high = distribution->size - 1;
  while (low < high) {
    const unsigned int middle = low + (high - low) / 2;
    if (distribution->cdf[middle] < chance) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return distribution->offset + low;
}

template <typename State>
HIPTHRU_HOST_DEVICE_ uint4 rocrand_discrete4(State* state,
                                             rocrand_discrete_distribution distribution) {
  unsigned int drawn[4];
  for (unsigned int& number : drawn) number = rocrand_discrete(state, distribution);
  return make_uint4(drawn[0], drawn[1], drawn[2], drawn[3]);
}

#endif

#endif  // HIPTHRU_LIBRARIES_ROCRAND_ROCRAND_KERNEL_H_
