#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <type_traits>

#include "tests/hip/nvidia_detail/wave/warp_situations.h"

// A program's own overload, which must neither clash with ours nor lose to it.
__device__ float2 __shfl_xor(float2 value, int mask) {
  return make_float2(__shfl_xor(value.x, mask), __shfl_xor(value.y, mask));
}

namespace hipthru::testing {
namespace {

enum Shuffle { kIndex, kUp, kDown, kXor };

int SourceLane(Shuffle shuffle, int lane, int operand, int width) {
  const int first = lane / width * width;
  switch (shuffle) {
    case kIndex: return first + operand % width;
    case kUp: return lane - operand < first ? lane : lane - operand;
    case kDown: return lane + operand >= first + width ? lane : lane + operand;
    default: return (lane ^ operand) >= first + width ? lane : lane ^ operand;
  }
}

template <typename T>
__device__ uint64_t Maskless(int thread, Shuffle shuffle, int operand, int width) {
  const T value = FromBits<T>(Scramble(thread));
  static_assert(std::is_same_v<decltype(__shfl(value, 0)), T>);
  switch (shuffle) {
    case kIndex: return ToBits(__shfl(value, operand, width));
    case kUp: return ToBits(__shfl_up(value, operand, width));
    case kDown: return ToBits(__shfl_down(value, operand, width));
    default: return ToBits(__shfl_xor(value, operand, width));
  }
}

template <typename T>
__device__ uint64_t WideMask(int thread, Shuffle shuffle, int operand, int width) {
  const T value = FromBits<T>(Scramble(thread));
  const uint64_t mask = 0xffffffff00000000 | __activemask();
  switch (shuffle) {
    case kIndex: return ToBits(__shfl_sync(mask, value, operand, width));
    case kUp: return ToBits(__shfl_up_sync(mask, value, operand, width));
    case kDown: return ToBits(__shfl_down_sync(mask, value, operand, width));
    default: return ToBits(__shfl_xor_sync(mask, value, operand, width));
  }
}

// What a lane reads from one that takes no part is undefined, and is not looked at.
template <typename T, auto kFunction>
void ExpectShuffles(const Situation& situation) {
  for (const Shuffle shuffle : {kIndex, kUp, kDown, kXor}) {
    for (const int width : {2, 8, 32}) {
      for (const int operand : {0, 1, 5, 16, 31}) {
        const auto results = EachThreadIn<kFunction>(situation, shuffle, operand, width);
        for (int thread = 0; thread < situation.threads; ++thread) {
          const int source = thread / 32 * 32 + SourceLane(shuffle, thread % 32, operand, width);
          if (!situation.Calls(thread) || !situation.Calls(source)) continue;
          ASSERT_EQ(results[thread], ToBits(FromBits<T>(Scramble(source))))
              << sizeof(T) << " bytes, shuffle " << shuffle << ", operand " << operand << ", width "
              << width << ", thread " << thread;
        }
      }
    }
  }
}

template <typename... Types>
struct TypeList {
  static void ExpectMaskless(const Situation& in) {
    (ExpectShuffles<Types, Maskless<Types>>(in), ...);
  }
  static void ExpectWideMask(const Situation& in) {
    (ExpectShuffles<Types, WideMask<Types>>(in), ...);
  }
};

using AllTypes = TypeList<int, unsigned int, long, unsigned long, long long, unsigned long long,
                          float, double, __half, __half2, __hip_bfloat16, __hip_bfloat162>;

using ShuffleTest = WarpTest;

TEST_P(ShuffleTest, MovesEveryTypeWithoutAMask) { AllTypes::ExpectMaskless(GetParam()); }

TEST_P(ShuffleTest, MovesEveryTypeWithAWideMask) { AllTypes::ExpectWideMask(GetParam()); }

INSTANTIATE_TEST_SUITE_P(, ShuffleTest, ::testing::ValuesIn(kSituations),
                         ::testing::PrintToStringParamName());

using ShuffleCallTest = GpuTest;

__device__ int4 SumAndNeighbours(int lane) {
  int sum = lane;
  for (int step = 4; step > 0; step /= 2) sum += __shfl_xor(sum, step, 8);
  return make_int4(sum, __shfl(lane * 10, 3), __shfl_down(lane, 2), __shfl_up(lane, 1));
}

TEST_F(ShuffleCallTest, WidthDefaultsToTheWarp) {
  EXPECT_EQ(EachThread<SumAndNeighbours>(32)[9],
            make_int4(8 + 9 + 10 + 11 + 12 + 13 + 14 + 15, 30, 11, 8));
}

__device__ int3 UnusualArguments(int lane) {
  const auto narrow = static_cast<short>(-lane);
  return make_int3(__shfl_down(narrow, 1), __shfl_down(lane, 16, 64),
                   __shfl_xor_sync(0xffffffffffffffffULL, lane, 1));
}

TEST_F(ShuffleCallTest, TakesShortsAWidthOf64AndAFullWideMask) {
  const auto results = EachThread<UnusualArguments>(32);
  EXPECT_EQ(results[4], make_int3(-5, 20, 5));
  EXPECT_EQ(results[20], make_int3(-21, 20, 21));
}

__device__ float2 OwnOverload(int lane) { return __shfl_xor(make_float2(lane, -lane), 3); }

TEST_F(ShuffleCallTest, LivesBesideAProgramsOverload) {
  EXPECT_EQ(EachThread<OwnOverload>(32)[4], make_float2(7, -7));
}

}  // namespace
}  // namespace hipthru::testing
