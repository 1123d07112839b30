// The fixture of rocBLAS's and rocSOLVER's tests.

#ifndef HIPTHRU_TESTS_LIBRARIES_ROCBLAS_FIXTURE_H_
#define HIPTHRU_TESTS_LIBRARIES_ROCBLAS_FIXTURE_H_

#include <rocblas/rocblas.h>

#include <list>

#include "tests/libraries/dense_batch.h"

namespace hipthru::testing {

constexpr rocblas_operation kNone = rocblas_operation_none;
constexpr rocblas_operation kTranspose = rocblas_operation_transpose;
constexpr rocblas_operation kAdjoint = rocblas_operation_conjugate_transpose;
constexpr rocblas_fill kLower = rocblas_fill_lower, kUpper = rocblas_fill_upper;
constexpr rocblas_side kLeft = rocblas_side_left, kRight = rocblas_side_right;
constexpr rocblas_diagonal kUnit = rocblas_diagonal_unit, kNonUnit = rocblas_diagonal_non_unit;

class RocTest : public DenseTest<rocblas_handle, rocblas_create_handle, rocblas_destroy_handle> {
 protected:
  // Runs `check` with scalars on the host, and again with them on the device.
  void InBothModes(const std::function<void()>& check) {
    for (const bool on_device : {false, true}) {
      SCOPED_TRACE(on_device ? "on the device" : "on the host");
      on_device_ = on_device;
      ExpectOk(rocblas_set_pointer_mode(
          handle_, on_device ? rocblas_pointer_mode_device : rocblas_pointer_mode_host));
      check();
    }
  }

  // Numbers where the pointer mode wants them, which last as long as the test.
  AnyPointer Put(hipDataType type, const Numbers& numbers) {
    if (on_device_) return device_.emplace_back(type, numbers).get();
    return {host_.emplace_back(Encode(type, numbers)).data()};
  }

  // What the last Put holds now.
  Numbers Last(hipDataType type) const {
    return on_device_ ? device_.back().Read() : Decode(type, host_.back());
  }

  AnyPointer Alpha() { return Put(type_, {alpha_}); }
  AnyPointer Beta() { return Put(type_, {beta_}); }
  AnyPointer RealScalar(double value) { return Put(real_type_, {value}); }

  const Number alpha_{2, IsComplex(type_) ? -1.0 : 0.0};
  const Number beta_{-0.5, IsComplex(type_) ? 1.0 : 0.0};
  bool on_device_ = false;

 private:
  std::list<std::vector<char>> host_;
  std::list<DeviceNumbers> device_;
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_ROCBLAS_FIXTURE_H_
