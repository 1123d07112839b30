// Choosing the device that best matches some properties.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_CHOICE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_CHOICE_H_

#include <hip/nvidia_detail/runtime/device_properties.h>

static inline hipError_t hipChooseDevice(int* device, const hipDeviceProp_t* wanted) {
  HIPTHRU_REQUIRE_(device && wanted, hipErrorInvalidValue);
  struct cudaDeviceProp native;
  memset(&native, 0, sizeof native);
  hipthru_detail_copy_shared_properties(wanted, &native, hipthru_detail_to_other);
  return (hipError_t)cudaChooseDevice(device, &native);
}

#define hipChooseDeviceR0600 hipChooseDevice

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_CHOICE_H_
