// How the two warps of a 64-lane wavefront meet, and pass values to each other in shared memory.
// Every lane of a warp calls these functions, whether it is active or not.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_HALVES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_HALVES_H_

#include <hip/nvidia_detail/wave/lockstep/operations.h>

#if HIPTHRU_CLANG_CUDA_ && HIPTHRU_DEVICE_PASS_

namespace hipthru {
namespace detail {
namespace lockstep {

// A thread's view of its wavefront. It lives in registers, and what a kernel does not use costs
// none. tools/lockstep/runtime.cc sets aside room for it.
struct Wave {
  unsigned int thread;  // The flat index in the block.
  unsigned int lane;
  unsigned int lanes;   // A lane exists if its number is less.
  unsigned int parted;  // The other half has skipped the code that this one is running.
  // Each message has two places, used in turn. A half cannot come to overwrite one before the other
  // has been to the meeting in between, and so has read it.
  unsigned int turn;
  unsigned int phase;  // The number of meetings at the post's barrier.
  unsigned int post;   // These are addresses in shared memory.
  unsigned int slots;
  unsigned int turn_bytes;  // From one turn's slots to the other's, or zero if they are the same.

  HIPTHRU_LOCKSTEP_INLINE_ bool paired() const { return !parted && lanes > 32; }
};
static_assert(sizeof(Wave) <= 10 * sizeof(int), "raise kStateWords in tools/lockstep/runtime.cc");

// A post is a barrier of 8 bytes, and then a message of 8 bytes for each turn and half.
enum : unsigned int { kPostBytes = 40, kAllLanes = ~0u };

HIPTHRU_LOCKSTEP_INLINE_ void StoreShared(unsigned int address, unsigned int value) {
  asm volatile("st.shared.b32 [%0], %1;" ::"r"(address), "r"(value) : "memory");
}

HIPTHRU_LOCKSTEP_INLINE_ void StoreShared(unsigned int address, unsigned long long value) {
  asm volatile("st.shared.b64 [%0], %1;" ::"r"(address), "l"(value) : "memory");
}

HIPTHRU_LOCKSTEP_INLINE_ void LoadShared(unsigned int address, unsigned int& value) {
  asm volatile("ld.shared.b32 %0, [%1];" : "=r"(value) : "r"(address) : "memory");
}

HIPTHRU_LOCKSTEP_INLINE_ void LoadShared(unsigned int address, unsigned long long& value) {
  asm volatile("ld.shared.b64 %0, [%1];" : "=l"(value) : "r"(address) : "memory");
}

#if HIPTHRU_SM_ >= 800

HIPTHRU_LOCKSTEP_INLINE_ void InitBarrier(const Wave& wave) {
  asm volatile("mbarrier.init.shared.b64 [%0], 2;" ::"r"(wave.post) : "memory");
}

// One lane arrives for each half. From sm_90 on, the others can sleep while they wait.
HIPTHRU_LOCKSTEP_INLINE_ void ArriveAndWait(const Wave& wave) {
  asm volatile(
      "{ .reg .pred p; .reg .b64 unused;\n"
      "setp.eq.u32 p, %2, 0;\n"
      "@p mbarrier.arrive.shared.b64 unused, [%0];\n"
#if HIPTHRU_SM_ >= 900
      "wait: mbarrier.try_wait.parity.shared.b64 p, [%0], %1;\n"
#else
      "wait: mbarrier.test_wait.parity.shared.b64 p, [%0], %1;\n"
#endif
      "@!p bra.uni wait; }" ::"r"(wave.post),
      "r"(wave.phase % 2), "r"(wave.lane % 32)
      : "memory");
}

#else

// Without mbarriers, each half counts its meetings and watches the other's count.
HIPTHRU_LOCKSTEP_INLINE_ void InitBarrier(const Wave& wave) { StoreShared(wave.post, 0ull); }

HIPTHRU_LOCKSTEP_INLINE_ void ArriveAndWait(const Wave& wave) {
  const unsigned int own = wave.post + wave.lane / 32 * 4;
  asm volatile(
      "{ .reg .pred p; .reg .b32 seen;\n"
      "st.release.cta.shared.b32 [%0], %2;\n"
      "wait: ld.acquire.cta.shared.b32 seen, [%1];\n"
      "setp.eq.u32 p, seen, %3;\n"
      "@p bra wait; }" ::"r"(own),
      "r"(own ^ 4), "r"(wave.phase + 1), "r"(wave.phase)
      : "memory");
}

#endif

// Waits for all lanes of the wavefront that run this code, and makes their accesses visible to each
// other. `with_block` says that every warp of the block comes here, unless it has left the kernel.
HIPTHRU_LOCKSTEP_INLINE_ void MeetHalves(Wave& wave, bool with_block) {
  if (with_block) return __nvvm_bar_sync(0);
  __nvvm_bar_warp_sync(kAllLanes);
  if (!wave.paired()) return;
  ArriveAndWait(wave);
  ++wave.phase;
}

HIPTHRU_LOCKSTEP_INLINE_ void MeetAndTakeTurns(Wave& wave, bool with_block) {
  MeetHalves(wave, with_block);
  wave.turn ^= with_block || wave.paired();
}

// Trades a word, the same in all lanes of a half, for the other half's: zero if that is not here.
template <typename Word>
HIPTHRU_LOCKSTEP_INLINE_ Word Trade(Wave& wave, bool with_block, Word word) {
  const unsigned int messages = wave.post + 8 + wave.turn * 16, half = wave.lane / 32;
  StoreShared(messages + half * 8, word);
  MeetAndTakeTurns(wave, with_block);
  LoadShared(messages + (half ^ 1) * 8, word);
  return wave.paired() ? word : 0;
}

// A wavefront's slots are one or two rows of 32-bit words. Those of lanes past the block's end stay
// zero, which is what a shuffle is to read from them.
enum : unsigned int { kRowBytes = 64 * 4 };

HIPTHRU_LOCKSTEP_INLINE_ void ClearMissingLanes(const Wave& wave, unsigned int rows) {
#pragma nounroll
  for (unsigned int lane = wave.lanes + wave.lane; lane < 64; lane += wave.lanes) {
    for (unsigned int row = 0; row < 2; ++row) {
      if (row >= rows) break;
      StoreShared(wave.slots + row * kRowBytes + lane * 4, 0u);
      StoreShared(wave.slots + row * kRowBytes + lane * 4 + wave.turn_bytes, 0u);
    }
  }
}

// The value of lane `source`, or zero if that does not exist or its half is not here.
template <typename Word>
HIPTHRU_LOCKSTEP_INLINE_ Word ReadAcross(Wave& wave, bool with_block, Word value,
                                         unsigned int source) {
  const unsigned int slots = wave.slots + wave.turn * wave.turn_bytes;
  unsigned int low = static_cast<unsigned int>(value), high = (value + 0ull) >> 32;
  if (!with_block) __nvvm_bar_warp_sync(kAllLanes);  // A half on its own takes no turns.
  StoreShared(slots + wave.lane * 4, low);
  if (sizeof(Word) > 4) StoreShared(slots + kRowBytes + wave.lane * 4, high);
  MeetAndTakeTurns(wave, with_block);
  LoadShared(slots + source * 4, low);
  if (sizeof(Word) > 4) LoadShared(slots + kRowBytes + source * 4, high);
  if (wave.turn_bytes == 0) MeetHalves(wave, with_block);
  return wave.parted && (source ^ wave.lane) >= 32 ? 0 : high * 0x100000000ull + low;
}

}  // namespace lockstep
}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_CLANG_CUDA_ && HIPTHRU_DEVICE_PASS_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_HALVES_H_
