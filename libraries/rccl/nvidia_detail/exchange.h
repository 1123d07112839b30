// The collectives that are a group of sends and receives.
//
// NCCL has no ncclAllToAllv, and has had the other three only since 2.28.

#ifndef HIPTHRU_LIBRARIES_RCCL_NVIDIA_DETAIL_EXCHANGE_H_
#define HIPTHRU_LIBRARIES_RCCL_NVIDIA_DETAIL_EXCHANGE_H_

#include <nccl.h>
#include <rccl/nvidia_detail/data_types.h>
#include <stddef.h>

// What one rank sends, or what it receives.
struct hipthru_detail_blocks {
  const void* buffer;
  const size_t* counts;   // In elements, for each peer. Null means `count` for all, packed.
  const size_t* offsets;  // Goes with `counts`.
  size_t count;
  const int* only_peer;  // If set, there is a single block, and it is for this peer.
  const int* only_rank;  // If set, no other rank has any blocks.
};

// Gives the number of elements in the block for `peer`, and its offset.
static inline size_t hipthru_detail_peer_block(const struct hipthru_detail_blocks* blocks, int rank,
                                               int peer, size_t* offset) {
  *offset = 0;
  if (blocks->only_rank && *blocks->only_rank != rank) return 0;
  if (blocks->only_peer) return *blocks->only_peer == peer ? blocks->count : 0;
  *offset = blocks->counts ? blocks->offsets[peer] : blocks->count * (size_t)peer;
  return blocks->counts ? blocks->counts[peer] : blocks->count;
}

// A communicator that does not block may answer that it is still working.
static inline int hipthru_detail_nccl_failed(ncclResult_t result) {
  return result != ncclSuccess && result != ncclInProgress;
}

// `root` is only checked.
static inline ncclResult_t hipthru_detail_exchange(const struct hipthru_detail_blocks* out,
                                                   const struct hipthru_detail_blocks* in,
                                                   ncclDataType_t type, int root, ncclComm_t comm,
                                                   cudaStream_t stream) {
  const size_t element = hipthru_detail_nccl_type_size(type);
  int ranks = 0;
  int rank = 0;
  ncclResult_t result = ncclCommCount(comm, &ranks);
  if (result == ncclSuccess) result = ncclCommUserRank(comm, &rank);
  if (result != ncclSuccess) return result;
  if (element == 0 || root < 0 || root >= ranks) return ncclInvalidArgument;

  result = ncclGroupStart();
  if (result != ncclSuccess) return result;
  for (int peer = 0; peer < ranks; ++peer) {
    size_t offset;
    size_t count = hipthru_detail_peer_block(out, rank, peer, &offset);
    if (count != 0) {
      result =
          ncclSend((const char*)out->buffer + offset * element, count, type, peer, comm, stream);
      if (hipthru_detail_nccl_failed(result)) break;
    }
    count = hipthru_detail_peer_block(in, rank, peer, &offset);
    if (count != 0) {
      result = ncclRecv((char*)in->buffer + offset * element, count, type, peer, comm, stream);
      if (hipthru_detail_nccl_failed(result)) break;
    }
  }
  const ncclResult_t ended = ncclGroupEnd();  // Also after a failure, or later calls would join it.
  return hipthru_detail_nccl_failed(result) ? result : ended;
}

static inline ncclResult_t ncclAllToAllv(const void* send, const size_t send_counts[],
                                         const size_t send_offsets[], void* receive,
                                         const size_t receive_counts[],
                                         const size_t receive_offsets[], ncclDataType_t type,
                                         ncclComm_t comm, cudaStream_t stream) {
  if (!send_counts || !send_offsets || !receive_counts || !receive_offsets)
    return ncclInvalidArgument;
  const struct hipthru_detail_blocks out = {send, send_counts, send_offsets, 0, NULL, NULL};
  const struct hipthru_detail_blocks in = {receive, receive_counts, receive_offsets, 0, NULL, NULL};
  return hipthru_detail_exchange(&out, &in, type, 0, comm, stream);
}

static inline ncclResult_t hipthru_detail_all_to_all(const void* send, void* receive, size_t count,
                                                     ncclDataType_t type, ncclComm_t comm,
                                                     cudaStream_t stream) {
  const struct hipthru_detail_blocks out = {send, NULL, NULL, count, NULL, NULL};
  const struct hipthru_detail_blocks in = {receive, NULL, NULL, count, NULL, NULL};
  return hipthru_detail_exchange(&out, &in, type, 0, comm, stream);
}

static inline ncclResult_t hipthru_detail_gather(const void* send, void* receive, size_t count,
                                                 ncclDataType_t type, int root, ncclComm_t comm,
                                                 cudaStream_t stream) {
  const struct hipthru_detail_blocks out = {send, NULL, NULL, count, &root, NULL};
  const struct hipthru_detail_blocks in = {receive, NULL, NULL, count, NULL, &root};
  return hipthru_detail_exchange(&out, &in, type, root, comm, stream);
}

static inline ncclResult_t hipthru_detail_scatter(const void* send, void* receive, size_t count,
                                                  ncclDataType_t type, int root, ncclComm_t comm,
                                                  cudaStream_t stream) {
  const struct hipthru_detail_blocks out = {send, NULL, NULL, count, NULL, &root};
  const struct hipthru_detail_blocks in = {receive, NULL, NULL, count, &root, NULL};
  return hipthru_detail_exchange(&out, &in, type, root, comm, stream);
}

#endif  // HIPTHRU_LIBRARIES_RCCL_NVIDIA_DETAIL_EXCHANGE_H_
