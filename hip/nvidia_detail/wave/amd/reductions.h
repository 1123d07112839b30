// Reductions over any set of a wavefront's lanes: __reduce_*_sync, and clang's wave_reduce
// builtins. Each warp reduces its own lanes, so that only one value crosses between the halves.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_REDUCTIONS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_REDUCTIONS_H_

#include <hip/nvidia_detail/wave/amd/sync_forms.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace wave {

// Combines, in order, the values of each run of `width` lanes, all of which are active.
template <typename T, typename Combine>
HIPTHRU_LOCKSTEP_INLINE_ T ReduceRuns(int width, T value, Combine combine) {
#pragma unroll
  for (int run = 1; run < HIPTHRU_WARP_SIZE_; run *= 2) {
    if (run >= width) break;
    const T other = lockstep::ShuffleXor(value, run, HIPTHRU_WARP_SIZE_);
    const bool second = lockstep::Lane() & run;
    value = combine(second ? other : value, second ? value : other);
  }
  return value;
}

// Combines the values of `lanes` of one warp in order, as a balanced tree. Every one of them gets
// the result. `combine` is also called on values that are then dropped.
template <typename T, typename Combine>
HIPTHRU_LOCKSTEP_INLINE_ T ReduceInWarp(unsigned int lanes, T value, Combine combine) {
  if (lanes == ~0u) return ReduceRuns(HIPTHRU_WARP_SIZE_, value, combine);
  constexpr int kNone = HIPTHRU_WARP_SIZE_;
  // `value` covers a run of lanes from the caller's, which doubles. `next` is the first one past
  // it.
  const unsigned int above = lanes & (~1u << lockstep::Lane() % HIPTHRU_WARP_SIZE_);
  int next = above != 0 ? __builtin_ctz(above) : kNone;
#pragma unroll
  for (int run = 1; run < HIPTHRU_WARP_SIZE_; run *= 2) {
    const T longer = combine(value, lockstep::Shuffle(value, next, HIPTHRU_WARP_SIZE_));
    const int after = lockstep::Shuffle(next, next, HIPTHRU_WARP_SIZE_);
    value = next != kNone ? longer : value;
    next = next != kNone ? after : kNone;
  }
  return lockstep::Shuffle(value, __builtin_ctz(lanes), HIPTHRU_WARP_SIZE_);
}

// The operations, each with the instruction that does it for words from sm_80 on.
#if HIPTHRU_SM_ >= 800
#define HIPTHRU_REDUX_(Operation, T, instruction)                                               \
  HIPTHRU_LOCKSTEP_INLINE_ T ReduceInWarp(unsigned int lanes, T value, Operation /*combine*/) { \
    return __nvvm_redux_sync_##instruction(value, lanes);                                       \
  }
#else
#define HIPTHRU_REDUX_(Operation, T, instruction)
#endif

#define HIPTHRU_REDUCTION_OPERATION_(Operation, expression, for_signed, for_unsigned) \
  struct Operation {                                                                  \
    template <typename T>                                                             \
    HIPTHRU_LOCKSTEP_INLINE_ T operator()(const T& a, const T& b) const {             \
      return expression;                                                              \
    }                                                                                 \
  };                                                                                  \
  HIPTHRU_REDUX_(Operation, int, for_signed)                                          \
  HIPTHRU_REDUX_(Operation, unsigned int, for_unsigned)

HIPTHRU_REDUCTION_OPERATION_(Add, a + b, add, add)
HIPTHRU_REDUCTION_OPERATION_(Least, b < a ? b : a, min, umin)
HIPTHRU_REDUCTION_OPERATION_(Greatest, a < b ? b : a, max, umax)
HIPTHRU_REDUCTION_OPERATION_(BitAnd, (a & b), and, and)
HIPTHRU_REDUCTION_OPERATION_(BitOr, a | b, or, or)
HIPTHRU_REDUCTION_OPERATION_(BitXor, a ^ b, xor, xor)

#undef HIPTHRU_REDUCTION_OPERATION_
#undef HIPTHRU_REDUX_

// The same over `lanes` of the wavefront, which are active and include the caller.
template <typename T, typename Combine>
HIPTHRU_LOCKSTEP_INLINE_ T Reduce(LaneMask lanes, T value, Combine combine) {
  const T own = ReduceInWarp(OwnHalf(lanes), value, combine);
  if (kLanes == HIPTHRU_WARP_SIZE_) return own;
  const unsigned int others = OtherHalf(lanes);
  const bool upper = lockstep::Lane() >= HIPTHRU_WARP_SIZE_;
  const T other =
      lockstep::Shuffle(own, (upper ? 0 : HIPTHRU_WARP_SIZE_) + __builtin_ctz(others | 1u << 31));
  const T both = combine(upper ? other : own, upper ? own : other);
  return others != 0 ? both : own;
}

}  // namespace wave
}  // namespace detail
}  // namespace hipthru

// The unary plus promotes a short integer to int, as AMD's overloads do.
#define HIPTHRU_SYNC_REDUCTION_(name, Operation)                                      \
  template <typename MaskType, typename T>                                            \
  HIPTHRU_LOCKSTEP_INLINE_ auto(__##name)(MaskType mask, T value)->decltype(+value) { \
    namespace wave = hipthru::detail::wave;                                           \
    return wave::Reduce(wave::Present(mask), +value, wave::Operation());              \
  }                                                                                   \
  HIPTHRU_FOR_WIDE_MASKS_(name)

HIPTHRU_SYNC_REDUCTION_(reduce_add_sync, Add)
HIPTHRU_SYNC_REDUCTION_(reduce_min_sync, Least)
HIPTHRU_SYNC_REDUCTION_(reduce_max_sync, Greatest)
HIPTHRU_SYNC_REDUCTION_(reduce_and_sync, BitAnd)
HIPTHRU_SYNC_REDUCTION_(reduce_or_sync, BitOr)
HIPTHRU_SYNC_REDUCTION_(reduce_xor_sync, BitXor)

#undef HIPTHRU_SYNC_REDUCTION_

// These act on all the active lanes. The last argument only tells AMD's compiler how to go about
// it.
#define HIPTHRU_WAVE_REDUCE_(name, T, Operation)                                            \
  HIPTHRU_WAVE_FUNCTION_ T __builtin_amdgcn_wave_reduce_##name(T value, int /*strategy*/) { \
    namespace wave = hipthru::detail::wave;                                                 \
    return wave::Reduce((__activemask)(), value, wave::Operation());                        \
  }

#define HIPTHRU_WAVE_REDUCTIONS_(bits, Signed)                 \
  HIPTHRU_WAVE_REDUCE_(add_u##bits, unsigned Signed, Add)      \
  HIPTHRU_WAVE_REDUCE_(min_i##bits, Signed, Least)             \
  HIPTHRU_WAVE_REDUCE_(min_u##bits, unsigned Signed, Least)    \
  HIPTHRU_WAVE_REDUCE_(max_i##bits, Signed, Greatest)          \
  HIPTHRU_WAVE_REDUCE_(max_u##bits, unsigned Signed, Greatest) \
  HIPTHRU_WAVE_REDUCE_(and_b##bits, Signed, BitAnd)            \
  HIPTHRU_WAVE_REDUCE_(or_b##bits, Signed, BitOr)              \
  HIPTHRU_WAVE_REDUCE_(xor_b##bits, Signed, BitXor)

HIPTHRU_WAVE_REDUCTIONS_(32, int)
HIPTHRU_WAVE_REDUCTIONS_(64, long long)
HIPTHRU_WAVE_REDUCE_(fadd_f32, float, Add)

#undef HIPTHRU_WAVE_REDUCTIONS_
#undef HIPTHRU_WAVE_REDUCE_

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_REDUCTIONS_H_
