// Counts the device allocations of the library headers that are included after this one.

#ifndef HIPTHRU_TESTS_LIBRARIES_COUNT_ALLOCATIONS_H_
#define HIPTHRU_TESTS_LIBRARIES_COUNT_ALLOCATIONS_H_

#include <hip/hip_runtime.h>

// The tests' own buffers do not count.
#include "tests/support/device_buffer.h"

namespace hipthru::testing {
inline int allocations = 0;
}  // namespace hipthru::testing

#define cudaMalloc(...) (++hipthru::testing::allocations, cudaMalloc(__VA_ARGS__))

#endif  // HIPTHRU_TESTS_LIBRARIES_COUNT_ALLOCATIONS_H_
