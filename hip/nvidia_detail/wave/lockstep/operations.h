// The functions that the lock-step plug-in looks for. They have no body: it replaces their calls.
// With -fno-lockstep they act instead on whichever lanes of a warp happen to run together.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_OPERATIONS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_OPERATIONS_H_

#include <hip/nvidia_detail/base/compiler.h>
#include <hip/nvidia_detail/base/wavefront_size.h>

#if HIPTHRU_CLANG_CUDA_

// With no debug information of its own, such a function's code belongs to its caller's line.
#define HIPTHRU_LOCKSTEP_INLINE_ __attribute__((device, always_inline, nodebug)) inline

namespace hipthru {
namespace detail {
namespace lockstep {

// tools/lockstep/operations.h has the same numbers.
enum ShuffleKind : int { kIndex, kUp, kDown, kXor, kFirst };

// The lane that `lane` reads in a shuffle of any kind but kFirst.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int SourceLane(int kind, unsigned int lane, unsigned int operand,
                                                 unsigned int width) {
  const unsigned int group = lane & ~(width - 1);
  unsigned int source = group + (operand & (width - 1));
  if (kind == kUp) source = int(lane - operand) < int(group) ? lane : lane - operand;
  if (kind == kDown) source = int(lane - group + operand) >= int(width) ? lane : lane + operand;
  if (kind == kXor) source = int(lane ^ operand) >= int(group + width) ? lane : lane ^ operand;
  return source % HIPTHRU_WAVEFRONT_SIZE_;
}

#ifndef HIPTHRU_NO_LOCKSTEP_

extern "C" {
__attribute__((device, const)) unsigned int __hipthru_lane();
__attribute__((device)) unsigned long long __hipthru_ballot(bool vote);
__attribute__((device)) unsigned long long __hipthru_active_lanes();
__attribute__((device)) bool __hipthru_any(bool vote);
__attribute__((device)) unsigned int __hipthru_warp_lanes();
__attribute__((device)) void __hipthru_meet();
__attribute__((device)) unsigned int __hipthru_shuffle32(int kind, unsigned int value, int operand,
                                                         int width);
__attribute__((device)) unsigned long long __hipthru_shuffle64(int kind, unsigned long long value,
                                                               int operand, int width);
}

#else

HIPTHRU_LOCKSTEP_INLINE_ unsigned int __hipthru_lane() { return __nvvm_read_ptx_sreg_laneid(); }
HIPTHRU_LOCKSTEP_INLINE_ unsigned int __hipthru_warp_lanes() { return __nvvm_activemask(); }
HIPTHRU_LOCKSTEP_INLINE_ unsigned long long __hipthru_active_lanes() { return __nvvm_activemask(); }
HIPTHRU_LOCKSTEP_INLINE_ void __hipthru_meet() { __nvvm_bar_warp_sync(__nvvm_activemask()); }

HIPTHRU_LOCKSTEP_INLINE_ unsigned long long __hipthru_ballot(bool vote) {
  return __nvvm_vote_ballot_sync(__nvvm_activemask(), vote);
}

HIPTHRU_LOCKSTEP_INLINE_ bool __hipthru_any(bool vote) {
  return __nvvm_vote_any_sync(__nvvm_activemask(), vote);
}

HIPTHRU_LOCKSTEP_INLINE_ unsigned int __hipthru_shuffle32(int kind, unsigned int value, int operand,
                                                          int width) {
  const unsigned int lanes = __nvvm_activemask();
  const unsigned int source =
      kind == kFirst ? __builtin_ctz(lanes) : SourceLane(kind, __hipthru_lane(), operand, width);
  const unsigned int result = __nvvm_shfl_sync_idx_i32(lanes, value, source, 31);
  return lanes >> source & 1 ? result : 0;
}

HIPTHRU_LOCKSTEP_INLINE_ unsigned long long __hipthru_shuffle64(int kind, unsigned long long value,
                                                                int operand, int width) {
  const unsigned long long high = __hipthru_shuffle32(kind, value >> 32, operand, width);
  return high << 32 | __hipthru_shuffle32(kind, value, operand, width);
}

#endif  // HIPTHRU_NO_LOCKSTEP_

// Shuffles a value of any size, eight bytes at a time and then the rest.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ T ShuffleWords(ShuffleKind kind, T value, int operand, int width) {
  char* const bytes = reinterpret_cast<char*>(__builtin_addressof(value));
#pragma unroll
  for (unsigned int at = 0; at < sizeof(T); at += 8) {
    const unsigned int size = sizeof(T) - at < 8 ? sizeof(T) - at : 8;
    unsigned long long word = 0;
    __builtin_memcpy(&word, bytes + at, sizeof(T) <= 8 ? sizeof(T) : size);
    word = sizeof(T) > 4 && size > 4
               ? __hipthru_shuffle64(kind, word, operand, width)
               : __hipthru_shuffle32(kind, static_cast<unsigned int>(word), operand, width);
    __builtin_memcpy(bytes + at, &word, sizeof(T) <= 8 ? sizeof(T) : size);
  }
  return value;
}

}  // namespace lockstep
}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_CLANG_CUDA_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_OPERATIONS_H_
