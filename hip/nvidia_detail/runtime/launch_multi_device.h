// Launching a kernel on each of several devices.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_MULTI_DEVICE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_MULTI_DEVICE_H_

#include <hip/nvidia_detail/runtime/device.h>
#include <hip/nvidia_detail/runtime/launch.h>
#include <hip/nvidia_detail/runtime/module.h>
#include <hip/nvidia_detail/runtime/stream.h>

#define hipCooperativeLaunchMultiDeviceNoPreSync 0x1
#define hipCooperativeLaunchMultiDeviceNoPostSync 0x2

typedef struct hipLaunchParams_t {
  void* func;
  dim3 gridDim;
  dim3 blockDim;
  void** args;
  size_t sharedMem;
  hipStream_t stream;
} hipLaunchParams;

#define hipFunctionLaunchParams_t CUDA_LAUNCH_PARAMS_st
typedef struct hipFunctionLaunchParams_t hipFunctionLaunchParams;

static inline hipError_t hipthru_detail_check_launches(const void* launches, long long count,
                                                       unsigned int flags) {
  const unsigned int known =
      hipCooperativeLaunchMultiDeviceNoPreSync | hipCooperativeLaunchMultiDeviceNoPostSync;
  HIPTHRU_REQUIRE_(launches && count > 0 && flags <= known, hipErrorInvalidValue);
  int device_count = 0;
  HIPTHRU_TRY_(hipGetDeviceCount(&device_count));
  HIPTHRU_REQUIRE_(count <= device_count, hipErrorInvalidValue);
  return hipSuccess;
}

// CUDA 13 has removed grids that span devices, so these two take one launch. Its own stream then
// gives all the order that the flags ask for.
static inline hipError_t hipLaunchCooperativeKernelMultiDevice(
    hipLaunchParams* launches, int count, unsigned int flags HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_TRY_(hipthru_detail_check_launches(launches, count, flags));
  HIPTHRU_REQUIRE_(count == 1, hipErrorNotSupported);
  HIPTHRU_REQUIRE_(launches->sharedMem <= UINT32_MAX, hipErrorInvalidValue);
  return hipLaunchCooperativeKernel((const void*)launches->func, launches->gridDim,
                                    launches->blockDim, launches->args,
                                    (unsigned int)launches->sharedMem, launches->stream);
}

static inline hipError_t hipModuleLaunchCooperativeKernelMultiDevice(
    hipFunctionLaunchParams* launches, unsigned int count, unsigned int flags) {
  HIPTHRU_TRY_(hipthru_detail_check_launches(launches, count, flags));
  HIPTHRU_REQUIRE_(count == 1, hipErrorNotSupported);
  return hipModuleLaunchCooperativeKernel(
      launches->function, launches->gridDimX, launches->gridDimY, launches->gridDimZ,
      launches->blockDimX, launches->blockDimY, launches->blockDimZ, launches->sharedMemBytes,
      launches->hStream, launches->kernelParams);
}

static inline hipError_t hipthru_detail_wait_for_streams(const hipLaunchParams* launches,
                                                         int count) {
  for (int i = 0; i < count; ++i) HIPTHRU_TRY_(hipStreamSynchronize(launches[i].stream));
  return hipSuccess;
}

// A launch goes to the current context, so that of its stream is made current meanwhile.
static inline hipError_t hipthru_detail_launch_on_its_device(const hipLaunchParams* launch) {
  CUcontext context = NULL;
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuStreamGetCtx, 9020, launch->stream, &context));
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuCtxPushCurrent, 4000, context));
  const hipError_t status =
      hipLaunchKernel((const void*)launch->func, launch->gridDim, launch->blockDim, launch->args,
                      launch->sharedMem, launch->stream);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuCtxPopCurrent, 4000, &context));
  return status;
}

// Unless the flags say otherwise, the host waits for all the streams before and after.
static inline hipError_t hipExtLaunchMultiKernelMultiDevice(
    hipLaunchParams* launches, int count, unsigned int flags HIPTHRU_DEFAULT_(0)) {
  const unsigned int before = hipCooperativeLaunchMultiDeviceNoPreSync;
  const unsigned int after = hipCooperativeLaunchMultiDeviceNoPostSync;
  HIPTHRU_TRY_(hipthru_detail_check_launches(launches, count, flags));
  if (!(flags & before)) HIPTHRU_TRY_(hipthru_detail_wait_for_streams(launches, count));
  for (int i = 0; i < count; ++i) HIPTHRU_TRY_(hipthru_detail_launch_on_its_device(&launches[i]));
  return flags & after ? hipSuccess : hipthru_detail_wait_for_streams(launches, count);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_MULTI_DEVICE_H_
