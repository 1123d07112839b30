// A one-thread kernel that holds a stream until a word in memory, masked, lies in a range. It
// serves the waits that the GPU's own semaphores cannot express.
//
// It is PTX, so that files built by a host compiler have it too. It is loaded as a library, which
// belongs to no context and so outlives hipDeviceReset. poll_preload.h says when.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_POLL_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_POLL_H_

#include <hip/nvidia_detail/base/context_id.h>
#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/runtime/poll_preload.h>

HIPTHRU_SINGLE_ CUkernel hipthru_detail_poll_kernel;

// One more than the id of the context into which this thread last loaded it.
HIPTHRU_SINGLE_ __thread unsigned long long hipthru_detail_poll_context;

HIPTHRU_COLD_ static hipError_t hipthru_detail_load_poll_kernel(void) {
  const char* const ptx =
      ".version 6.0\n"
      ".target sm_50\n"
      ".address_size 64\n"
      ".visible .entry hipthru_wait_value(.param .u64 p_address, .param .u64 p_mask,\n"
      "    .param .u64 p_low, .param .u64 p_high, .param .u32 p_wide) {\n"
      "  .reg .u64 address, mask, low, high, word;\n"
      "  .reg .u32 wide;\n"
      "  .reg .pred is_wide, outside;\n"
      "  ld.param.u64 address, [p_address];\n"
      "  ld.param.u64 mask, [p_mask];\n"
      "  ld.param.u64 low, [p_low];\n"
      "  ld.param.u64 high, [p_high];\n"
      "  ld.param.u32 wide, [p_wide];\n"
      "  setp.ne.u32 is_wide, wide, 0;\n"
      "POLL:\n"
      "  @is_wide ld.volatile.global.u64 word, [address];\n"
      "  @!is_wide ld.volatile.global.u32 word, [address];\n"
      "  and.b64 word, word, mask;\n"
      "  setp.lo.u64 outside, word, low;\n"
      "  setp.hi.or.u64 outside, word, high, outside;\n"
      "  @outside bra POLL;\n"
      "  ret;\n"
      "}\n";
  CUlibrary library = NULL;
  CUkernel kernel = NULL;
  HIPTHRU_TRY_(
      HIPTHRU_DRIVER_(cuLibraryLoadData, 12000, &library, ptx, NULL, NULL, 0, NULL, NULL, 0));
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuLibraryGetKernel, 12000, &kernel, library, "hipthru_wait_value"));
  // Threads that race here each load a copy, and any of them will do.
  __atomic_store_n(&hipthru_detail_poll_kernel, kernel, __ATOMIC_RELEASE);
  return hipSuccess;
}

static inline hipError_t hipthru_detail_get_poll_kernel(CUkernel* kernel) {
  if (!__atomic_load_n(&hipthru_detail_poll_kernel, __ATOMIC_ACQUIRE)) {
    HIPTHRU_TRY_(hipthru_detail_load_poll_kernel());
  }
  *kernel = __atomic_load_n(&hipthru_detail_poll_kernel, __ATOMIC_ACQUIRE);
  return hipSuccess;
}

// Loads the kernel into the current context. That waits until the device is idle.
static inline hipError_t hipthru_detail_prepare_polling(void) {
  unsigned long long context = 0;
  HIPTHRU_TRY_(hipthru_detail_context_id(&context));
  if (hipthru_detail_poll_context == context + 1) return hipSuccess;
  CUkernel kernel = NULL;
  CUfunction function = NULL;
  HIPTHRU_TRY_(hipthru_detail_get_poll_kernel(&kernel));
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuKernelGetFunction, 12000, &function, kernel));
  hipthru_detail_poll_context = context + 1;
  return hipSuccess;
}

// A failure here is not the allocation's. The wait will meet it again.
static inline void hipthru_detail_preload_poll_kernel(void) {
  const hipError_t earlier = hipPeekAtLastError();
  if (hipthru_detail_prepare_polling() != hipSuccess) hipthru_detail_store_error(earlier);
}

static inline void hipthru_detail_offer_preloader(void) {
  __atomic_store_n(&hipthru_detail_preloader, &hipthru_detail_preload_poll_kernel,
                   __ATOMIC_RELEASE);
}

static inline void hipthru_detail_withdraw_preloader(void) {
  hipthru_detail_action* own = hipthru_detail_preload_poll_kernel;
  __atomic_compare_exchange_n(&hipthru_detail_preloader, &own, (hipthru_detail_action*)NULL, 0,
                              __ATOMIC_RELEASE, __ATOMIC_RELAXED);
}

// A constructor and a destructor that a file has only if this function is compiled into it.
static inline void hipthru_detail_ask_for_preloading(void) {
  static hipthru_detail_action* volatile offer __attribute__((section(".init_array.00103"))) =
      hipthru_detail_offer_preloader;
  static hipthru_detail_action* volatile withdraw __attribute__((section(".fini_array"))) =
      hipthru_detail_withdraw_preloader;
  if (!offer || !withdraw) __builtin_trap();  // Reading them keeps them.
}

// Holds `stream` until low <= (*word & mask) <= high. The word has 64 bits if `wide`, else 32.
static inline hipError_t hipthru_detail_poll(hipStream_t stream, void* word, int wide,
                                             uint64_t mask, uint64_t low, uint64_t high) {
  hipthru_detail_ask_for_preloading();
  // A kernel that read a bad address would take the whole context down.
  struct cudaPointerAttributes memory;
  HIPTHRU_TRY_(cudaPointerGetAttributes(&memory, word));
  HIPTHRU_REQUIRE_(memory.type != cudaMemoryTypeUnregistered && memory.devicePointer &&
                       (uintptr_t)word % (wide ? 8 : 4) == 0,
                   hipErrorInvalidValue);

  CUkernel kernel = NULL;
  HIPTHRU_TRY_(hipthru_detail_get_poll_kernel(&kernel));
  void* arguments[] = {&memory.devicePointer, &mask, &low, &high, &wide};
  return HIPTHRU_DRIVER_(cuLaunchKernel, 4000, (CUfunction)kernel, 1, 1, 1, 1, 1, 1, 0, stream,
                         arguments, NULL);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_POLL_H_
