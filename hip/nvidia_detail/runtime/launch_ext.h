// AMD's own launches, which record an event before the kernel and one after it.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_EXT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_EXT_H_

#include <hip/nvidia_detail/runtime/event.h>
#include <hip/nvidia_detail/runtime/launch.h>
#include <hip/nvidia_detail/runtime/launch_config.h>
#include <hip/nvidia_detail/runtime/module.h>

// It lets a kernel overtake earlier ones of its stream. Running in order satisfies that.
#define hipExtAnyOrderLaunch 0x1

static inline hipError_t hipthru_detail_record_if_given(hipEvent_t event, hipStream_t stream) {
  return event ? hipEventRecord(event, stream) : hipSuccess;
}

static inline hipError_t hipExtLaunchKernel(const void* kernel, dim3 grid, dim3 block,
                                            void** arguments, size_t shared_bytes,
                                            hipStream_t stream, hipEvent_t start, hipEvent_t stop,
                                            int flags) {
  HIPTHRU_REQUIRE_((flags & ~hipExtAnyOrderLaunch) == 0, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_record_if_given(start, stream));
  HIPTHRU_TRY_(hipLaunchKernel(kernel, grid, block, arguments, shared_bytes, stream));
  return hipthru_detail_record_if_given(stop, stream);
}

// Turns a count of threads into one of blocks. As on AMD, a block shrinks to fit a smaller grid,
// and otherwise must divide it: rounding up would run threads that were not asked for.
static inline int hipthru_detail_count_blocks(uint32_t* count, uint32_t* block) {
  if (*block > *count) *block = *count;
  if (*block == 0 || *count % *block != 0) return 0;
  *count /= *block;
  return 1;
}

// The grid is given in threads.
static inline hipError_t hipExtModuleLaunchKernel(
    hipFunction_t function, uint32_t grid_x, uint32_t grid_y, uint32_t grid_z, uint32_t block_x,
    uint32_t block_y, uint32_t block_z, size_t shared_bytes, hipStream_t stream, void** arguments,
    void** extra, hipEvent_t start HIPTHRU_DEFAULT_(NULL), hipEvent_t stop HIPTHRU_DEFAULT_(NULL),
    uint32_t flags HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_REQUIRE_(function, hipErrorInvalidHandle);
  HIPTHRU_REQUIRE_(flags <= hipExtAnyOrderLaunch && shared_bytes <= UINT32_MAX &&
                       hipthru_detail_count_blocks(&grid_x, &block_x) &&
                       hipthru_detail_count_blocks(&grid_y, &block_y) &&
                       hipthru_detail_count_blocks(&grid_z, &block_z),
                   hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_record_if_given(start, stream));
  HIPTHRU_TRY_(hipModuleLaunchKernel(function, grid_x, grid_y, grid_z, block_x, block_y, block_z,
                                     (unsigned int)shared_bytes, stream, arguments, extra));
  return hipthru_detail_record_if_given(stop, stream);
}

static inline hipError_t hipHccModuleLaunchKernel(
    hipFunction_t function, uint32_t grid_x, uint32_t grid_y, uint32_t grid_z, uint32_t block_x,
    uint32_t block_y, uint32_t block_z, size_t shared_bytes, hipStream_t stream, void** arguments,
    void** extra, hipEvent_t start HIPTHRU_DEFAULT_(NULL), hipEvent_t stop HIPTHRU_DEFAULT_(NULL)) {
  return hipExtModuleLaunchKernel(function, grid_x, grid_y, grid_z, block_x, block_y, block_z,
                                  shared_bytes, stream, arguments, extra, start, stop, 0);
}

#ifdef __cplusplus

namespace hipthru {
namespace detail {

template <typename... Parameters>
static inline void LaunchBetweenEvents(void (*kernel)(Parameters...), dim3 grid, dim3 block,
                                       uint32_t shared_bytes, hipStream_t stream, hipEvent_t start,
                                       hipEvent_t stop, uint32_t flags,
                                       NonDeduced<Parameters>... arguments) {
  void* addresses[] = {(void*)__builtin_addressof(arguments)..., nullptr};
  (void)hipExtLaunchKernel((const void*)kernel, grid, block, addresses, shared_bytes, stream, start,
                           stop, (int)flags);
}

}  // namespace detail
}  // namespace hipthru

// Where `kernel` names a template or several overloads, the arguments choose. A failure is left for
// hipGetLastError.
template <typename... Arguments, typename KernelType = void (*)(Arguments...)>
static inline void hipExtLaunchKernelGGL(KernelType kernel, const dim3& grid, const dim3& block,
                                         uint32_t shared_bytes, hipStream_t stream,
                                         hipEvent_t start, hipEvent_t stop, uint32_t flags,
                                         Arguments... arguments) {
  hipthru::detail::LaunchBetweenEvents(kernel, grid, block, shared_bytes, stream, start, stop,
                                       flags, arguments...);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_EXT_H_
