#include <hip/hip_runtime.h>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using BitFieldTest = GpuTest;

bool Bit(uint64_t word, int index) { return (word >> index & 1) != 0; }

// Every base with every offset, each on a word of its own.
constexpr int kSearches = 64 * 131;
__host__ __device__ int Offset(int i) { return i / 64 - 65; }

int Search(uint64_t word, int size, int base, int offset) {
  if (offset == 0) return Bit(word, base) ? base : -1;
  const int step = offset > 0 ? 1 : -1;
  for (int index = base; index >= 0 && index < size; index += step) {
    if (Bit(word, index)) offset -= step;
    if (offset == 0) return index;
  }
  return -1;
}

__device__ int2 FindNth(int i) {
  return {__fns32(static_cast<uint32_t>(Scramble(i)), i % 32, Offset(i)),
          __fns64(Scramble(i), i % 64, Offset(i))};
}

TEST_F(BitFieldTest, FindsTheNthSetBit) {
  const auto found = EachThread<FindNth>(kSearches);
  for (int i = 0; i < kSearches; ++i) {
    ASSERT_EQ(found[i].x, Search(Scramble(i), 32, i % 32, Offset(i))) << i;
    ASSERT_EQ(found[i].y, Search(Scramble(i), 64, i % 64, Offset(i))) << i;
  }
}

__device__ unsigned int LowestBit(int i) {
  return __lastbit_u32_u64(i < 64 ? (Scramble(i) | 1) << i : 0);
}

TEST_F(BitFieldTest, FindsTheLowestSetBit) {
  const auto found = EachThread<LowestBit>(65);
  for (unsigned int i = 0; i < 64; ++i) EXPECT_EQ(found[i], i);
  EXPECT_EQ(found[64], 0xffffffff);
}

// Offsets and widths run past the size of both words.
constexpr int kSpan = 70;

__device__ ulong2 Extract(int i) {
  return {__bitextract_u32(Scramble(i), i % kSpan, i / kSpan),
          __bitextract_u64(Scramble(i), i % kSpan, i / kSpan)};
}

__device__ ulong2 Insert(int i) {
  return {__bitinsert_u32(Scramble(i), Scramble(~i), i % kSpan, i / kSpan),
          __bitinsert_u64(Scramble(i), Scramble(~i), i % kSpan, i / kSpan)};
}

TEST_F(BitFieldTest, ExtractsAndInsertsEveryField) {
  const auto extracted = EachThread<Extract>(kSpan * kSpan);
  const auto inserted = EachThread<Insert>(kSpan * kSpan);
  for (int i = 0; i < kSpan * kSpan; ++i) {
    for (const int size : {32, 64}) {
      const int offset = i % kSpan % size;
      const int width = i / kSpan % size;
      uint64_t field = 0;
      uint64_t word = 0;
      for (int bit = 0; bit < size; ++bit) {
        const bool inside = bit >= offset && bit < offset + width;
        if (inside && Bit(Scramble(i), bit)) field |= 1ULL << (bit - offset);
        if (inside ? Bit(Scramble(~i), bit - offset) : Bit(Scramble(i), bit)) word |= 1ULL << bit;
      }
      ASSERT_EQ(size == 32 ? extracted[i].x : extracted[i].y, field) << i;
      ASSERT_EQ(size == 32 ? inserted[i].x : inserted[i].y, word) << i;
    }
  }
}

}  // namespace
}  // namespace hipthru::testing
