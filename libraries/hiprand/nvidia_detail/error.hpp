// The exception of the C++ API, and what else differs between hipRAND's and rocRAND's.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_ERROR_HPP_
#define HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_ERROR_HPP_

#include <hiprand/hiprand.h>

#include <exception>
#include <string>

#define HIPTHRU_STATUS_NAME_(name) \
  case name: return #name

namespace hipthru {
namespace detail {

struct Hiprand {
  using Generator = hiprandGenerator_t;
  using Status = hiprandStatus_t;
  using Type = hiprandRngType_t;
  using Order = hiprandOrdering_t;

  static hiprandRngType_t HipType(Type type) { return type; }
  static Status OwnStatus(hiprandStatus_t status) { return status; }
  static constexpr bool SkipsZero(Type type) { return type == HIPRAND_RNG_PSEUDO_MRG32K3A; }

  static std::string Name(Status code) {
    switch (static_cast<int>(code)) {
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_SUCCESS);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_VERSION_MISMATCH);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_NOT_INITIALIZED);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_ALLOCATION_FAILED);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_TYPE_ERROR);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_OUT_OF_RANGE);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_LENGTH_NOT_MULTIPLE);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_LAUNCH_FAILURE);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_PREEXISTING_FAILURE);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_INITIALIZATION_FAILED);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_ARCH_MISMATCH);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_INTERNAL_ERROR);
      HIPTHRU_STATUS_NAME_(HIPRAND_STATUS_NOT_IMPLEMENTED);
      default: return "hipRAND status " + std::to_string(static_cast<int>(code));
    }
  }
};

template <typename Library>
class RandomError : public std::exception {
 public:
  using error_type = typename Library::Status;

  RandomError(error_type code) : code_(code), text_(to_string(code)) {}

  error_type error_code() const noexcept { return code_; }
  std::string error_string() const { return text_; }
  const char* what() const noexcept override { return text_.c_str(); }
  static std::string to_string(error_type code) { return Library::Name(code); }

  friend bool operator==(const RandomError& a, const RandomError& b) { return a.code_ == b.code_; }
  friend bool operator!=(const RandomError& a, const RandomError& b) { return a.code_ != b.code_; }

 private:
  error_type code_;
  std::string text_;
};

template <typename Library>
void CheckRand(hiprandStatus_t status) {
  if (status != HIPRAND_STATUS_SUCCESS) throw RandomError<Library>(Library::OwnStatus(status));
}

}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_ERROR_HPP_
