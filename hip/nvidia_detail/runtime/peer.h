// Access and copies between devices.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PEER_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PEER_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/memory/memory_types.h>

#define hipDeviceP2PAttr cudaDeviceP2PAttr
typedef enum hipDeviceP2PAttr hipDeviceP2PAttr;
#define hipDevP2PAttrPerformanceRank cudaDevP2PAttrPerformanceRank
#define hipDevP2PAttrAccessSupported cudaDevP2PAttrAccessSupported
#define hipDevP2PAttrNativeAtomicSupported cudaDevP2PAttrNativeAtomicSupported
#define hipDevP2PAttrHipArrayAccessSupported cudaDevP2PAttrCudaArrayAccessSupported

static inline hipError_t hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attribute,
                                                  int source, int destination) {
  return (hipError_t)cudaDeviceGetP2PAttribute(value, attribute, source, destination);
}

// Unsupported: it answers with HSA's kinds of link, which CUDA does not report.
static inline hipError_t hipExtGetLinkTypeAndHopCount(int device, int peer, uint32_t* link_type,
                                                      uint32_t* hop_count) {
  (void)device, (void)peer, (void)link_type, (void)hop_count;
  return hipthru_detail_fail(hipErrorNotSupported);
}

static inline hipError_t hipDeviceCanAccessPeer(int* can_access, int device, int peer) {
  HIPTHRU_REQUIRE_(can_access, hipErrorInvalidValue);
  return (hipError_t)cudaDeviceCanAccessPeer(can_access, device, peer);
}

static inline hipError_t hipDeviceEnablePeerAccess(int peer, unsigned int flags) {
  return (hipError_t)cudaDeviceEnablePeerAccess(peer, flags);
}

static inline hipError_t hipDeviceDisablePeerAccess(int peer) {
  return hipthru_detail_released(cudaDeviceDisablePeerAccess(peer));
}

static inline hipError_t hipCtxEnablePeerAccess(hipCtx_t peer, unsigned int flags) {
  return HIPTHRU_DRIVER_(cuCtxEnablePeerAccess, 4000, peer, flags);
}

static inline hipError_t hipCtxDisablePeerAccess(hipCtx_t peer) {
  return hipthru_detail_released(HIPTHRU_DRIVER_(cuCtxDisablePeerAccess, 4000, peer));
}

static inline hipError_t hipMemcpyPeer(void* dst, int dst_device, const void* src, int src_device,
                                       size_t bytes) {
  return (hipError_t)cudaMemcpyPeer(dst, dst_device, src, src_device, bytes);
}

static inline hipError_t hipMemcpyPeerAsync(void* dst, int dst_device, const void* src,
                                            int src_device, size_t bytes,
                                            hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemcpyPeerAsync(dst, dst_device, src, src_device, bytes, stream);
}

static inline hipError_t hipMemcpy3DPeer(const hipMemcpy3DPeerParms* copy) {
  return (hipError_t)cudaMemcpy3DPeer(copy);
}

static inline hipError_t hipMemcpy3DPeerAsync(const hipMemcpy3DPeerParms* copy,
                                              hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemcpy3DPeerAsync(copy, stream);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PEER_H_
