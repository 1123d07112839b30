// Makes thousands of threads apply an atomic operation to one word, and checks what each saw.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_CONTENTION_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_CONTENTION_H_

#include <algorithm>
#include <cstdint>
#include <vector>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {

template <auto kAtomic, typename T>
__device__ T ApplyAtomic(int thread, T* word, const T* operands) {
  return kAtomic(word, operands[thread]);
}

// kAtomic(word, operand) must store combine(old, operand) and return old. If every call was atomic
// they form a chain, in which each value stored is the one that the next call saw. So the values
// seen, with the last, are the values stored, with the first.
template <auto kAtomic, typename T, typename Combine>
void ExpectAtomic(T first, const std::vector<T>& operands, Combine combine) {
  const DeviceBuffer<T> word(std::vector<T>{first});
  const DeviceBuffer<T> device_operands(operands);
  const std::vector<T> olds = EachThread<ApplyAtomic<kAtomic, T>>(
      static_cast<int>(operands.size()), word.get(), static_cast<const T*>(device_operands.get()));
  std::vector<uint64_t> seen = {ToBits(word.Read()[0])};
  std::vector<uint64_t> stored = {ToBits(first)};
  for (size_t i = 0; i < operands.size(); ++i) {
    seen.push_back(ToBits(olds[i]));
    stored.push_back(ToBits(static_cast<T>(combine(olds[i], operands[i]))));
  }
  std::sort(seen.begin(), seen.end());
  std::sort(stored.begin(), stored.end());
  EXPECT_TRUE(seen == stored) << __PRETTY_FUNCTION__ << " from " << first;
}

// Integers use all their bits. Floats are small whole numbers of both signs, which add exactly.
template <typename T>
std::vector<T> Operands() {
  std::vector<T> operands(16384);
  for (size_t i = 0; i < operands.size(); ++i) {
    operands[i] = std::is_integral_v<T>
                      ? static_cast<T>(Scramble(i))
                      : static_cast<T>(static_cast<int>(Scramble(i) % 1001) - 500);
  }
  return operands;
}

inline constexpr auto kSecond = [](auto, auto operand) { return operand; };
inline constexpr auto kLesser = [](auto a, auto b) { return std::min(a, b); };
inline constexpr auto kGreater = [](auto a, auto b) { return std::max(a, b); };

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_CONTENTION_H_
