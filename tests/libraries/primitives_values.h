// The values that the tests of rocPRIM and hipCUB compute with.

#ifndef HIPTHRU_TESTS_LIBRARIES_PRIMITIVES_VALUES_H_
#define HIPTHRU_TESTS_LIBRARIES_PRIMITIVES_VALUES_H_

#include <hip/hip_runtime.h>

#include <cstdint>
#include <ostream>
#include <vector>

namespace hipthru::testing {

// A number below `limit`, scattered.
__host__ __device__ inline int Scattered(uint64_t index, int limit) {
  const uint64_t once = (index + 1) * 0x9e3779b97f4a7c15;
  return static_cast<int>(((once ^ once >> 29) * 0xd6e8feb86659fd93 >> 33) % limit);
}

inline std::vector<int> ScatteredNumbers(int count, int limit) {
  std::vector<int> numbers(count);
  for (int i = 0; i < count; ++i) numbers[i] = Scattered(i, limit);
  return numbers;
}

// The map x -> scale * x + shift. Adding two composes them, which is associative but not
// commutative, so a wrong order shows.
struct Map {
  __host__ __device__ static Map At(int index) {
    return {2U * Scattered(index, 1 << 20) + 1, 1U * Scattered(~index, 1 << 20)};
  }

  // Maps `begin` to `end` composed, one after another.
  __host__ __device__ static Map Span(int begin, int end) {
    Map all = {1, 0};
    for (int i = begin; i < end; ++i) all = all + At(i);
    return all;
  }

  __host__ __device__ Map operator+(const Map& next) const {
    return {scale * next.scale, shift * next.scale + next.shift};
  }
  __host__ __device__ bool operator==(const Map& other) const {
    return scale == other.scale && shift == other.shift;
  }

  unsigned int scale, shift;
};

inline void PrintTo(const Map& map, std::ostream* out) { *out << map.scale << "x+" << map.shift; }

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_PRIMITIVES_VALUES_H_
