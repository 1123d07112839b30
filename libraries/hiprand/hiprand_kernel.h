// hipRAND's device API, on cuRAND's. It is C++.
//
// As on AMD, a program may define QUALIFIERS beforehand to make these functions `__host__` too.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_HIPRAND_KERNEL_H_
#define HIPTHRU_LIBRARIES_HIPRAND_HIPRAND_KERNEL_H_

#include <hiprand/hiprand.h>

#if __has_include(<curand.h>)  // hiprand.h has reported it otherwise.

// cuRAND defines these and never uses them. They are names that programs choose for themselves.
#pragma push_macro("THREAD_NUM")
#pragma push_macro("LARGE_SIZE")
#pragma push_macro("MEXP")
#undef THREAD_NUM
#undef LARGE_SIZE
#undef MEXP
#include <curand_kernel.h>
#pragma pop_macro("THREAD_NUM")
#pragma pop_macro("LARGE_SIZE")
#pragma pop_macro("MEXP")

#include <hiprand/nvidia_detail/kernel_renames.h>

#define HIPRAND_PHILOX4x32_DEFAULT_SEED 0ULL
#define HIPRAND_XORWOW_DEFAULT_SEED 0ULL
#define HIPRAND_MRG32K3A_DEFAULT_SEED 12345ULL
#define HIPRAND_MTGP32_DEFAULT_SEED 0ULL
#define HIPRAND_MT19937_DEFAULT_SEED 0ULL

// Always 32 bits, where curand() gives 64 for the 64-bit Sobol states.
template <typename State>
QUALIFIERS unsigned int hiprand(State* state) {
  return static_cast<unsigned int>(curand(state));
}

// cuRAND has this name for MRG32k3a only. For the others, what it calls a sequence is the
// subsequence of hiprand_init.
QUALIFIERS void skipahead_subsequence(unsigned long long count, hiprandStateXORWOW_t* state) {
  skipahead_sequence(count, state);
}

QUALIFIERS void skipahead_subsequence(unsigned long long count,
                                      hiprandStatePhilox4_32_10_t* state) {
  skipahead_sequence(count, state);
}

QUALIFIERS void hiprand_mtgp32_set_params(hiprandStateMtgp32_t* state,
                                          mtgp32_kernel_params_t* parameters) {
  state->k = parameters;
}

#if HIPTHRU_KERNEL_LANGUAGE_
// Every thread of the block must call this, and each copies a share.
__device__ inline void hiprand_mtgp32_block_copy(hiprandStateMtgp32_t* from,
                                                 hiprandStateMtgp32_t* to) {
  const unsigned int threads = blockDim.x * blockDim.y * blockDim.z;
  const unsigned int thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  for (unsigned int i = thread; i < MTGP32_STATE_SIZE; i += threads) to->s[i] = from->s[i];
  if (thread == 0) {
    to->offset = from->offset;
    to->pIdx = from->pIdx;
    to->k = from->k;
  }
  __syncthreads();
}
#endif

#endif

#endif  // HIPTHRU_LIBRARIES_HIPRAND_HIPRAND_KERNEL_H_
