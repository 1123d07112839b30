// The code that the lock-step plug-in puts in place of the wavefront functions, and at its own
// gates and meetings (tools/lockstep/runtime.cc). It inlines these functions and then removes them.
//
// Every lane of a warp makes each call. One that is not active passes zero for its value or vote.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_RUNTIME_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_RUNTIME_H_

#include <hip/nvidia_detail/wave/lockstep/halves.h>

#if HIPTHRU_CLANG_CUDA_ && HIPTHRU_DEVICE_PASS_ && !defined(HIPTHRU_NO_LOCKSTEP_)

#define HIPTHRU_RUNTIME_(Result, name) \
  extern "C" __attribute__((used)) HIPTHRU_LOCKSTEP_INLINE_ Result __hipthru_runtime_##name

namespace hipthru {
namespace detail {
namespace lockstep {

enum : unsigned int { kWidth = HIPTHRU_WAVEFRONT_SIZE_, kHasHalves = kWidth > 32 };

// From these the plug-in learns what it is compiling for.
#if HIPTHRU_WAVEFRONT_SIZE_ == 64
HIPTHRU_RUNTIME_(void, has_64_lanes)() {}
#else
HIPTHRU_RUNTIME_(void, has_32_lanes)() {}
#endif
#ifdef __CLANG_RDC__
HIPTHRU_RUNTIME_(void, is_relocatable)() {}
#endif

HIPTHRU_LOCKSTEP_INLINE_ unsigned int FlatThread() {
  return __nvvm_read_ptx_sreg_tid_x() +
         __nvvm_read_ptx_sreg_ntid_x() *
             (__nvvm_read_ptx_sreg_tid_y() +
              __nvvm_read_ptx_sreg_ntid_y() * __nvvm_read_ptx_sreg_tid_z());
}

HIPTHRU_LOCKSTEP_INLINE_ unsigned int BlockThreads() {
  return __nvvm_read_ptx_sreg_ntid_x() * __nvvm_read_ptx_sreg_ntid_y() *
         __nvvm_read_ptx_sreg_ntid_z();
}

HIPTHRU_LOCKSTEP_INLINE_ unsigned int FromWarp(unsigned int value, unsigned int source) {
  return __nvvm_shfl_sync_idx_i32(kAllLanes, value, source, 31);
}

HIPTHRU_LOCKSTEP_INLINE_ unsigned long long FromWarp(unsigned long long value,
                                                     unsigned int source) {
  const unsigned long long high = FromWarp(static_cast<unsigned int>(value >> 32), source);
  return high << 32 | FromWarp(static_cast<unsigned int>(value), source);
}

// A condition that is the same in all lanes, in a form that shows ptxas so. It then knows that a
// branch on it keeps the warp together, and adds no code to bring it together again.
HIPTHRU_LOCKSTEP_INLINE_ bool Agreed(bool condition) {
  return __nvvm_vote_any_sync(kAllLanes, condition);
}

// NVIDIA's shuffle gives anything for a lane past the block's end, and AMD's gives zero.
template <typename Word>
HIPTHRU_LOCKSTEP_INLINE_ Word ReadInWarp(const Wave& wave, Word value, unsigned int source) {
  value = FromWarp(value, source);
  return source < wave.lanes ? value : 0;
}

HIPTHRU_RUNTIME_(unsigned int, lane)() {
  return kHasHalves ? FlatThread() % kWidth : __nvvm_read_ptx_sreg_laneid();
}

HIPTHRU_RUNTIME_(void, enter)(Wave* wave) {
  wave->thread = FlatThread();
  wave->lane = wave->thread % kWidth;
  wave->lanes = BlockThreads() - (wave->thread - wave->lane);
  wave->parted = wave->turn = wave->phase = 0;
}

HIPTHRU_RUNTIME_(unsigned long long, all_lanes)(Wave* wave) {
  return ~0ull >> (64 - (wave->lanes < kWidth ? wave->lanes : kWidth));
}

HIPTHRU_RUNTIME_(void, meet)(Wave* wave, unsigned int with_block) {
  kHasHalves ? MeetHalves(*wave, with_block) : __nvvm_bar_warp_sync(kAllLanes);
}

HIPTHRU_RUNTIME_(unsigned long long, ballot)(Wave* wave, unsigned int with_block,
                                             unsigned int vote) {
  const unsigned int own = __nvvm_vote_ballot_sync(kAllLanes, vote);
  if (!kHasHalves) return own;
  const unsigned int other = Trade(*wave, with_block, own);
  const unsigned long long high = wave->lane < 32 ? other : own;
  return high << 32 | (wave->lane < 32 ? own : other);
}

HIPTHRU_RUNTIME_(unsigned int, any)(Wave* wave, unsigned int with_block, unsigned int vote) {
  if (!kHasHalves) return __nvvm_vote_any_sync(kAllLanes, vote);
  const unsigned int own = __nvvm_vote_ballot_sync(kAllLanes, vote);
  return Agreed(own | Trade(*wave, with_block, own));
}

HIPTHRU_RUNTIME_(unsigned int, first32)(Wave* wave, unsigned int with_block, unsigned int value,
                                        unsigned int active) {
  const unsigned int lanes = __nvvm_vote_ballot_sync(kAllLanes, active);
  value = FromWarp(value, __builtin_ctzg(lanes, 0));
  if (!kHasHalves) return value;
  const unsigned long long other = Trade(*wave, with_block, lanes * 0x100000000ull + value);
  const bool is_own = wave->lane < 32 ? lanes != 0 : other >> 32 == 0;
  return is_own ? value : static_cast<unsigned int>(other);
}

HIPTHRU_RUNTIME_(unsigned long long, first64)(Wave* wave, unsigned int with_block,
                                              unsigned long long value, unsigned int active) {
  const unsigned long long high = __hipthru_runtime_first32(wave, with_block, value >> 32, active);
  return high << 32 | __hipthru_runtime_first32(wave, with_block, value, active);
}

#define HIPTHRU_RUNTIME_SHUFFLE_(Word, bits)                                                 \
  HIPTHRU_RUNTIME_(Word, warp_shuffle##bits)(Wave * wave, int kind, Word value, int operand, \
                                             int width) {                                    \
    return ReadInWarp(*wave, value, SourceLane(kind, wave->lane, operand, width));           \
  }
HIPTHRU_RUNTIME_SHUFFLE_(unsigned int, 32)
HIPTHRU_RUNTIME_SHUFFLE_(unsigned long long, 64)
#undef HIPTHRU_RUNTIME_SHUFFLE_

// The same, where the operand is a constant below 32 and the width is a constant. The instruction
// then finds the source itself.
HIPTHRU_RUNTIME_(unsigned int, fixed_shuffle32)(Wave* wave, int kind, unsigned int value,
                                                int operand, int width) {
  const unsigned int group = width < 32 ? width : 32, segments = (32 - group) << 8;
  if (kind == kUp) return __nvvm_shfl_sync_up_i32(kAllLanes, value, operand, segments);
  if (kind != kDown) {
    value = kind == kXor ? __nvvm_shfl_sync_bfly_i32(kAllLanes, value, operand, segments | 31)
                         : __nvvm_shfl_sync_idx_i32(kAllLanes, value, operand, segments | 31);
    return SourceLane(kind, wave->lane, operand, width) < wave->lanes ? value : 0;
  }
  // Bit d says that the lane d further on is in the group and does not exist. All steps share this.
  const unsigned int to_group_end = group - wave->lane % group,
                     to_block_end = wave->lanes - wave->lane;
  const unsigned int missing =
      to_block_end < to_group_end ? ~0u >> (32 - to_group_end) & ~0u << to_block_end : 0;
  value = __nvvm_shfl_sync_down_i32(kAllLanes, value, operand, segments | 31);
  return missing >> operand & 1 ? 0 : value;
}

HIPTHRU_RUNTIME_(unsigned long long, fixed_shuffle64)(Wave* wave, int kind,
                                                      unsigned long long value, int operand,
                                                      int width) {
  const unsigned long long high =
      __hipthru_runtime_fixed_shuffle32(wave, kind, value >> 32, operand, width);
  return high << 32 | __hipthru_runtime_fixed_shuffle32(wave, kind, value, operand, width);
}

#if HIPTHRU_WAVEFRONT_SIZE_ == 64

// `memory` holds `slots` slots, and after them a post for each wavefront.
HIPTHRU_RUNTIME_(void, connect)(Wave* wave, unsigned int memory, unsigned int slots,
                                unsigned int slot_bytes, unsigned int needs_barriers) {
  wave->post = memory + slots * slot_bytes + wave->thread / kWidth * kPostBytes;
  wave->slots = memory + (wave->thread - wave->lane) * slot_bytes;
  wave->turn_bytes = BlockThreads() <= slots / 2 ? slots / 2 * slot_bytes : 0;
  if (slot_bytes != 0) ClearMissingLanes(*wave, slot_bytes / 4);
  if (!needs_barriers) return;
  wave->lanes = FromWarp(wave->lanes, 0);  // As for Agreed.
  if (wave->lane == 0) InitBarrier(*wave);
  __nvvm_bar_sync(0);
}

// Whether this half has a lane that wants to go on. It is then paired only if the other has too.
HIPTHRU_RUNTIME_(unsigned int, split)(Wave* wave, unsigned int with_block, unsigned int wants) {
  const unsigned int own = __nvvm_vote_ballot_sync(kAllLanes, wants);
  wave->parted = !Agreed(Trade(*wave, with_block, own));
  return own;
}

HIPTHRU_RUNTIME_(unsigned int, company)(Wave* wave) { return wave->parted; }
HIPTHRU_RUNTIME_(void, rejoin)(Wave* wave, unsigned int company) { wave->parted = company; }

#define HIPTHRU_RUNTIME_SHUFFLE_(Word, bits)                                            \
  HIPTHRU_RUNTIME_(Word, shuffle##bits)(Wave * wave, unsigned int with_block, int kind, \
                                        Word value, int operand, int width,             \
                                        unsigned int crosses) {                         \
    const unsigned int source = SourceLane(kind, wave->lane, operand, width);           \
    return crosses ? ReadAcross(*wave, with_block, value, source)                       \
                   : ReadInWarp(*wave, value, source);                                  \
  }
HIPTHRU_RUNTIME_SHUFFLE_(unsigned int, 32)
HIPTHRU_RUNTIME_SHUFFLE_(unsigned long long, 64)
#undef HIPTHRU_RUNTIME_SHUFFLE_

#endif  // HIPTHRU_WAVEFRONT_SIZE_ == 64

extern "C" __attribute__((device)) void __assertfail(const char* message, const char* file,
                                                     unsigned int line, const char* function,
                                                     __SIZE_TYPE__ char_size);

HIPTHRU_RUNTIME_(void, stray)() {
  __assertfail(
      "a wavefront function is called through a pointer from another file, or by code that "
      "was not compiled in lock-step",
      "hipthru", 0, "", 1);
}

}  // namespace lockstep
}  // namespace detail
}  // namespace hipthru

#undef HIPTHRU_RUNTIME_

#endif  // HIPTHRU_CLANG_CUDA_ && HIPTHRU_DEVICE_PASS_ && !defined(HIPTHRU_NO_LOCKSTEP_)

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_RUNTIME_H_
