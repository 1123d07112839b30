// The vectors or matrices that a call takes for one operand: one, several at a stride, or an array
// of pointers on the device.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BATCH_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BATCH_H_

#include <hipblas-common/nvidia_detail/elements.h>
#include <hipblas-common/nvidia_detail/work.h>

typedef struct {
  void* data;
  int64_t stride;  // In elements.
  int type;
  int is_array;
  void** fetched;  // The array's copy on the host.
} hipthru_detail_batch;

static inline hipthru_detail_batch hipthru_detail_strided(const void* data, int type,
                                                          int64_t stride) {
  const hipthru_detail_batch batch = {(void*)data, stride, type, 0, NULL};
  return batch;
}

static inline hipthru_detail_batch hipthru_detail_single(const void* data, int type) {
  return hipthru_detail_strided(data, type, 0);
}

static inline hipthru_detail_batch hipthru_detail_array(const void* pointers, int type) {
  const hipthru_detail_batch batch = {(void*)pointers, 0, type, 1, NULL};
  return batch;
}

// Null stays null, since it stands for an operand that is not used.
static inline void* hipthru_detail_offset(const void* data, int type, int64_t elements) {
  return data ? (char*)data + elements * hipthru_detail_element_size(type) : NULL;
}

// An array must have been fetched.
static inline void* hipthru_detail_item(const hipthru_detail_batch* batch, int64_t item) {
  return batch->fetched ? batch->fetched[item]
                        : hipthru_detail_offset(batch->data, batch->type, item * batch->stride);
}

// The most arrays that one routine takes.
#define HIPTHRU_MOST_ARRAYS_ 5

// Copies an array of pointers to the host, which waits for the stream. `place` is different for
// each array of a call.
static inline void hipthru_detail_fetch(hipthru_detail_work* work, hipthru_detail_batch* batch,
                                        int64_t count, int place) {
  if (!batch->is_array || !batch->data) return;
  const size_t bytes = (size_t)count * sizeof(void*);
  void** all = (void**)hipthru_detail_borrow_host(work, HIPTHRU_MOST_ARRAYS_ * bytes);
  if (!all) return;
  batch->fetched = all + place * count;
  hipthru_detail_transfer(work, batch->fetched, batch->data, bytes);
}

// Room for `count` matrices of `elements` each.
static inline hipthru_detail_batch hipthru_detail_borrow_batch(hipthru_detail_work* work, int type,
                                                               int64_t elements, int64_t count) {
  const size_t bytes = (size_t)(elements * count * hipthru_detail_element_size(type));
  return hipthru_detail_strided(hipthru_detail_borrow(work, bytes), type, elements);
}

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BATCH_H_
