// hipDeviceGetAttribute.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_ATTRIBUTE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_ATTRIBUTE_H_

#include <hip/nvidia_detail/runtime/device_attribute_types.h>
#include <hip/nvidia_detail/runtime/device_properties.h>
#include <limits.h>

// The attributes that CUDA lacks, or is slow to give, though they never change. Those that describe
// AMD's hardware alone, or that no int can hold, are refused.
static inline hipError_t hipthru_detail_attribute_from_properties(
    int* value, hipDeviceAttribute_t attribute, const hipDeviceProp_t* properties) {
  switch ((int)attribute) {
#if HIPTHRU_ROCM_PREFIX_
    case hipDeviceAttributeWarpSize: *value = properties->warpSize; break;
    case hipDeviceAttributeComputeCapabilityMajor: *value = properties->major; break;
    case hipDeviceAttributeComputeCapabilityMinor: *value = properties->minor; break;
    case hipDeviceAttributeMaxSharedMemoryPerBlock:
      *value = (int)properties->sharedMemPerBlock;
      break;
#endif
    case hipDeviceAttributeClockRate:
    case hipDeviceAttributeClockInstructionRate: *value = properties->clockRate; break;
    case hipDeviceAttributeMemoryClockRate: *value = properties->memoryClockRate; break;
    case hipDeviceAttributeSingleToDoublePrecisionPerfRatio:
      *value = properties->singleToDoublePrecisionPerfRatio;
      break;
    case hipDeviceAttributeTotalGlobalMem:
      *value = properties->totalGlobalMem < INT_MAX ? (int)properties->totalGlobalMem : INT_MAX;
      break;
    case hipDeviceAttributeLuidDeviceNodeMask: *value = (int)properties->luidDeviceNodeMask; break;
    // In kHz: wall_clock64() counts nanoseconds.
    case hipDeviceAttributeWallClockRate: *value = 1000000; break;
    case hipDeviceAttributeMaxAvailableVgprsPerThread: *value = 255; break;
    case hipDeviceAttributeImageSupport:
    case hipDeviceAttributeNumberOfXccs: *value = 1; break;
    case hipDeviceAttributeAsicRevision:
    case hipDeviceAttributeIsLargeBar:
    case hipDeviceAttributeFineGrainSupport:
    case hipDeviceAttributeCooperativeMultiDeviceLaunch:
    case hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc:
    case hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim:
    case hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim:
    case hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem: *value = 0; break;
    default: return hipthru_detail_fail(hipErrorInvalidValue);
  }
  return hipSuccess;
}

static inline hipError_t hipthru_detail_derived_attribute(int* value,
                                                          hipDeviceAttribute_t attribute,
                                                          int device) {
  HIPTHRU_REQUIRE_(value, hipErrorInvalidValue);
  if (attribute == hipDeviceAttributeVirtualMemoryManagementSupported) {
    return HIPTHRU_DRIVER_(cuDeviceGetAttribute, 2000, value,
                           CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, device);
  }
  if (attribute == hipDeviceAttributeCanUseStreamWaitValue) {
    return HIPTHRU_DRIVER_(cuDeviceGetAttribute, 2000, value,
                           CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS, device);
  }
  const hipDeviceProp_t* properties = NULL;
  HIPTHRU_TRY_(hipthru_detail_properties(&properties, device));
  return hipthru_detail_attribute_from_properties(value, attribute, properties);
}

// CUDA's number for `attribute`, or 0 if it is not simply forwarded. It folds for a constant.
__attribute__((always_inline)) static inline int hipthru_detail_native_attribute(int attribute) {
#if HIPTHRU_ROCM_PREFIX_
  if (attribute == hipDeviceAttributeWarpSize ||
      attribute == hipDeviceAttributeComputeCapabilityMajor ||
      attribute == hipDeviceAttributeComputeCapabilityMinor ||
      attribute == hipDeviceAttributeMaxSharedMemoryPerBlock)
    return 0;
#endif
#define HIPTHRU_ATTRIBUTE_CASE_(name, number, cuda) \
  case name: return cuda;
  switch (attribute) {
#if !HIPTHRU_DEVICE_PASS_
    HIPTHRU_NATIVE_ATTRIBUTES_(HIPTHRU_ATTRIBUTE_CASE_)
#endif
    default: return 0;
  }
#undef HIPTHRU_ATTRIBUTE_CASE_
}

static inline hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute,
                                               int device) {
  const int native = hipthru_detail_native_attribute(attribute);
  if (!native) return hipthru_detail_derived_attribute(value, attribute, device);
  return (hipError_t)cudaDeviceGetAttribute(value, (enum cudaDeviceAttr)native, device);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_ATTRIBUTE_H_
