#include <hip/hip_runtime.h>

#include <cmath>
#include <functional>
#include <limits>

#include "tests/hip/nvidia_detail/device/contention.h"

namespace hipthru::testing {
namespace {

using AtomicTest = GpuTest;
using Ulong = unsigned long;

#define NAME_ATOMIC(function)                        \
  template <typename T>                              \
  __device__ T Call_##function(T* word, T operand) { \
    return function(word, operand);                  \
  }
#define NAME_BOTH_SCOPES(function) NAME_ATOMIC(function) NAME_ATOMIC(function##_system)
#define NAME_SAFE_AND_UNSAFE(operation) \
  NAME_ATOMIC(safeAtomic##operation) NAME_ATOMIC(unsafeAtomic##operation)

NAME_BOTH_SCOPES(atomicAdd)
NAME_BOTH_SCOPES(atomicSub)
NAME_BOTH_SCOPES(atomicAnd)
NAME_BOTH_SCOPES(atomicOr)
NAME_BOTH_SCOPES(atomicXor)
NAME_BOTH_SCOPES(atomicExch)
NAME_BOTH_SCOPES(atomicMin)
NAME_BOTH_SCOPES(atomicMax)
NAME_SAFE_AND_UNSAFE(Add)
NAME_SAFE_AND_UNSAFE(Min)
NAME_SAFE_AND_UNSAFE(Max)

#define EXPECT_BOTH_SCOPES(function, T, first, combine)               \
  ExpectAtomic<Call_##function<T>, T>(first, Operands<T>(), combine); \
  ExpectAtomic<Call_##function##_system<T>, T>(first, Operands<T>(), combine)

TEST_F(AtomicTest, UnsignedLongHasEveryOperation) {
  EXPECT_BOTH_SCOPES(atomicAdd, Ulong, 7, std::plus<>());
  EXPECT_BOTH_SCOPES(atomicSub, Ulong, 7, std::minus<>());
  EXPECT_BOTH_SCOPES(atomicAnd, Ulong, ~0UL, std::bit_and<>());
  EXPECT_BOTH_SCOPES(atomicOr, Ulong, 0, std::bit_or<>());
  EXPECT_BOTH_SCOPES(atomicXor, Ulong, 7, std::bit_xor<>());
  EXPECT_BOTH_SCOPES(atomicExch, Ulong, 7, kSecond);
  EXPECT_BOTH_SCOPES(atomicMin, Ulong, ~0UL, kLesser);
  EXPECT_BOTH_SCOPES(atomicMax, Ulong, 0, kGreater);
}

TEST_F(AtomicTest, SubtractsAndExchangesWideAndFloatingTypes) {
  EXPECT_BOTH_SCOPES(atomicSub, unsigned long long, 7, std::minus<>());
  EXPECT_BOTH_SCOPES(atomicSub, float, 0.5f, std::minus<>());
  EXPECT_BOTH_SCOPES(atomicSub, double, 0.5, std::minus<>());
  EXPECT_BOTH_SCOPES(atomicExch, double, NAN, kSecond);
}

TEST_F(AtomicTest, SafeAndUnsafeFormsAdd) {
  ExpectAtomic<Call_safeAtomicAdd<float>>(0.5f, Operands<float>(), std::plus<>());
  ExpectAtomic<Call_safeAtomicAdd<double>>(0.5, Operands<double>(), std::plus<>());
  ExpectAtomic<Call_unsafeAtomicAdd<float>>(0.5f, Operands<float>(), std::plus<>());
  ExpectAtomic<Call_unsafeAtomicAdd<double>>(0.5, Operands<double>(), std::plus<>());
}

__global__ void AddQuarter(float* word) { atomicAddNoRet(word, 0.25f); }

TEST_F(AtomicTest, AddsWithoutAResult) {
  const DeviceBuffer<float> word(1);
  AddQuarter<<<64, 256>>>(word.get());
  EXPECT_EQ(word.Read()[0], 64 * 256 / 4);
}

// A NaN operand changes nothing, a NaN in memory loses to any number, and -0 is below +0.
template <typename T>
T Extreme(bool maximum, T old, T operand) {
  if (std::isnan(operand)) return old;
  if (std::isnan(old)) return operand;
  const bool below = old == operand ? std::signbit(old) : old < operand;
  return below == maximum ? operand : old;
}

template <auto kAtomic, typename T>
void ExpectExtreme(bool maximum) {
  using Limits = std::numeric_limits<T>;
  const auto combine = [&](T old, T operand) { return Extreme(maximum, old, operand); };
  std::vector<T> specials = {0,   Limits::denorm_min(), 1.5,
                             2.5, Limits::infinity(),   Limits::quiet_NaN()};
  for (int i = 0; i < 6; ++i) specials.push_back(-specials[i]);
  std::vector<T> crowd = Operands<T>();
  for (size_t i = 0; i < crowd.size(); i += 5) crowd[i] = i % 2 == 0 ? NAN : -NAN;
  for (const T first : specials) {
    ExpectAtomic<kAtomic>(first, crowd, combine);
    for (const T operand : specials) ExpectAtomic<kAtomic>(first, std::vector<T>{operand}, combine);
  }
}

template <typename T>
void ExpectExtremes() {
  ExpectExtreme<Call_atomicMax<T>, T>(true);
  ExpectExtreme<Call_atomicMax_system<T>, T>(true);
  ExpectExtreme<Call_safeAtomicMax<T>, T>(true);
  ExpectExtreme<Call_unsafeAtomicMax<T>, T>(true);
  ExpectExtreme<Call_atomicMin<T>, T>(false);
  ExpectExtreme<Call_atomicMin_system<T>, T>(false);
  ExpectExtreme<Call_safeAtomicMin<T>, T>(false);
  ExpectExtreme<Call_unsafeAtomicMin<T>, T>(false);
}

TEST_F(AtomicTest, FloatMinAndMaxHandleNanZerosAndInfinities) { ExpectExtremes<float>(); }

TEST_F(AtomicTest, DoubleMinAndMaxHandleNanZerosAndInfinities) { ExpectExtremes<double>(); }

template <typename T>
__device__ T MaxInSharedMemory(int thread) {
  __shared__ T word;
  if (thread == 0) word = NAN;
  __syncthreads();
  atomicMax(&word, -1 - (thread + 100) % 256);
  __syncthreads();
  return word;
}

TEST_F(AtomicTest, MaxWorksInSharedMemory) {
  EXPECT_EQ(EachThread<MaxInSharedMemory<float>>(256)[0], -1);
  EXPECT_EQ(EachThread<MaxInSharedMemory<double>>(256)[0], -1);
}

// An exchange by the usual loop, which ends on a NaN only if bits are compared.
template <typename T, bool kSystem>
__device__ T ExchangeByCas(T* word, T operand) {
  for (T guess = 0;;) {
    const T old =
        kSystem ? atomicCAS_system(word, guess, operand) : atomicCAS(word, guess, operand);
    if (ToBits(old) == ToBits(guess)) return old;
    guess = old;
  }
}

template <typename T>
void ExpectCas(T awkward) {
  std::vector<T> operands = Operands<T>();
  operands.resize(1024);
  for (size_t i = 0; i < operands.size(); i += 3) operands[i] = awkward;
  ExpectAtomic<ExchangeByCas<T, false>>(awkward, operands, kSecond);
  ExpectAtomic<ExchangeByCas<T, true>>(awkward, operands, kSecond);
}

TEST_F(AtomicTest, CompareAndSwapComparesBits) {
  ExpectCas<Ulong>(1UL << 63);
  ExpectCas<float>(NAN);
  ExpectCas<float>(-0.0f);
  ExpectCas<double>(NAN);
}

}  // namespace
}  // namespace hipthru::testing
