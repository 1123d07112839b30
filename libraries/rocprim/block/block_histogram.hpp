// Counts a block's items into bins. composite and histogram may end with a storage_type.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_HISTOGRAM_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_HISTOGRAM_HPP_

#include <cub/block/block_histogram.cuh>
#include <rocprim/intrinsics.hpp>

namespace rocprim {

enum class block_histogram_algorithm {
  using_atomic = ::cub::BLOCK_HISTO_ATOMIC,
  using_sort = ::cub::BLOCK_HISTO_SORT,
  default_algorithm = using_atomic,
};

template <typename T, unsigned int kX, unsigned int kItems, unsigned int kBins,
          block_histogram_algorithm kAlgorithm = block_histogram_algorithm::default_algorithm,
          unsigned int kY = 1, unsigned int kZ = 1>
class block_histogram {
  using Cub =
      ::cub::BlockHistogram<T, kX, kItems, kBins,
                            static_cast<::cub::BlockHistogramAlgorithm>(kAlgorithm), kY, kZ>;

 public:
  using storage_type = typename Cub::TempStorage;

  template <typename Counter>
  HIPTHRU_COLLECTIVE_ void init_histogram(Counter* bins) {
    for (unsigned int bin = flat_block_thread_id<kX, kY, kZ>(); bin < kBins; bin += kX * kY * kZ)
      bins[bin] = Counter();
  }

  // Unlike CUB's, this waits for all the counts, so they can be read at once.
  template <typename Counter, typename... Storage>
  HIPTHRU_COLLECTIVE_ void composite(T (&input)[kItems], Counter* bins, Storage&... storage) {
    Cub(storage...).Composite(input, bins);
    __syncthreads();
  }

  template <typename Counter, typename... Storage>
  HIPTHRU_COLLECTIVE_ void histogram(T (&input)[kItems], Counter* bins, Storage&... storage) {
    init_histogram(bins);
    __syncthreads();
    composite(input, bins, storage...);
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_BLOCK_BLOCK_HISTOGRAM_HPP_
