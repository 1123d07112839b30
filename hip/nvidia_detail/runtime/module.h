// Loading code that was built apart, as with `hipcc --genco`, and launching its kernels.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_MODULE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_MODULE_H_

#include <hip/nvidia_detail/runtime/argument_buffer.h>
#include <hip/nvidia_detail/runtime/shared_memory.h>
#include <hip/nvidia_detail/texture/texture_registry.h>

static inline hipError_t hipModuleLoad(hipModule_t* module, const char* path) {
  return HIPTHRU_DRIVER_(cuModuleLoad, 2000, module, path);
}

static inline hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
  return HIPTHRU_DRIVER_(cuModuleLoadData, 2000, module, image);
}

static inline hipError_t hipModuleLoadFatBinary(hipModule_t* module, const void* fatbin) {
  HIPTHRU_REQUIRE_(module && fatbin, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuModuleLoadFatBinary, 2000, module, fatbin);
}

static inline hipError_t hipModuleUnload(hipModule_t module) {
  // Its references go first: once it is unloaded, another thread's module may get its address.
  struct hipthru_detail_texture_record* own = NULL;
  hipthru_detail_move_textures(module, &hipthru_detail_textures, &own);
  hipthru_detail_forget_room();
  const hipError_t status = HIPTHRU_DRIVER_(cuModuleUnload, 2000, module);
  if (status != hipSuccess) hipthru_detail_move_textures(module, &own, &hipthru_detail_textures);
  hipthru_detail_free_textures(own);
  return hipthru_detail_released(status);
}

static inline hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module,
                                              const char* name) {
  return HIPTHRU_DRIVER_(cuModuleGetFunction, 2000, function, module, name);
}

static inline hipError_t hipModuleGetFunctionCount(unsigned int* count, hipModule_t module) {
  HIPTHRU_REQUIRE_(count, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(module, hipErrorInvalidHandle);
  return HIPTHRU_DRIVER_(cuModuleGetFunctionCount, 12040, count, module);
}

// One of the two outputs may be null.
static inline hipError_t hipModuleGetGlobal(hipDeviceptr_t* pointer, size_t* bytes,
                                            hipModule_t module, const char* name) {
  HIPTHRU_REQUIRE_(pointer || bytes, hipErrorInvalidValue);
  CUdeviceptr address = 0;
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuModuleGetGlobal, 3020, &address, bytes, module, name));
  if (pointer) *pointer = hipthru_detail_pointer(address);
  return hipSuccess;
}

static inline hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned int grid_x,
                                               unsigned int grid_y, unsigned int grid_z,
                                               unsigned int block_x, unsigned int block_y,
                                               unsigned int block_z, unsigned int shared_bytes,
                                               hipStream_t stream, void** arguments, void** extra) {
  hipthru_detail_make_room(function, shared_bytes, hipthru_detail_by_cufunction);
  HIPTHRU_LAUNCH_WITH_EXTRA_(function, extra, cuLaunchKernel, 4000, function, grid_x, grid_y,
                             grid_z, block_x, block_y, block_z, shared_bytes, stream, arguments,
                             extra);
}

static inline hipError_t hipModuleLaunchCooperativeKernel(
    hipFunction_t function, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z,
    unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes,
    hipStream_t stream, void** arguments) {
  hipthru_detail_make_room(function, shared_bytes, hipthru_detail_by_cufunction);
  return HIPTHRU_DRIVER_(cuLaunchCooperativeKernel, 9000, function, grid_x, grid_y, grid_z, block_x,
                         block_y, block_z, shared_bytes, stream, arguments);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_MODULE_H_
