#include <hip/hip_runtime.h>

#include <functional>

#include "tests/hip/nvidia_detail/device/contention.h"

namespace hipthru::testing {
namespace {

using AtomicBuiltinsTest = GpuTest;

#define NAME_BUILTIN(Name, builtin)                                            \
  template <typename T>                                                        \
  __device__ T Name(T* word, T operand) {                                      \
    return builtin(word, operand, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT); \
  }

NAME_BUILTIN(Exchange, __hip_atomic_exchange)
NAME_BUILTIN(Add, __hip_atomic_fetch_add)
NAME_BUILTIN(Sub, __hip_atomic_fetch_sub)
NAME_BUILTIN(Min, __hip_atomic_fetch_min)
NAME_BUILTIN(Max, __hip_atomic_fetch_max)
NAME_BUILTIN(And, __hip_atomic_fetch_and)
NAME_BUILTIN(Or, __hip_atomic_fetch_or)
NAME_BUILTIN(Xor, __hip_atomic_fetch_xor)

template <typename T>
__device__ T AverageByCas(T* word, T operand) {
  T old = __hip_atomic_load(word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SYSTEM);
  while (!__hip_atomic_compare_exchange_weak(word, &old, old / 2 + operand / 2, __ATOMIC_SEQ_CST,
                                             __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SYSTEM)) {
  }
  return old;
}

template <typename T>
void ExpectOperations() {
  std::vector<T> operands = Operands<T>();
  // Unsigned, so that the expected value wraps.
  using Sum = std::conditional_t<std::is_integral_v<T>, uint64_t, T>;
  ExpectAtomic<Exchange<T>, T>(7, operands, kSecond);
  ExpectAtomic<Add<T>, T>(7, operands, std::plus<Sum>());
  ExpectAtomic<Sub<T>, T>(7, operands, std::minus<Sum>());
  ExpectAtomic<Min<T>, T>(7, operands, kLesser);
  ExpectAtomic<Max<T>, T>(7, operands, kGreater);
  if constexpr (std::is_integral_v<T>) {
    ExpectAtomic<And<T>, T>(~T(0), operands, std::bit_and<>());
    ExpectAtomic<Or<T>, T>(0, operands, std::bit_or<>());
    ExpectAtomic<Xor<T>, T>(7, operands, std::bit_xor<>());
  }
  operands.resize(512);
  ExpectAtomic<AverageByCas<T>, T>(7, operands,
                                   [](T old, T operand) { return old / 2 + operand / 2; });
}

TEST_F(AtomicBuiltinsTest, IntegerOperationsAreAtomic) {
  ExpectOperations<int>();
  ExpectOperations<unsigned int>();
  ExpectOperations<long>();
}

TEST_F(AtomicBuiltinsTest, FloatingOperationsAreAtomic) {
  ExpectOperations<float>();
  ExpectOperations<double>();
}

#define NAME_GNU_BUILTIN(Name, builtin)              \
  template <typename T>                              \
  __device__ T Name(T* word, T operand) {            \
    return builtin(word, operand, __ATOMIC_ACQ_REL); \
  }

NAME_GNU_BUILTIN(GnuExchange, __atomic_exchange_n)
NAME_GNU_BUILTIN(GnuAdd, __atomic_fetch_add)
NAME_GNU_BUILTIN(GnuSub, __atomic_fetch_sub)
NAME_GNU_BUILTIN(GnuAnd, __atomic_fetch_and)
NAME_GNU_BUILTIN(GnuOr, __atomic_fetch_or)
NAME_GNU_BUILTIN(GnuXor, __atomic_fetch_xor)

template <typename T>
__device__ T GnuExchangeByCas(T* word, T operand) {
  T old = __atomic_load_n(word, __ATOMIC_RELAXED);
  while (
      !__atomic_compare_exchange_n(word, &old, operand, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
  return old;
}

template <typename T>
__device__ T GnuStoreAndLoad(int, T* word, T value) {
  __atomic_store_n(word, value, __ATOMIC_RELEASE);
  return __atomic_load_n(word, __ATOMIC_ACQUIRE);
}

template <typename T>
void ExpectGnuOperations() {
  std::vector<T> operands = Operands<T>();
  operands.resize(512);
  ExpectAtomic<GnuExchange<T>, T>(7, operands, kSecond);
  ExpectAtomic<GnuExchangeByCas<T>, T>(7, operands, kSecond);
  ExpectAtomic<GnuAdd<T>, T>(7, operands, std::plus<uint64_t>());
  ExpectAtomic<GnuSub<T>, T>(7, operands, std::minus<uint64_t>());
  ExpectAtomic<GnuAnd<T>, T>(~T(0), operands, std::bit_and<>());
  ExpectAtomic<GnuOr<T>, T>(0, operands, std::bit_or<>());
  ExpectAtomic<GnuXor<T>, T>(7, operands, std::bit_xor<>());
  const DeviceBuffer<T> word(1);
  EXPECT_EQ(EachThread<GnuStoreAndLoad<T>>(1, word.get(), T(-5))[0], -5);
}

TEST_F(AtomicBuiltinsTest, GnuBuiltinsWorkOnTheDevice) {
  ExpectGnuOperations<int>();
  ExpectGnuOperations<long long>();
}

// A plain counter under a lock loses increments unless the lock acquires and releases.
__global__ void CountUnderLock(int* lock, int* counter, int scope) {
  if (threadIdx.x % 32 != 0) return;
  for (int round = 0; round < 8; ++round) {
    int free = 0;
    while (!__hip_atomic_compare_exchange_strong(lock, &free, 1, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED,
                                                 scope)) {
      free = 0;
    }
    ++*counter;
    __hip_atomic_store(lock, 0, __ATOMIC_RELEASE, scope);
  }
}

TEST_F(AtomicBuiltinsTest, AcquireAndReleaseMakeALock) {
  for (const int scope :
       {__HIP_MEMORY_SCOPE_WORKGROUP, __HIP_MEMORY_SCOPE_AGENT, __HIP_MEMORY_SCOPE_SYSTEM}) {
    const int blocks = scope == __HIP_MEMORY_SCOPE_WORKGROUP ? 1 : 32;
    const DeviceBuffer<int> lock(1);
    const DeviceBuffer<int> counter(1);
    CountUnderLock<<<blocks, 128>>>(lock.get(), counter.get(), scope);
    EXPECT_EQ(counter.Read()[0], blocks * 4 * 8) << "scope " << scope;
  }
}

}  // namespace
}  // namespace hipthru::testing
