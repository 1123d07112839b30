// The launch in three steps: configure a call, set up its arguments, and launch it.
//
// CUDA has removed its own, so each thread keeps a stack of calls here.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_LEGACY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_LEGACY_H_

#include <hip/nvidia_detail/runtime/function.h>
#include <hip/nvidia_detail/runtime/module.h>
#include <stdlib.h>
#include <string.h>

// The most that a kernel's parameters may take up.
#define HIPTHRU_MOST_ARGUMENT_BYTES_ 32764U

struct hipthru_detail_pending_call {
  struct hipthru_detail_pending_call* outer;
  dim3 grid;
  dim3 block;
  unsigned int shared_bytes;
  hipStream_t stream;
  size_t argument_bytes;
  char arguments[HIPTHRU_MOST_ARGUMENT_BYTES_];
};

HIPTHRU_SINGLE_ __thread struct hipthru_detail_pending_call* hipthru_detail_pending_calls;

static inline hipError_t hipConfigureCall(dim3 grid, dim3 block,
                                          size_t shared_bytes HIPTHRU_DEFAULT_(0),
                                          hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_REQUIRE_(shared_bytes <= UINT32_MAX, hipErrorInvalidValue);
  struct hipthru_detail_pending_call* const call =
      (struct hipthru_detail_pending_call*)calloc(1, sizeof *call);
  HIPTHRU_REQUIRE_(call, hipErrorOutOfMemory);
  call->outer = hipthru_detail_pending_calls;
  call->grid = grid;
  call->block = block;
  call->shared_bytes = (unsigned int)shared_bytes;
  call->stream = stream;
  hipthru_detail_pending_calls = call;
  return hipSuccess;
}

static inline hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block,
                                                    size_t shared_bytes HIPTHRU_DEFAULT_(0),
                                                    hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return hipConfigureCall(grid, block, shared_bytes, stream);
}

static inline hipError_t __hipPopCallConfiguration(dim3* grid, dim3* block, size_t* shared_bytes,
                                                   hipStream_t* stream) {
  struct hipthru_detail_pending_call* const call = hipthru_detail_pending_calls;
  HIPTHRU_REQUIRE_(grid && block && shared_bytes && stream, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(call, hipErrorMissingConfiguration);
  *grid = call->grid;
  *block = call->block;
  *shared_bytes = call->shared_bytes;
  *stream = call->stream;
  hipthru_detail_pending_calls = call->outer;
  free(call);
  return hipSuccess;
}

static inline hipError_t hipSetupArgument(const void* argument, size_t bytes, size_t offset) {
  struct hipthru_detail_pending_call* const call = hipthru_detail_pending_calls;
  HIPTHRU_REQUIRE_(call, hipErrorMissingConfiguration);
  HIPTHRU_REQUIRE_(
      argument && bytes <= sizeof call->arguments && offset <= sizeof call->arguments - bytes,
      hipErrorInvalidValue);
  memcpy(call->arguments + offset, argument, bytes);
  if (offset + bytes > call->argument_bytes) call->argument_bytes = offset + bytes;
  return hipSuccess;
}

static inline hipError_t hipthru_detail_launch_pending(struct hipthru_detail_pending_call* call,
                                                       const void* kernel) {
  HIPTHRU_REQUIRE_(kernel, hipErrorInvalidDeviceFunction);
  hipFunction_t function = NULL;
  HIPTHRU_TRY_(hipGetFuncBySymbol(&function, kernel));
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, call->arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                   &call->argument_bytes, HIP_LAUNCH_PARAM_END};
  return hipModuleLaunchKernel(function, call->grid.x, call->grid.y, call->grid.z, call->block.x,
                               call->block.y, call->block.z, call->shared_bytes, call->stream, NULL,
                               call->argument_bytes > 0 ? extra : NULL);
}

// It uses up the call, also when it fails.
static inline hipError_t hipLaunchByPtr(const void* kernel) {
  struct hipthru_detail_pending_call* const call = hipthru_detail_pending_calls;
  HIPTHRU_REQUIRE_(call, hipErrorMissingConfiguration);
  hipthru_detail_pending_calls = call->outer;
  const hipError_t status = hipthru_detail_launch_pending(call, kernel);
  free(call);
  return status;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_LEGACY_H_
