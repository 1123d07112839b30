#include <hip/hip_runtime.h>

#include <vector>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

#if !defined(__NVCC__) || !defined(__clang__)

namespace hipthru::testing {
namespace {

using BitBuiltinsTest = GpuTest;

struct Moved {
  uint64_t reversed;
  uint64_t left;
  uint64_t right;
};

#define MOVE(bits)                                                                 \
  __host__ __device__ Moved Move##bits(int i) {                                    \
    const auto word = static_cast<uint##bits##_t>(Scramble(i));                    \
    return {__builtin_bitreverse##bits(word), __builtin_rotateleft##bits(word, i), \
            __builtin_rotateright##bits(word, i)};                                 \
  }

MOVE(8)
MOVE(16)
MOVE(32)
MOVE(64)

constexpr int kCounts = 200;  // Past the size of every word.

void Check(int bits, const std::vector<Moved>& found) {
  for (int i = 0; i < kCounts; ++i) {
    Moved expected = {};
    for (int from = 0; from < bits; ++from) {
      const uint64_t bit = Scramble(i) >> from & 1;
      expected.reversed |= bit << (bits - 1 - from);
      expected.left |= bit << (from + i) % bits;
      expected.right |= bit << (from + bits - i % bits) % bits;
    }
    ASSERT_EQ(found[i].reversed, expected.reversed) << bits << " bits, case " << i;
    ASSERT_EQ(found[i].left, expected.left) << bits << " bits, case " << i;
    ASSERT_EQ(found[i].right, expected.right) << bits << " bits, case " << i;
  }
}

std::vector<Moved> OnTheHost(Moved (*move)(int)) {
  std::vector<Moved> found(kCounts);
  for (int i = 0; i < kCounts; ++i) found[i] = move(i);
  return found;
}

TEST(BitBuiltinsOnTheHost, ReverseAndRotateWordsOfEverySize) {
  Check(8, OnTheHost(Move8));
  Check(16, OnTheHost(Move16));
  Check(32, OnTheHost(Move32));
  Check(64, OnTheHost(Move64));
}

TEST_F(BitBuiltinsTest, ReverseAndRotateWordsOfEverySize) {
  Check(8, EachThread<Move8>(kCounts));
  Check(16, EachThread<Move16>(kCounts));
  Check(32, EachThread<Move32>(kCounts));
  Check(64, EachThread<Move64>(kCounts));
}

}  // namespace
}  // namespace hipthru::testing

#endif
