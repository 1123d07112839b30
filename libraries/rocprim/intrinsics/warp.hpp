// Votes among the active lanes of a wavefront.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_WARP_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_WARP_HPP_

#include <rocprim/intrinsics/bit.hpp>
#include <rocprim/intrinsics/thread.hpp>
#include <rocprim/types.hpp>

namespace rocprim {

HIPTHRU_COLLECTIVE_ lane_mask_type ballot(int predicate) {
  return static_cast<lane_mask_type>(__ballot(predicate));
}

// How many of the lanes in `mask` are below this one, plus `base`.
HIPTHRU_COLLECTIVE_ unsigned int masked_bit_count(lane_mask_type mask, unsigned int base = 0) {
  return base + bit_count(static_cast<lane_mask_type>(mask & __lanemask_lt()));
}

// The valid lanes whose label has the same low `bits` as this one's, or none if this is not valid.
HIPTHRU_COLLECTIVE_ lane_mask_type match_any(unsigned int label, unsigned int bits,
                                             bool valid = true) {
  lane_mask_type peers = ballot(valid);
  for (unsigned int bit = 0; bit < bits; ++bit) {
    const bool set = (label >> bit & 1) != 0;
    const lane_mask_type with_bit = ballot(set);
    peers &= set ? with_bit : ~with_bit;
  }
  return valid ? peers : 0;
}

template <unsigned int kBits>
HIPTHRU_COLLECTIVE_ lane_mask_type match_any(unsigned int label, bool valid = true) {
  return match_any(label, kBits, valid);
}

// True for one lane of those that give the same mask, which names them.
HIPTHRU_COLLECTIVE_ bool group_elect(lane_mask_type mask) {
  return mask != 0 && masked_bit_count(mask) == 0;
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_INTRINSICS_WARP_HPP_
