// Arrays of real or complex numbers in either precision, for the tests of hipSPARSE and hipFFT.
//
// The element type is a value and not a template parameter, so that one compiled test serves all
// four. Expected results are worked out in double-precision complex numbers.

#ifndef HIPTHRU_TESTS_LIBRARIES_DEVICE_NUMBERS_H_
#define HIPTHRU_TESTS_LIBRARIES_DEVICE_NUMBERS_H_

#include <complex>
#include <cstddef>
#include <cstring>
#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {

using Number = std::complex<double>;
using Numbers = std::vector<Number>;

inline bool IsComplex(hipDataType type) { return type == HIP_C_32F || type == HIP_C_64F; }
inline bool IsDouble(hipDataType type) { return type == HIP_R_64F || type == HIP_C_64F; }

// Small whole numbers with no short period. None is zero.
inline Numbers Sample(hipDataType type, int count, int seed = 0) {
  Numbers numbers;
  for (int i = seed; i < seed + count; ++i) {
    numbers.emplace_back((1 + i * i % 17 % 4) * (i % 3 == 0 ? -1 : 1),
                         IsComplex(type) ? i * 5 % 7 - 3 : 0);
  }
  return numbers;
}

inline std::vector<char> Encode(hipDataType type, const Numbers& numbers) {
  std::vector<char> bytes;
  const auto append = [&](auto part) {
    bytes.resize(bytes.size() + sizeof part);
    std::memcpy(&bytes[bytes.size() - sizeof part], &part, sizeof part);
  };
  const auto put = [&](double part) { IsDouble(type) ? append(part) : append(float(part)); };
  for (const Number& number : numbers) {
    put(number.real());
    if (IsComplex(type)) put(number.imag());
  }
  return bytes;
}

inline Numbers Decode(hipDataType type, const std::vector<char>& bytes) {
  std::size_t used = 0;
  const auto take = [&](auto part) {
    std::memcpy(&part, &bytes[used], sizeof part);
    used += sizeof part;
    return static_cast<double>(part);
  };
  const auto get = [&] { return IsDouble(type) ? take(0.0) : take(0.0F); };
  Numbers numbers;
  while (used < bytes.size()) numbers.push_back({get(), IsComplex(type) ? get() : 0});
  return numbers;
}

// Converts to whatever pointer a call takes.
struct AnyPointer {
  template <typename T>
  operator T*() const {
    return static_cast<T*>(address);
  }
  void* address;
};

class DeviceNumbers {
 public:
  DeviceNumbers(hipDataType type, const Numbers& numbers)
      : type_(type), bytes_(Encode(type, numbers)) {}

  AnyPointer get() const { return {bytes_.get()}; }
  std::size_t bytes() const { return bytes_.bytes(); }
  Numbers Read() const { return Decode(type_, bytes_.Read()); }

 private:
  hipDataType type_;
  DeviceBuffer<char> bytes_;
};

// Whether they agree as well as `type` allows, relative to the largest number expected.
inline ::testing::AssertionResult Near(hipDataType type, const Numbers& actual,
                                       const Numbers& expected) {
  if (actual.size() != expected.size()) return ::testing::AssertionFailure() << "the sizes differ";
  double largest = 0;
  for (const Number& number : expected) largest = std::fmax(largest, std::abs(number));
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (std::abs(actual[i] - expected[i]) <= largest * (IsDouble(type) ? 1e-12 : 1e-4)) continue;
    return ::testing::AssertionFailure()
           << "element " << i << " is " << actual[i] << ", not " << expected[i];
  }
  return ::testing::AssertionSuccess();
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_DEVICE_NUMBERS_H_
