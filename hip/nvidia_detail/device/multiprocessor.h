// AMD's names for a multiprocessor's number, its clocks and its barrier.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_MULTIPROCESSOR_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_MULTIPROCESSOR_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_KERNEL_LANGUAGE_

// Volatile, because preemption can move a block.
HIPTHRU_YIELDING_ unsigned int __smid() {
  unsigned int id;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(id));
  return id;
}

HIPTHRU_YIELDING_ long long __clock64() { return clock64(); }

HIPTHRU_YIELDING_ long long __clock() { return clock64(); }

// In nanoseconds, and the same on every multiprocessor.
HIPTHRU_YIELDING_ long long wall_clock64() {
  long long now;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
}

HIPTHRU_YIELDING_ void __named_sync() { __syncthreads(); }

// The argument chooses which memories to order. CUDA's barrier orders them all.
HIPTHRU_YIELDING_ void __barrier(int /*fences*/) { __syncthreads(); }

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_MULTIPROCESSOR_H_
