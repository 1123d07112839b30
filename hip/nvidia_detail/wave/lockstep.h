// The primitives on which the ROCm-compatible prefix builds every wavefront function. The lock-step
// plug-in (tools/lockstep) replaces each call once the code is optimised, when it knows which
// lanes AMD's hardware would have active there. So they may be called under any control flow, and
// the active lanes always reach them together.
//
// At 64 lanes a wavefront is two NVIDIA warps, called its halves. Whatever crosses between them
// costs a meeting of the two, some tens of cycles. Each contract below says when it crosses.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_H_

#include <hip/nvidia_detail/base/compiler.h>
#include <hip/nvidia_detail/base/wavefront_size.h>

#if HIPTHRU_CLANG_CUDA_

#include <hip/nvidia_detail/wave/lockstep/operations.h>
#include <hip/nvidia_detail/wave/lockstep/runtime.h>

namespace hipthru {
namespace detail {
namespace lockstep {

// The caller's place in its wavefront: its flat index in the block, modulo the width.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int Lane() { return __hipthru_lane(); }

// The active lanes for which `vote` holds. At 32 lanes the upper half is zero. Crosses.
HIPTHRU_LOCKSTEP_INLINE_ unsigned long long Ballot(bool vote) { return __hipthru_ballot(vote); }

// The active lanes: AMD's exec mask. Crosses only inside divergent control flow.
HIPTHRU_LOCKSTEP_INLINE_ unsigned long long ActiveLanes() { return __hipthru_active_lanes(); }

// Whether `vote` holds for any active lane, or for all of them. Both cross.
HIPTHRU_LOCKSTEP_INLINE_ bool Any(bool vote) { return __hipthru_any(vote); }
HIPTHRU_LOCKSTEP_INLINE_ bool All(bool vote) { return !__hipthru_any(!vote); }

// The active lanes of the caller's own half, as the mask that CUDA's *_sync functions take. Never
// crosses, so __ballot_sync(WarpLanes(), vote) is the cheap vote among 32 lanes or fewer.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int WarpLanes() { return __hipthru_warp_lanes(); }

// Makes what the active lanes have written to memory visible to each other. Crosses. The plug-in
// does this by itself wherever it can see the accesses, so it is for __syncwarp and its like.
HIPTHRU_LOCKSTEP_INLINE_ void Meet() { __hipthru_meet(); }

// The shuffles, with exactly HIP's meaning. T is any trivially copyable type; eight bytes of it
// move at a time. `width` is a power of two, at most the wavefront's, and cuts it into groups.
// Reading from a lane that is not active gives zero, as AMD's ds_bpermute does.
//
// A shuffle does not cross if `width` is at most 32, nor does ShuffleXor if `mask` is below 32.
// Those need not be constants, so long as the compiler can see that all lanes pass the same.
#define HIPTHRU_LOCKSTEP_SHUFFLE_(Name, Operand, operand, kind)                                    \
  template <typename T>                                                                            \
  HIPTHRU_LOCKSTEP_INLINE_ T Name(T value, Operand operand, int width = HIPTHRU_WAVEFRONT_SIZE_) { \
    return ShuffleWords(kind, value, static_cast<int>(operand), width);                            \
  }

// From lane `lane` modulo `width` of the caller's group.
HIPTHRU_LOCKSTEP_SHUFFLE_(Shuffle, int, lane, kIndex)
// From `delta` lanes below, or above. Where that leaves the group, the caller's own value.
HIPTHRU_LOCKSTEP_SHUFFLE_(ShuffleUp, unsigned int, delta, kUp)
HIPTHRU_LOCKSTEP_SHUFFLE_(ShuffleDown, unsigned int, delta, kDown)
// From lane Lane() ^ mask. Where that is in a later group, the caller's own value.
HIPTHRU_LOCKSTEP_SHUFFLE_(ShuffleXor, int, mask, kXor)

#undef HIPTHRU_LOCKSTEP_SHUFFLE_

// The value of the lowest active lane. Crosses.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ T ReadFirstLane(T value) {
  return ShuffleWords(kFirst, value, 0, HIPTHRU_WAVEFRONT_SIZE_);
}

}  // namespace lockstep
}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_CLANG_CUDA_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LOCKSTEP_H_
