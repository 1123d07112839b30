// What a library's handle keeps between calls: scratch memory, and objects attached to it.
//
// The handles are NVIDIA's own, so this lives in one list beside them. Whatever destroys a handle
// calls hipthru_detail_forget_handle.
//
//   hipthru_detail_work work = hipthru_detail_start_work(handle, stream);
//   void* buffer = hipthru_detail_borrow(&work, bytes);
//   if (buffer) ...queue work on the stream...
//   return hipthru_detail_finish_work(&work);
//
// A call's first, second and later loans each get the same block every time, so a repeated call
// allocates nothing.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_HANDLE_MEMORY_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_HANDLE_MEMORY_H_

#include <hip/nvidia_detail/base/config.h>
#include <stdlib.h>

enum {
  hipthru_detail_device_scratch,
  hipthru_detail_host_scratch,
  hipthru_detail_graph_scratch,  // Belongs to the graph that is being captured, and is not kept.
  hipthru_detail_attached_solver,
  hipthru_detail_attached_size_query
};

typedef struct hipthru_detail_kept {
  struct hipthru_detail_kept* next;
  struct hipthru_detail_kept* earlier_loan;
  const void* handle;
  int kind;
  int lent;
  void* memory;
  size_t bytes;
  cudaEvent_t last_use;  // Orders the next loan after it, since the stream may have changed.
  void (*destroy)(void* memory);
} hipthru_detail_kept;

HIPTHRU_SINGLE_ hipthru_detail_kept* hipthru_detail_all_kept;
HIPTHRU_SINGLE_ char hipthru_detail_kept_lock;

// One call of a library. Once `error` is set, the functions that take this do nothing.
typedef struct {
  const void* handle;
  cudaStream_t stream;
  cudaError_t error;
  hipthru_detail_kept* last_loan;
} hipthru_detail_work;

static inline hipthru_detail_work hipthru_detail_start_work(const void* handle,
                                                            cudaStream_t stream) {
  // To the libraries null is the legacy stream, even in a file built with per-thread ones.
  const hipthru_detail_work work = {handle, stream ? stream : cudaStreamLegacy, cudaSuccess, NULL};
  return work;
}

static inline int hipthru_detail_is_capturing(const hipthru_detail_work* work) {
  enum cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  return cudaStreamIsCapturing(work->stream, &capture) == cudaSuccess &&
         capture != cudaStreamCaptureStatusNone;
}

// Locks the list, and gives the link to the handle's first entry of that kind that is not lent, or
// else the last link. A negative `kind` is any.
static inline hipthru_detail_kept** hipthru_detail_lock_and_find(const void* handle, int kind) {
  hipthru_detail_kept** link = &hipthru_detail_all_kept;
  while (__atomic_test_and_set(&hipthru_detail_kept_lock, __ATOMIC_ACQUIRE)) {
  }
  while (*link &&
         ((*link)->handle != handle || (*link)->lent || (kind >= 0 && (*link)->kind != kind))) {
    link = &(*link)->next;
  }
  return link;
}

static inline void hipthru_detail_unlock_kept(void) {
  __atomic_clear(&hipthru_detail_kept_lock, __ATOMIC_RELEASE);
}

// Lends the handle's entry of that kind to the call. It is empty if new, and null on failure.
static inline hipthru_detail_kept* hipthru_detail_take(hipthru_detail_work* work, int kind) {
  if (work->error != cudaSuccess) return NULL;
  hipthru_detail_kept** link = hipthru_detail_lock_and_find(work->handle, kind);
  if (!*link) *link = (hipthru_detail_kept*)calloc(1, sizeof **link);
  hipthru_detail_kept* kept = *link;
  if (kept) {
    kept->handle = work->handle;
    kept->kind = kind;
    kept->lent = 1;
    kept->earlier_loan = work->last_loan;
    work->last_loan = kept;
  } else {
    work->error = cudaErrorMemoryAllocation;
  }
  hipthru_detail_unlock_kept();
  return kept;
}

// Device memory for work on the call's stream, or null.
static inline void* hipthru_detail_borrow(hipthru_detail_work* work, size_t bytes) {
  hipthru_detail_kept* kept =
      hipthru_detail_take(work, hipthru_detail_is_capturing(work) ? hipthru_detail_graph_scratch
                                                                  : hipthru_detail_device_scratch);
  if (!kept) return NULL;
  if (kept->kind == hipthru_detail_device_scratch) {
    work->error = kept->last_use
                      ? cudaStreamWaitEvent(work->stream, kept->last_use, 0)
                      : cudaEventCreateWithFlags(&kept->last_use, cudaEventDisableTiming);
  }
  if (work->error == cudaSuccess && kept->memory && kept->bytes < bytes) {
    work->error = cudaFreeAsync(kept->memory, work->stream);
    kept->memory = NULL;
  }
  if (work->error == cudaSuccess && !kept->memory) {
    kept->bytes = bytes > 0 ? bytes : 1;
    work->error = cudaMallocAsync(&kept->memory, kept->bytes, work->stream);
    if (work->error != cudaSuccess) kept->memory = NULL;
  }
  return work->error == cudaSuccess ? kept->memory : NULL;
}

// Pageable host memory, or null.
static inline void* hipthru_detail_borrow_host(hipthru_detail_work* work, size_t bytes) {
  hipthru_detail_kept* kept = hipthru_detail_take(work, hipthru_detail_host_scratch);
  if (!kept) return NULL;
  if (!kept->memory || kept->bytes < bytes) {
    free(kept->memory);
    kept->bytes = bytes > 0 ? bytes : 1;
    kept->memory = malloc(kept->bytes);
    kept->destroy = free;
    if (!kept->memory) work->error = cudaErrorMemoryAllocation;
  }
  return kept->memory;
}

// Ends the loans made since `mark`, an earlier value of `work->last_loan`.
static inline void hipthru_detail_give_back(hipthru_detail_work* work, hipthru_detail_kept* mark) {
  while (work->last_loan != mark) {
    hipthru_detail_kept* kept = work->last_loan;
    cudaError_t error =
        kept->last_use ? cudaEventRecord(kept->last_use, work->stream) : cudaSuccess;
    if (kept->kind == hipthru_detail_graph_scratch && kept->memory) {
      error = cudaFreeAsync(kept->memory, work->stream);
      kept->memory = NULL;
    }
    if (work->error == cudaSuccess) work->error = error;
    work->last_loan = kept->earlier_loan;
    hipthru_detail_lock_and_find(work->handle, -1);
    kept->lent = 0;
    hipthru_detail_unlock_kept();
  }
}

static inline cudaError_t hipthru_detail_finish_work(hipthru_detail_work* work) {
  hipthru_detail_give_back(work, NULL);
  return work->error;
}

// Copies to the host and waits. A stream that is being captured cannot do that, and is refused.
static inline void hipthru_detail_read(hipthru_detail_work* work, void* to, const void* from,
                                       size_t bytes) {
  if (work->error != cudaSuccess) return;
  work->error = hipthru_detail_is_capturing(work)
                    ? cudaErrorNotSupported
                    : cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, work->stream);
  if (work->error == cudaSuccess) work->error = cudaStreamSynchronize(work->stream);
}

// Frees the handle's entries of one kind, once the GPU has finished with them.
static inline void hipthru_detail_forget(const void* handle, int kind) {
  for (;;) {
    hipthru_detail_kept** link = hipthru_detail_lock_and_find(handle, kind);
    hipthru_detail_kept* kept = *link;
    if (kept) *link = kept->next;
    hipthru_detail_unlock_kept();
    if (!kept) return;
    if (kept->last_use) {
      cudaEventSynchronize(kept->last_use);
      cudaEventDestroy(kept->last_use);
      cudaFree(kept->memory);
    }
    if (kept->destroy) kept->destroy(kept->memory);
    free(kept);
  }
}

static inline void hipthru_detail_forget_handle(const void* handle) {
  hipthru_detail_forget(handle, -1);
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_HANDLE_MEMORY_H_
