// Attaches state of ours to a handle or a descriptor that is NVIDIA's own, and has no room for any.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_ATTACHMENT_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_ATTACHMENT_H_

#include <hip/nvidia_detail/base/config.h>
#include <pthread.h>
#include <stdlib.h>

// The first member of each struct that is attached.
struct hipthru_detail_attachment {
  struct hipthru_detail_attachment* next;
  uintptr_t owner;
};

// Define one for each kind of owner, as `HIPTHRU_SINGLE_ struct ... name =
// HIPTHRU_NO_ATTACHMENTS_`.
struct hipthru_detail_attachments {
  pthread_mutex_t mutex;
  struct hipthru_detail_attachment* buckets[61];
};

#define HIPTHRU_NO_ATTACHMENTS_         \
  {                                     \
    PTHREAD_MUTEX_INITIALIZER, { NULL } \
  }

// The link that points to the owner's attachment, or else the null one that ends its bucket.
static inline struct hipthru_detail_attachment** hipthru_detail_attachment_link(
    struct hipthru_detail_attachments* table, uintptr_t owner) {
  struct hipthru_detail_attachment** link =
      &table->buckets[owner % (sizeof table->buckets / sizeof(void*))];
  while (*link && (*link)->owner != owner) link = &(*link)->next;
  return link;
}

// The owner's attachment. If it has none and `size` is not 0, it gets that many bytes of zeros.
static inline void* hipthru_detail_attached(struct hipthru_detail_attachments* table,
                                            uintptr_t owner, size_t size) {
  pthread_mutex_lock(&table->mutex);
  struct hipthru_detail_attachment** link = hipthru_detail_attachment_link(table, owner);
  if (!*link && size != 0) {
    *link = (struct hipthru_detail_attachment*)calloc(1, size);
    if (*link) (*link)->owner = owner;
  }
  void* found = *link;
  pthread_mutex_unlock(&table->mutex);
  return found;
}

// Takes away the owner's attachment, if it has one, for the caller to free.
static inline void* hipthru_detail_detach(struct hipthru_detail_attachments* table,
                                          uintptr_t owner) {
  pthread_mutex_lock(&table->mutex);
  struct hipthru_detail_attachment** link = hipthru_detail_attachment_link(table, owner);
  struct hipthru_detail_attachment* found = *link;
  if (found) *link = found->next;
  pthread_mutex_unlock(&table->mutex);
  return found;
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_ATTACHMENT_H_
