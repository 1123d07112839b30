// How many blocks of a kernel fit on a multiprocessor, and which block size fills it best.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_OCCUPANCY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_OCCUPANCY_H_

#include <hip/nvidia_detail/runtime/function.h>
#include <hip/nvidia_detail/runtime/shared_memory.h>

#if HIPTHRU_ROCM_PREFIX_
#include <hip/nvidia_detail/runtime/gfx_target.h>
#endif

#define hipOccupancyDefault 0x00
#define hipOccupancyDisableCachingOverride 0x01

// The body of a function whose `call` sets `*answer`. That is zero for a kernel that lacks only the
// opt-in to shared memory that its launch would get, and then it gets it here.
#define HIPTHRU_OCCUPANCY_WITH_OPT_IN_(answer, kernel, bytes, call)                               \
  for (int hipthru_retried = 0;; hipthru_retried = 1) {                                           \
    HIPTHRU_TRY_(call);                                                                           \
    if (hipthru_retried || (bytes) == 0 || (bytes) > HIPTHRU_AMD_SHARED_BYTES_ || *(answer) != 0) \
      return hipSuccess;                                                                          \
    hipthru_detail_allow_shared_memory(kernel);                                                   \
  }

static inline hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, hipFunction_t function, int block_size, size_t shared_bytes, unsigned int flags) {
  HIPTHRU_OCCUPANCY_WITH_OPT_IN_(
      blocks, function, shared_bytes,
      HIPTHRU_DRIVER_(cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, 7000, blocks, function,
                      block_size, shared_bytes, flags))
}

static inline hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks,
                                                                            hipFunction_t function,
                                                                            int block_size,
                                                                            size_t shared_bytes) {
  return hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      blocks, function, block_size, shared_bytes, hipOccupancyDefault);
}

#if HIPTHRU_ROCM_PREFIX_

// CUDA's best size is whole warps. If it is not whole wavefronts, this finds the best that is: the
// largest of those that fill a multiprocessor most.
static inline hipError_t hipthru_detail_whole_wavefronts(int* grid_size, int* block_size,
                                                         hipFunction_t function,
                                                         CUoccupancyB2DSize bytes_for, size_t bytes,
                                                         int limit, unsigned int flags) {
  struct hipthru_detail_gfx_target target;
  HIPTHRU_TRY_(hipthru_detail_find_gfx_target(&target));
  if (*block_size % target.lanes == 0 || *block_size < target.lanes) return hipSuccess;
  int device = 0;
  int multiprocessors = 0;
  HIPTHRU_TRY_(cudaGetDevice(&device));
  HIPTHRU_TRY_(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device));
  int most = hipthru_detail_kernel_attribute(function, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  if (limit > 0 && limit < most) most = limit;
  int best_threads = 1;
  for (int size = target.lanes; size <= most; size += target.lanes) {
    int blocks = 0;
    HIPTHRU_TRY_(hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        &blocks, function, size, bytes_for ? bytes_for(size) : bytes, flags));
    if (blocks * size < best_threads) continue;
    best_threads = blocks * size;
    *block_size = size;
    *grid_size = blocks * multiprocessors;
  }
  return hipSuccess;
}

#endif  // HIPTHRU_ROCM_PREFIX_

// `bytes_for` gives the shared memory for a block size. If it is null, every size takes `bytes`.
static inline hipError_t hipthru_detail_best_block_size(int* grid_size, int* block_size,
                                                        hipFunction_t function,
                                                        CUoccupancyB2DSize bytes_for, size_t bytes,
                                                        int limit, unsigned int flags) {
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuOccupancyMaxPotentialBlockSizeWithFlags, 7000, grid_size,
                               block_size, function, bytes_for, bytes, limit, flags));
#if HIPTHRU_ROCM_PREFIX_
  HIPTHRU_TRY_(hipthru_detail_whole_wavefronts(grid_size, block_size, function, bytes_for, bytes,
                                               limit, flags));
#endif
  return hipSuccess;
}

static inline hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
    int* grid_size, int* block_size, hipFunction_t function, size_t shared_bytes,
    int block_size_limit, unsigned int flags) {
  HIPTHRU_OCCUPANCY_WITH_OPT_IN_(
      block_size, function, shared_bytes,
      hipthru_detail_best_block_size(grid_size, block_size, function, NULL, shared_bytes,
                                     block_size_limit, flags))
}

static inline hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size,
                                                                 hipFunction_t function,
                                                                 size_t shared_bytes,
                                                                 int block_size_limit) {
  return hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
      grid_size, block_size, function, shared_bytes, block_size_limit, hipOccupancyDefault);
}

static inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks,
                                                                      const void* kernel,
                                                                      int block_size,
                                                                      size_t shared_bytes) {
  HIPTHRU_OCCUPANCY_WITH_OPT_IN_(
      blocks, kernel, shared_bytes,
      cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, block_size, shared_bytes))
}

static inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, const void* kernel, int block_size, size_t shared_bytes,
    unsigned int flags HIPTHRU_DEFAULT_(hipOccupancyDefault)) {
  HIPTHRU_OCCUPANCY_WITH_OPT_IN_(blocks, kernel, shared_bytes,
                                 cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
                                     blocks, kernel, block_size, shared_bytes, flags))
}

static inline hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t* shared_bytes,
                                                                  const void* kernel, int blocks,
                                                                  int block_size) {
  HIPTHRU_REQUIRE_(shared_bytes && blocks > 0 && block_size > 0, hipErrorInvalidValue);
  return (hipError_t)cudaOccupancyAvailableDynamicSMemPerBlock(shared_bytes, kernel, blocks,
                                                               block_size);
}

// CUDA's runtime has the rest only as templates for nvcc, so they are built on the driver's.
static inline hipError_t hipOccupancyMaxPotentialBlockSizeWithFlags(
    int* grid_size, int* block_size, const void* kernel, size_t shared_bytes HIPTHRU_DEFAULT_(0),
    int block_size_limit HIPTHRU_DEFAULT_(0),
    unsigned int flags HIPTHRU_DEFAULT_(hipOccupancyDefault)) {
  HIPTHRU_REQUIRE_(grid_size && block_size && kernel, hipErrorInvalidValue);
  hipFunction_t function = NULL;
  HIPTHRU_TRY_(hipGetFuncBySymbol(&function, kernel));
  return hipModuleOccupancyMaxPotentialBlockSizeWithFlags(grid_size, block_size, function,
                                                          shared_bytes, block_size_limit, flags);
}

static inline hipError_t hipOccupancyMaxPotentialBlockSize(
    int* grid_size, int* block_size, const void* kernel, size_t shared_bytes HIPTHRU_DEFAULT_(0),
    int block_size_limit HIPTHRU_DEFAULT_(0)) {
  return hipOccupancyMaxPotentialBlockSizeWithFlags(grid_size, block_size, kernel, shared_bytes,
                                                    block_size_limit, hipOccupancyDefault);
}

#ifdef __cplusplus

template <typename KernelType>
static inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks,
                                                                      KernelType kernel,
                                                                      int block_size,
                                                                      size_t shared_bytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, block_size,
                                                      shared_bytes);
}

template <typename KernelType>
static inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, KernelType kernel, int block_size, size_t shared_bytes,
    unsigned int flags = hipOccupancyDefault) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void*)kernel,
                                                               block_size, shared_bytes, flags);
}

template <typename KernelType>
static inline hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t* shared_bytes,
                                                                  KernelType kernel, int blocks,
                                                                  int block_size) {
  return hipOccupancyAvailableDynamicSMemPerBlock(shared_bytes, (const void*)kernel, blocks,
                                                  block_size);
}

template <typename KernelType>
static inline hipError_t hipOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size,
                                                           KernelType kernel,
                                                           size_t shared_bytes = 0,
                                                           int block_size_limit = 0) {
  return hipOccupancyMaxPotentialBlockSize(grid_size, block_size, (const void*)kernel, shared_bytes,
                                           block_size_limit);
}

template <typename KernelType>
static inline hipError_t hipOccupancyMaxPotentialBlockSizeWithFlags(
    int* grid_size, int* block_size, KernelType kernel, size_t shared_bytes = 0,
    int block_size_limit = 0, unsigned int flags = hipOccupancyDefault) {
  return hipOccupancyMaxPotentialBlockSizeWithFlags(grid_size, block_size, (const void*)kernel,
                                                    shared_bytes, block_size_limit, flags);
}

template <typename SharedBytesFor, typename KernelType>
static inline hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
    int* grid_size, int* block_size, KernelType kernel, SharedBytesFor shared_bytes_for,
    int block_size_limit = 0, unsigned int flags = hipOccupancyDefault) {
  const void* const address = (const void*)kernel;
  HIPTHRU_REQUIRE_(grid_size && block_size && address, hipErrorInvalidValue);
  hipFunction_t function = nullptr;
  HIPTHRU_TRY_(hipGetFuncBySymbol(&function, address));
  // The driver's callback has no argument for state, but it runs on this thread.
  static thread_local SharedBytesFor* current;
  current = &shared_bytes_for;
  const CUoccupancyB2DSize callback = [](int size) -> size_t { return (*current)(size); };
  return hipthru_detail_best_block_size(grid_size, block_size, function, callback, 0,
                                        block_size_limit, flags);
}

template <typename SharedBytesFor, typename KernelType>
static inline hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMem(
    int* grid_size, int* block_size, KernelType kernel, SharedBytesFor shared_bytes_for,
    int block_size_limit = 0) {
  return hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(grid_size, block_size, kernel,
                                                                shared_bytes_for, block_size_limit);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_OCCUPANCY_H_
