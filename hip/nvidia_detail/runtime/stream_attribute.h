// The attributes of streams, which launches and graph nodes share.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_ATTRIBUTE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_ATTRIBUTE_H_

#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/base/last_error.h>

#define hipAccessProperty cudaAccessProperty
typedef enum hipAccessProperty hipAccessProperty;
#define hipAccessPropertyNormal cudaAccessPropertyNormal
#define hipAccessPropertyStreaming cudaAccessPropertyStreaming
#define hipAccessPropertyPersisting cudaAccessPropertyPersisting

#define hipAccessPolicyWindow cudaAccessPolicyWindow
typedef struct hipAccessPolicyWindow hipAccessPolicyWindow;

#define hipSynchronizationPolicy cudaSynchronizationPolicy
typedef enum hipSynchronizationPolicy hipSynchronizationPolicy;
#define hipSyncPolicyAuto cudaSyncPolicyAuto
#define hipSyncPolicySpin cudaSyncPolicySpin
#define hipSyncPolicyYield cudaSyncPolicyYield
#define hipSyncPolicyBlockingSync cudaSyncPolicyBlockingSync

#define hipLaunchMemSyncDomain cudaLaunchMemSyncDomain
#define hipLaunchMemSyncDomainDefault cudaLaunchMemSyncDomainDefault
#define hipLaunchMemSyncDomainRemote cudaLaunchMemSyncDomainRemote
typedef cudaLaunchMemSyncDomainMap hipLaunchMemSyncDomainMap;

#define hipLaunchAttributeID cudaLaunchAttributeID
#define hipLaunchAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define hipLaunchAttributeCooperative cudaLaunchAttributeCooperative
#define hipLaunchAttributeSynchronizationPolicy cudaLaunchAttributeSynchronizationPolicy
#define hipLaunchAttributePriority cudaLaunchAttributePriority
#define hipLaunchAttributeMemSyncDomainMap cudaLaunchAttributeMemSyncDomainMap
#define hipLaunchAttributeMemSyncDomain cudaLaunchAttributeMemSyncDomain
#define hipLaunchAttributeValue cudaLaunchAttributeValue

#define hipStreamAttrID hipLaunchAttributeID
#define hipStreamAttrValue hipLaunchAttributeValue
#define hipStreamAttributeAccessPolicyWindow hipLaunchAttributeAccessPolicyWindow
#define hipStreamAttributeSynchronizationPolicy hipLaunchAttributeSynchronizationPolicy
#define hipStreamAttributeMemSyncDomainMap hipLaunchAttributeMemSyncDomainMap
#define hipStreamAttributeMemSyncDomain hipLaunchAttributeMemSyncDomain
#define hipStreamAttributePriority hipLaunchAttributePriority

static inline hipError_t hipStreamGetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                               hipStreamAttrValue* value) {
  HIPTHRU_REQUIRE_(value, hipErrorInvalidValue);
  return (hipError_t)cudaStreamGetAttribute(stream, attribute, value);
}

static inline hipError_t hipStreamSetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                               const hipStreamAttrValue* value) {
  HIPTHRU_REQUIRE_(value, hipErrorInvalidValue);
  return (hipError_t)cudaStreamSetAttribute(stream, attribute, value);
}

static inline hipError_t hipStreamCopyAttributes(hipStream_t dst, hipStream_t src) {
  return (hipError_t)cudaStreamCopyAttributes(dst, src);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_ATTRIBUTE_H_
