// Device memory that an emulated routine keeps between calls, so that a repeated call allocates
// nothing. The owner, such as a handle, holds a list of blocks, which starts as NULL.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_STREAM_SCRATCH_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_STREAM_SCRATCH_H_

#include <errno.h>
#include <hip/nvidia_detail/base/config.h>
#include <stdlib.h>

struct hipthru_detail_block {
  struct hipthru_detail_block* next;
  const void* user;  // What tells streams apart, or NULL for a block that all of them use.
  int slot;          // Tells apart the blocks that one call needs. It is -1 once retired.
  int captured;      // A graph may hold the address, so the block lasts as long as its owner.
  size_t size;
  void* data;
};

// NVIDIA's libraries take 0 for the legacy stream, even where the calling file takes it for the
// per-thread one.
static inline cudaStream_t hipthru_detail_library_stream(cudaStream_t stream) {
  return stream ? stream : cudaStreamLegacy;
}

HIPTHRU_COLD_ static cudaError_t hipthru_detail_replace_block_data(
    struct hipthru_detail_block* block, size_t size) {
  enum cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  cudaThreadExchangeStreamCaptureMode(&mode);
  if (block->data) cudaFree(block->data);  // This waits for the kernels that use it.
  const cudaError_t error = cudaMalloc(&block->data, size);
  cudaThreadExchangeStreamCaptureMode(&mode);
  block->size = error == cudaSuccess ? size : 0;
  if (error != cudaSuccess) {
    block->data = NULL;
    cudaGetLastError();  // The caller reports it in its own way.
  }
  return error;
}

static inline void* hipthru_detail_find_block(struct hipthru_detail_block** list, const void* user,
                                              int slot, size_t size, int capturing) {
  struct hipthru_detail_block* block = *list;
  while (block && (block->user != user || block->slot != slot)) block = block->next;
  if (size == 0) size = 1;
  if (block && block->size < size && (block->captured || capturing)) {
    block->slot = -1;
    block = NULL;
  }
  if (!block) {
    block = (struct hipthru_detail_block*)calloc(1, sizeof *block);
    if (!block) return NULL;
    block->next = *list;
    block->user = user;
    block->slot = slot;
    *list = block;
  }
  block->captured |= capturing;
  if (block->size < size) hipthru_detail_replace_block_data(block, size);
  return block->data;
}

// At least `size` bytes that keep their contents until they must grow, or NULL if memory is short.
static inline void* hipthru_detail_kept_block(struct hipthru_detail_block** list, int slot,
                                              size_t size) {
  return hipthru_detail_find_block(list, NULL, slot, size, 0);
}

// At least `size` bytes for work on `stream`, or NULL if memory is short. Each stream has its own,
// so work that is still running on another is safe. This may be called during stream capture.
static inline void* hipthru_detail_stream_block(struct hipthru_detail_block** list,
                                                cudaStream_t stream, int slot, size_t size) {
  enum cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  stream = hipthru_detail_library_stream(stream);
  if (stream != cudaStreamLegacy) cudaStreamIsCapturing(stream, &capture);
  // Each thread has an errno of its own, as it has a per-thread stream.
  const void* user = stream == cudaStreamPerThread ? (const void*)&errno : (const void*)stream;
  return hipthru_detail_find_block(list, user, slot, size, capture != cudaStreamCaptureStatusNone);
}

static inline void hipthru_detail_free_blocks(struct hipthru_detail_block** list) {
  while (*list) {
    struct hipthru_detail_block* block = *list;
    *list = block->next;
    if (block->data) cudaFree(block->data);
    free(block);
  }
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_STREAM_SCRATCH_H_
