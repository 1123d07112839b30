// Histograms of device memory: of one channel or several, in one row or many, with even bins or
// given ones. Each form is a case of the last of its kind.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_HISTOGRAM_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_HISTOGRAM_HPP_

#include <cub/device/device_histogram.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>

// CUDA 13 deprecates the forms that take plain arrays, and CUDA 12.6 has no others.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#define HIPTHRU_HISTOGRAM_TEMPLATE_ \
  typename Config = default_config, typename Samples, typename Counter, typename Level
#define HIPTHRU_ROWS_ unsigned int columns, unsigned int rows, size_t row_bytes
#define HIPTHRU_ONE_ROW_(channels) \
  size, 1, sizeof(hipthru::detail::ItemOf<Samples>) * size*(channels)

// `one` and `many` are the parameters that give the bins, for one channel and for several. `of_one`
// makes arrays of the first, and `of_many` passes on the second.
#define HIPTHRU_HISTOGRAMS_(name, CubName, one, of_one, many, of_many)                             \
  template <unsigned int kChannels, unsigned int kActive, HIPTHRU_HISTOGRAM_TEMPLATE_>             \
  hipError_t multi_##name(HIPTHRU_STORAGE_PARAMETERS_, Samples samples, HIPTHRU_ROWS_,             \
                          Counter** bins, const unsigned int* levels, HIPTHRU_LIST_ many,          \
                          HIPTHRU_STREAM_PARAMETERS_) {                                            \
    int cub_levels[kActive];                                                                       \
    for (unsigned int i = 0; i < kActive; ++i) {                                                   \
      HIPTHRU_REQUIRE_(levels[i] >= 2 && levels[i] <= INT_MAX, hipErrorInvalidValue);              \
      cub_levels[i] = static_cast<int>(levels[i]);                                                 \
    }                                                                                              \
    HIPTHRU_RETURN_CALL_(::cub::DeviceHistogram::CubName<kChannels, kActive>(                      \
        storage, bytes, samples, bins, cub_levels, HIPTHRU_LIST_ of_many, int64_t{columns},        \
        int64_t{rows}, row_bytes, stream));                                                        \
  }                                                                                                \
  template <unsigned int kChannels, unsigned int kActive, HIPTHRU_HISTOGRAM_TEMPLATE_>             \
  hipError_t multi_##name(HIPTHRU_STORAGE_PARAMETERS_, Samples samples, unsigned int size,         \
                          Counter** bins, const unsigned int* levels, HIPTHRU_LIST_ many,          \
                          HIPTHRU_STREAM_PARAMETERS_) {                                            \
    return rocprim::multi_##name<kChannels, kActive>(                                              \
        storage, bytes, samples, HIPTHRU_ONE_ROW_(kChannels), bins, levels, HIPTHRU_LIST_ of_many, \
        stream, debug_synchronous);                                                                \
  }                                                                                                \
  template <HIPTHRU_HISTOGRAM_TEMPLATE_>                                                           \
  hipError_t name(HIPTHRU_STORAGE_PARAMETERS_, Samples samples, HIPTHRU_ROWS_, Counter* bins,      \
                  unsigned int levels, HIPTHRU_LIST_ one, HIPTHRU_STREAM_PARAMETERS_) {            \
    return rocprim::multi_##name<1, 1>(storage, bytes, samples, columns, rows, row_bytes, &bins,   \
                                       &levels, HIPTHRU_LIST_ of_one, stream, debug_synchronous);  \
  }                                                                                                \
  template <HIPTHRU_HISTOGRAM_TEMPLATE_>                                                           \
  hipError_t name(HIPTHRU_STORAGE_PARAMETERS_, Samples samples, unsigned int size, Counter* bins,  \
                  unsigned int levels, HIPTHRU_LIST_ one, HIPTHRU_STREAM_PARAMETERS_) {            \
    return rocprim::multi_##name<1, 1>(storage, bytes, samples, size, &bins, &levels,              \
                                       HIPTHRU_LIST_ of_one, stream, debug_synchronous);           \
  }

namespace rocprim {

// These also define multi_histogram_even and multi_histogram_range.
HIPTHRU_HISTOGRAMS_(histogram_even, MultiHistogramEven, (Level lower, Level upper),
                    (&lower, &upper), (Level * lower, Level* upper), (lower, upper))
HIPTHRU_HISTOGRAMS_(histogram_range, MultiHistogramRange, (Level * bounds), (&bounds),
                    (Level * *bounds), (bounds))

}  // namespace rocprim

#undef HIPTHRU_HISTOGRAMS_
#undef HIPTHRU_ONE_ROW_
#undef HIPTHRU_ROWS_
#undef HIPTHRU_HISTOGRAM_TEMPLATE_
#pragma GCC diagnostic pop

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_HISTOGRAM_HPP_
