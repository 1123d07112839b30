// Reductions across a logical warp.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_REDUCE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_REDUCE_HPP_

#include <cub/warp/warp_reduce.cuh>
#include <rocprim/intrinsics.hpp>
#include <rocprim/nvidia_detail/cub_operator.hpp>

namespace rocprim {

// The result is in the first lane, or with kAllReduce in every lane. That of a whole warp is in
// every lane anyway, as on AMD. That of a segment is in the segment's first lane.
template <typename T, unsigned int kWidth = HIPTHRU_WAVEFRONT_SIZE_, bool kAllReduce = false,
          arch::wavefront::target = arch::wavefront::get_target()>
class warp_reduce {
  using Warp = hipthru::detail::LogicalWarp<kWidth>;
  static constexpr bool kAligned = hipthru::detail::IsPowerOfTwo(kWidth);

 public:
  using storage_type = empty_type;

  template <typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void reduce(T input, T& output, storage_type& /*storage*/, Op op = Op()) {
    if constexpr (kAligned && kWidth > 1) {
      // CUB's reduction of a warp is a single instruction where the GPU has one.
      constexpr int kHalf = min<int>(kWidth, HIPTHRU_WARP_SIZE_);
      using Cub = ::cub::WarpReduce<T, kHalf>;
      typename Cub::TempStorage unused;
      output = hipthru::detail::LogicalWarp<kHalf>::Read(
          Cub(unused).Reduce(input, hipthru::detail::ForCub<T>(op)), 0);
      if constexpr (kWidth > kHalf) {
        const T other = Warp::ReadXor(output, kHalf);
        output = Warp::Lane() < kHalf ? op(output, other) : op(other, output);
      }
    } else {
      output = Share(Warp::Reduce(input, op));
    }
  }

  template <typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void reduce(T input, T& output, int valid_lanes, storage_type& /*storage*/,
                                  Op op = Op()) {
    output = Share(Warp::Reduce(input, op, valid_lanes));
  }

  template <typename Flag, typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void head_segmented_reduce(T input, T& output, Flag is_head,
                                                 storage_type& /*storage*/, Op op = Op()) {
    output = ReduceSegments(input, Warp::Ballot(is_head) >> 1, op);
  }

  template <typename Flag, typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void tail_segmented_reduce(T input, T& output, Flag is_tail,
                                                 storage_type& /*storage*/, Op op = Op()) {
    output = ReduceSegments(input, Warp::Ballot(is_tail), op);
  }

 private:
  static HIPTHRU_COLLECTIVE_ T Share(const T& result) {
    return kAllReduce ? Warp::Read(result, 0) : result;
  }

  template <typename Op>
  static HIPTHRU_COLLECTIVE_ T ReduceSegments(const T& input, unsigned long long tails, Op op) {
    tails |= 1ULL << (kWidth - 1);
    return Warp::Reduce(input, op, Warp::Lane() + ctz(tails >> Warp::Lane()) + 1);
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_REDUCE_HPP_
