// Finding, naming, choosing and configuring devices.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/runtime/device_properties_types.h>

#if HIPTHRU_ROCM_PREFIX_
#include <hip/hip_version.h>
#include <hip/nvidia_detail/runtime/gfx_target.h>
#endif

#define hipDeviceScheduleAuto 0x00
#define hipDeviceScheduleSpin 0x01
#define hipDeviceScheduleYield 0x02
#define hipDeviceScheduleBlockingSync 0x04
#define hipDeviceScheduleMask 0x07
#define hipDeviceMapHost 0x08
#define hipDeviceLmemResizeToMax 0x10

static inline hipError_t hipInit(unsigned int flags) {
  return HIPTHRU_DRIVER_(cuInit, 2000, flags);
}

#if HIPTHRU_ROCM_PREFIX_

// As on AMD, both versions are HIP's own, and the compute capability is the gfx target's.
static inline hipError_t hipRuntimeGetVersion(int* version) {
  HIPTHRU_REQUIRE_(version, hipErrorInvalidValue);
  *version = HIP_VERSION;
  return hipSuccess;
}

static inline hipError_t hipDriverGetVersion(int* version) { return hipRuntimeGetVersion(version); }

static inline hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  HIPTHRU_REQUIRE_(major && minor, hipErrorInvalidValue);
  // CUDA checks the device.
  HIPTHRU_TRY_(cudaDeviceGetAttribute(major, cudaDevAttrComputeCapabilityMajor, device));
  struct hipthru_detail_gfx_target target;
  HIPTHRU_TRY_(hipthru_detail_find_gfx_target(&target));
  *major = target.major;
  *minor = target.minor;
  return hipSuccess;
}

#else

// Both versions are CUDA's, 1000 * major + 10 * minor, as HIP documents for NVIDIA.
static inline hipError_t hipDriverGetVersion(int* version) {
  HIPTHRU_REQUIRE_(version, hipErrorInvalidValue);
  return (hipError_t)cudaDriverGetVersion(version);
}

static inline hipError_t hipRuntimeGetVersion(int* version) {
  HIPTHRU_REQUIRE_(version, hipErrorInvalidValue);
  return (hipError_t)cudaRuntimeGetVersion(version);
}

static inline hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  HIPTHRU_REQUIRE_(major && minor, hipErrorInvalidValue);
  HIPTHRU_TRY_(cudaDeviceGetAttribute(major, cudaDevAttrComputeCapabilityMajor, device));
  return (hipError_t)cudaDeviceGetAttribute(minor, cudaDevAttrComputeCapabilityMinor, device);
}

#endif  // HIPTHRU_ROCM_PREFIX_

static inline hipError_t hipGetDeviceCount(int* count) {
  // CUDA leaves the count unwritten when there is no driver, and many programs read it regardless.
  if (count) *count = 0;
  hipthru_detail_before_first_call();
  return (hipError_t)cudaGetDeviceCount(count);
}

static inline hipError_t hipGetDevice(int* device) {
  hipthru_detail_before_first_call();
  return (hipError_t)cudaGetDevice(device);
}

static inline hipError_t hipSetDevice(int device) {
  hipthru_detail_before_first_call();
  return hipthru_detail_released(cudaSetDevice(device));
}

static inline hipError_t hipSetValidDevices(int* devices, int count) {
  HIPTHRU_REQUIRE_(count == 0 || (count > 0 && devices), hipErrorInvalidValue);
  return (hipError_t)cudaSetValidDevices(devices, count);
}

static inline hipError_t hipDeviceGet(hipDevice_t* device, int ordinal) {
  return HIPTHRU_DRIVER_(cuDeviceGet, 2000, device, ordinal);
}

static inline hipError_t hipDeviceSynchronize(void) {
  return hipthru_detail_released(cudaDeviceSynchronize());
}

static inline hipError_t hipDeviceReset(void) { return hipthru_detail_released(cudaDeviceReset()); }

static inline hipError_t hipGetDeviceFlags(unsigned int* flags) {
  return (hipError_t)cudaGetDeviceFlags(flags);
}

static inline hipError_t hipSetDeviceFlags(unsigned int flags) {
  // CUDA lets through the driver's two flags for core dumps, which the runtime has no names for.
  HIPTHRU_REQUIRE_(!(flags & (CU_CTX_COREDUMP_ENABLE | CU_CTX_USER_COREDUMP_ENABLE)),
                   hipErrorInvalidValue);
  return (hipError_t)cudaSetDeviceFlags(flags);
}

static inline hipError_t hipDeviceGetName(char* name, int length, hipDevice_t device) {
  HIPTHRU_REQUIRE_(name && length > 0, hipErrorInvalidValue);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuDeviceGetName, 2000, name, length, device));
  name[length - 1] = '\0';
  return hipSuccess;
}

static inline hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  return HIPTHRU_DRIVER_(cuDeviceGetUuid, 11040, uuid, device);
}

static inline hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  return HIPTHRU_DRIVER_(cuDeviceTotalMem, 3020, bytes, device);
}

static inline hipError_t hipDeviceGetPCIBusId(char* bus_id, int length, int device) {
  HIPTHRU_REQUIRE_(bus_id && length > 0, hipErrorInvalidValue);
  return (hipError_t)cudaDeviceGetPCIBusId(bus_id, length, device);
}

static inline hipError_t hipDeviceGetByPCIBusId(int* device, const char* bus_id) {
  return (hipError_t)cudaDeviceGetByPCIBusId(device, bus_id);
}

static inline hipError_t hipDeviceGetTexture1DLinearMaxWidth(
    size_t* width, const struct cudaChannelFormatDesc* format, int device) {
  HIPTHRU_REQUIRE_(width && format, hipErrorInvalidValue);
  return (hipError_t)cudaDeviceGetTexture1DLinearMaxWidth(width, format, device);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_H_
