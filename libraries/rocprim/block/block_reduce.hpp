// Reductions across a block. The result is in its first thread.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_REDUCE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_REDUCE_HPP_

#include <cub/block/block_reduce.cuh>
#include <rocprim/intrinsics.hpp>
#include <rocprim/nvidia_detail/cub_operator.hpp>
#include <rocprim/nvidia_detail/items.hpp>
#include <rocprim/thread/thread_reduce.hpp>

namespace rocprim {

enum class block_reduce_algorithm {
  using_warp_reduce = ::cub::BLOCK_REDUCE_WARP_REDUCTIONS,
  raking_reduce = ::cub::BLOCK_REDUCE_RAKING,
  raking_reduce_commutative_only = ::cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  default_algorithm = using_warp_reduce,
};

// `input` is one item, or an array of them.
template <typename T, unsigned int kX,
          block_reduce_algorithm kAlgorithm = block_reduce_algorithm::default_algorithm,
          unsigned int kY = 1, unsigned int kZ = 1,
          arch::wavefront::target = arch::wavefront::get_target()>
class block_reduce {
  using Cub =
      ::cub::BlockReduce<T, kX, static_cast<::cub::BlockReduceAlgorithm>(kAlgorithm), kY, kZ>;

 public:
  using storage_type = typename Cub::TempStorage;

 private:
  template <typename Op>
  using IfOperator =
      std::enable_if_t<!std::is_arithmetic_v<Op> && !std::is_same_v<Op, storage_type>, int>;

 public:
  template <typename Input, typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void reduce(const Input& input, T& output, storage_type& storage,
                                  Op op = Op()) {
    const T own = thread_reduce(hipthru::detail::AsArray(input), op);
    output = Cub(storage).Reduce(own, hipthru::detail::ForCub<T>(op));
  }

  template <typename Input, typename Op = plus<T>, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void reduce(const Input& input, T& output, Op op = Op()) {
    reduce(input, output, hipthru::detail::GivenOrOwn<storage_type>(), op);
  }

  template <typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void reduce(T input, T& output, unsigned int valid_threads,
                                  storage_type& storage, Op op = Op()) {
    output =
        Cub(storage).Reduce(input, hipthru::detail::ForCub<T>(op), static_cast<int>(valid_threads));
  }

  template <typename Op = plus<T>, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void reduce(T input, T& output, unsigned int valid_threads, Op op = Op()) {
    reduce(input, output, valid_threads, hipthru::detail::GivenOrOwn<storage_type>(), op);
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_REDUCE_HPP_
