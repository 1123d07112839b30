// rocRAND's C++ host API: engines, and distributions that fill an array from one. They are
// hipRAND's, with rocRAND's handle, constants and exception.

#ifndef HIPTHRU_LIBRARIES_ROCRAND_ROCRAND_HPP_
#define HIPTHRU_LIBRARIES_ROCRAND_ROCRAND_HPP_

#include <rocrand/rocrand_kernel.h>

#if __has_include(<curand.h>)  // rocrand.h has reported it otherwise.
#include <hiprand/nvidia_detail/distributions.hpp>
#include <random>

namespace hipthru {
namespace detail {

struct Rocrand {
  using Generator = rocrand_generator;
  using Status = rocrand_status;
  using Type = rocrand_rng_type;
  using Order = rocrand_ordering;

  static hiprandRngType_t HipType(Type type) { return hipthru_detail_curand_type(type); }
  static Status OwnStatus(hiprandStatus_t status) { return hipthru_detail_rocrand_status(status); }
  static constexpr bool SkipsZero(Type type) { return type == ROCRAND_RNG_PSEUDO_MRG32K3A; }

  static std::string Name(Status status) {
    switch (status) {
      HIPTHRU_STATUS_NAME_(ROCRAND_STATUS_SUCCESS);
      HIPTHRU_STATUS_NAME_(ROCRAND_STATUS_VERSION_MISMATCH);
      HIPTHRU_STATUS_NAME_(ROCRAND_STATUS_NOT_CREATED);
      HIPTHRU_STATUS_NAME_(ROCRAND_STATUS_ALLOCATION_FAILED);
      HIPTHRU_STATUS_NAME_(ROCRAND_STATUS_TYPE_ERROR);
      HIPTHRU_STATUS_NAME_(ROCRAND_STATUS_OUT_OF_RANGE);
      HIPTHRU_STATUS_NAME_(ROCRAND_STATUS_LENGTH_NOT_MULTIPLE);
      HIPTHRU_STATUS_NAME_(ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED);
      HIPTHRU_STATUS_NAME_(ROCRAND_STATUS_LAUNCH_FAILURE);
      HIPTHRU_STATUS_NAME_(ROCRAND_STATUS_INTERNAL_ERROR);
      default: return "rocRAND status " + std::to_string(static_cast<int>(status));
    }
  }
};

}  // namespace detail
}  // namespace hipthru

namespace rocrand_cpp {

using error = hipthru::detail::RandomError<hipthru::detail::Rocrand>;
using hiprand_cpp::lognormal_distribution;
using hiprand_cpp::normal_distribution;
using hiprand_cpp::poisson_distribution;
using hiprand_cpp::uniform_int_distribution;
using hiprand_cpp::uniform_real_distribution;
using random_device = std::random_device;

HIPTHRU_RANDOM_ENGINES_(Rocrand, ROCRAND)

inline int version() { return ROCRAND_VERSION; }

}  // namespace rocrand_cpp
#endif

#endif  // HIPTHRU_LIBRARIES_ROCRAND_ROCRAND_HPP_
