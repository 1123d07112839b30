// What the tests of rocPRIM's device algorithms share.

#ifndef HIPTHRU_TESTS_LIBRARIES_ROCPRIM_FIXTURE_H_
#define HIPTHRU_TESTS_LIBRARIES_ROCPRIM_FIXTURE_H_

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "tests/libraries/primitives_values.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

// Calls an algorithm to learn how much storage it needs, and again to do the work.
#define RUN(algorithm, ...)                                            \
  do {                                                                 \
    size_t bytes = 0;                                                  \
    ASSERT_HIP(rocprim::algorithm(nullptr, bytes, __VA_ARGS__));       \
    ASSERT_GT(bytes, 0U);                                              \
    const DeviceBuffer<char> storage(bytes);                           \
    ASSERT_HIP(rocprim::algorithm(storage.get(), bytes, __VA_ARGS__)); \
    ASSERT_HIP(hipDeviceSynchronize());                                \
  } while (0)

namespace hipthru::testing {

using ::testing::ElementsAre;
using Ints = std::vector<int>;

constexpr int kSize = 100003;
constexpr int kLimit = 1000;

struct IsOdd {
  __host__ __device__ bool operator()(int number) const { return number % 2 != 0; }
};

struct SameHundred {
  __host__ __device__ bool operator()(int a, int b) const { return a / 100 == b / 100; }
};

inline Ints First(const DeviceBuffer<int>& buffer, size_t count) {
  Ints items = buffer.Read();
  items.resize(count);
  return items;
}

class RocprimDevice : public GpuTest {
 protected:
  Ints numbers_ = ScatteredNumbers(kSize, kLimit);
  Ints expected_ = numbers_;
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_ROCPRIM_FIXTURE_H_
