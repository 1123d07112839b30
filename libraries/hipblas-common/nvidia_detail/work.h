// One call of a dense library that needs more than NVIDIA's routine, and what its handle keeps.
//
// A call's first, second and later loans each get the same block every time, so a repeated call
// allocates nothing.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_WORK_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_WORK_H_

#include <hipthru_detail/attachment.h>
#include <hipthru_detail/stream_scratch.h>

// Attached to a handle of cuBLAS, cuBLASLt or cuSOLVER, once it needs any of this.
typedef struct {
  struct hipthru_detail_attachment attachment;
  struct hipthru_detail_block* blocks;
  pthread_mutex_t blocks_mutex;  // Threads share a cuBLASLt handle, each with its own stream.
  void* host_memory;
  size_t host_bytes;
  int is_size_query;  // rocBLAS is being asked for a workspace's size, and computes nothing.
  void* solver;       // rocSOLVER's own state.
  void (*destroy_solver)(void* solver);
} hipthru_detail_dense_state;

HIPTHRU_SINGLE_ struct hipthru_detail_attachments hipthru_detail_dense_states =
    HIPTHRU_NO_ATTACHMENTS_;

// How many handles are in a size query. While none is, no call need look its own up.
HIPTHRU_SINGLE_ int hipthru_detail_dense_size_queries;

// Null if memory is short.
static inline hipthru_detail_dense_state* hipthru_detail_state_of(const void* handle) {
  return (hipthru_detail_dense_state*)hipthru_detail_attached(
      &hipthru_detail_dense_states, (uintptr_t)handle, sizeof(hipthru_detail_dense_state));
}

static inline int hipthru_detail_in_size_query(const void* handle) {
  if (__atomic_load_n(&hipthru_detail_dense_size_queries, __ATOMIC_RELAXED) == 0) return 0;
  const hipthru_detail_dense_state* state = hipthru_detail_state_of(handle);
  return state && state->is_size_query;
}

// For whatever destroys a handle.
static inline void hipthru_detail_forget_handle(const void* handle) {
  hipthru_detail_dense_state* state = (hipthru_detail_dense_state*)hipthru_detail_detach(
      &hipthru_detail_dense_states, (uintptr_t)handle);
  if (!state) return;
  __atomic_fetch_sub(&hipthru_detail_dense_size_queries, state->is_size_query, __ATOMIC_RELAXED);
  if (state->solver) state->destroy_solver(state->solver);
  hipthru_detail_free_blocks(&state->blocks);
  free(state->host_memory);
  free(state);
}

// Once `error` is set, the functions that take this do nothing.
typedef struct {
  const void* handle;
  cudaStream_t stream;
  cudaError_t error;
  int loans;  // Putting back an earlier value ends the loans made since.
} hipthru_detail_work;

static inline hipthru_detail_work hipthru_detail_start_work(const void* handle,
                                                            cudaStream_t stream) {
  const hipthru_detail_work work = {handle, hipthru_detail_library_stream(stream), cudaSuccess, 0};
  return work;
}

// Device memory for what the call queues on its stream, or null.
static inline void* hipthru_detail_borrow(hipthru_detail_work* work, size_t bytes) {
  if (work->error != cudaSuccess) return NULL;
  hipthru_detail_dense_state* state = hipthru_detail_state_of(work->handle);
  void* memory = NULL;
  if (state) {
    pthread_mutex_lock(&state->blocks_mutex);
    memory = hipthru_detail_stream_block(&state->blocks, work->stream, work->loans++, bytes);
    pthread_mutex_unlock(&state->blocks_mutex);
  }
  if (!memory) work->error = cudaErrorMemoryAllocation;
  return memory;
}

// The handle's one block of host memory, or null.
static inline void* hipthru_detail_borrow_host(hipthru_detail_work* work, size_t bytes) {
  if (work->error != cudaSuccess) return NULL;
  hipthru_detail_dense_state* state = hipthru_detail_state_of(work->handle);
  if (state && (!state->host_memory || state->host_bytes < bytes)) {
    free(state->host_memory);
    state->host_memory = malloc(bytes + 1);
    state->host_bytes = bytes;
  }
  if (state && state->host_memory) return state->host_memory;
  work->error = cudaErrorMemoryAllocation;
  return NULL;
}

// Copies to or from the host, and waits. A stream that is being captured cannot, and is refused.
static inline void hipthru_detail_transfer(hipthru_detail_work* work, void* to, const void* from,
                                           size_t bytes) {
  enum cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  if (work->error == cudaSuccess) work->error = cudaStreamIsCapturing(work->stream, &capture);
  if (work->error != cudaSuccess || bytes == 0) return;
  work->error = capture == cudaStreamCaptureStatusNone
                    ? cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, work->stream)
                    : cudaErrorNotSupported;
  if (work->error == cudaSuccess) work->error = cudaStreamSynchronize(work->stream);
}

static inline void hipthru_detail_clear(hipthru_detail_work* work, void* memory, size_t bytes) {
  if (work->error != cudaSuccess || !memory || bytes == 0) return;
  work->error = cudaMemsetAsync(memory, 0, bytes, work->stream);
}

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_WORK_H_
