// Finds the runs of equal items in device memory.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_RUN_LENGTH_ENCODE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_RUN_LENGTH_ENCODE_HPP_

#include <cub/device/device_run_length_encode.cuh>
#include <rocprim/nvidia_detail/device_call.hpp>

namespace rocprim {

// `firsts` receives each run's item or, from the form that leaves out runs of one, its offset.
#define HIPTHRU_ENCODING_(name, CubName)                                                         \
  template <typename Config = default_config, typename Input, typename Firsts, typename Lengths, \
            typename Count>                                                                      \
  hipError_t name(HIPTHRU_STORAGE_PARAMETERS_, Input input, unsigned int size, Firsts firsts,    \
                  Lengths lengths, Count runs, HIPTHRU_STREAM_PARAMETERS_) {                     \
    HIPTHRU_REQUIRE_COUNT_FITS_(size, int);                                                      \
    HIPTHRU_RETURN_CALL_(::cub::DeviceRunLengthEncode::CubName(                                  \
        storage, bytes, input, firsts, lengths, runs, static_cast<int>(size), stream));          \
  }

HIPTHRU_ENCODING_(run_length_encode, Encode)
HIPTHRU_ENCODING_(run_length_encode_non_trivial_runs, NonTrivialRuns)

#undef HIPTHRU_ENCODING_

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_RUN_LENGTH_ENCODE_HPP_
