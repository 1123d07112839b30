// How many blocks of a kernel fit on a multiprocessor, and which block size fills it best.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_OCCUPANCY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_OCCUPANCY_H_

#include <hip/nvidia_detail/runtime/function.h>

#define hipOccupancyDefault 0x00
#define hipOccupancyDisableCachingOverride 0x01

static inline hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, hipFunction_t function, int block_size, size_t shared_bytes, unsigned int flags) {
  return HIPTHRU_DRIVER_(cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, 7000, blocks,
                         function, block_size, shared_bytes, flags);
}

static inline hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks,
                                                                            hipFunction_t function,
                                                                            int block_size,
                                                                            size_t shared_bytes) {
  return hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      blocks, function, block_size, shared_bytes, hipOccupancyDefault);
}

static inline hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
    int* grid_size, int* block_size, hipFunction_t function, size_t shared_bytes,
    int block_size_limit, unsigned int flags) {
  return HIPTHRU_DRIVER_(cuOccupancyMaxPotentialBlockSizeWithFlags, 7000, grid_size, block_size,
                         function, NULL, shared_bytes, block_size_limit, flags);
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
  return (hipError_t)cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, block_size,
                                                                   shared_bytes);
}

static inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, const void* kernel, int block_size, size_t shared_bytes,
    unsigned int flags HIPTHRU_DEFAULT_(hipOccupancyDefault)) {
  return (hipError_t)cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      blocks, kernel, block_size, shared_bytes, flags);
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
  return HIPTHRU_DRIVER_(cuOccupancyMaxPotentialBlockSizeWithFlags, 7000, grid_size, block_size,
                         function, callback, 0, block_size_limit, flags);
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
