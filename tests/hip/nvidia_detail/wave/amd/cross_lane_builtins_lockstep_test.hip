// AMD's cross-lane builtins at each width, against its ISA manuals. A constant argument of AMD's is
// a variable here, so that one kernel tries every pattern.

#include <hip/hip_runtime.h>

#include <cmath>
#include <cstdint>
#include <vector>

#include "tests/hip/nvidia_detail/wave/amd/each_lane.h"

namespace hipthru::testing {
namespace {

using CrossLane = GpuTest;

constexpr int Low(uint64_t value) { return static_cast<int>(value); }
constexpr unsigned kOld = 77;

TEST_F(CrossLane, ReadsAndWritesSingleLanes) {
  EXPECT_LANES(__builtin_amdgcn_readfirstlane(Low(value)),
               Low(lane.Read(__builtin_ctzll(lane.active))));
  for (const int id : {4, 23, 39}) {
    EXPECT_LANES(__builtin_amdgcn_readlane(Low(value), id), Low(lane.Read(id % warpSize)));
    EXPECT_LANES(__builtin_amdgcn_writelane(5, id, Low(value)),
                 lane.id == id % warpSize ? 5 : Low(lane.Own()));
  }
  EXPECT_LANES(__builtin_amdgcn_read_exec_lo() + (uint64_t{__builtin_amdgcn_read_exec_hi()} << 32),
               lane.active);
  EXPECT_LANES(__builtin_amdgcn_inverse_ballot_w64(__builtin_amdgcn_ballot_w64(value >> 63)),
               lane.Own() >> 63);
}

TEST_F(CrossLane, ComparesAsLlvmNumbersIt) {
  // Lanes hold -1, 1 and 2 in turn, and compare that with 1. A digit says for which it holds.
  const int integers[] = {0b010, 0b101, 0b101, 0b111, 0b000, 0b010, 0b100, 0b110, 0b001, 0b011};
  for (int predicate = 32; predicate < 42; ++predicate) {
    const int holds = integers[predicate - 32];
    EXPECT_LANES(__builtin_amdgcn_sicmp(__lane_id() % 3 == 0 ? -1 : __lane_id() % 3, 1, predicate),
                 lane.Where([=](int id, auto) { return holds >> id % 3 & 1; }));
  }
  // Here they hold 0, 1, 2 and NaN: oeq, oge, olt, ord, uno, ule and une.
  const int floats[][2] = {{1, 0b0010}, {3, 0b0110},  {4, 0b0001}, {7, 0b0111},
                           {8, 0b1000}, {13, 0b1011}, {14, 0b1101}};
  for (const auto& row : floats) {
    const int predicate = row[0];
    const int holds = row[1];
    EXPECT_LANES(__builtin_amdgcn_fcmpf(__lane_id() % 4 == 3 ? NAN : __lane_id() % 4, 1, predicate),
                 lane.Where([=](int id, auto) { return holds >> id % 4 & 1; }));
  }
}

constexpr int Target(int lane) { return lane * lane + lane / 8; }

int Pushed(const Lane& lane) {
  int received = 0;
  for (int id = 0; id < warpSize; ++id) {
    if (lane.Has(id) && Target(id) % warpSize == lane.id) received = Low(lane.Read(id));
  }
  return received;
}

TEST_F(CrossLane, PermutesPullAndPush) {
  EXPECT_LANES(__builtin_amdgcn_ds_bpermute(4 * Target(__lane_id()), Low(value)),
               Low(lane.Read(Target(lane.id) % warpSize)));
  EXPECT_LANES(__builtin_amdgcn_ds_permute(4 * Target(__lane_id()), Low(value)), Pushed(lane));
}

// A pattern, and the lane that each lane reads, or -1.
struct Move {
  int pattern;
  int (*source)(int lane);
};

TEST_F(CrossLane, Swizzles) {
  const Move moves[] = {
      {0x401f, [](int i) { return i ^ 16; }},
      {0x1c1f, [](int i) { return i / 8 * 8 + 7 - i % 8; }},
      {0x0078, [](int i) { return i / 8 * 8 + 3; }},
      {0x801b, [](int i) { return i / 4 * 4 + 3 - i % 4; }},
      {0xc020, [](int i) { return i / 32 * 32 + (i + 1) % 32; }},
      {0xc47c, [](int i) { return i / 4 * 4 + (i + 1) % 4; }},
      {0xe000,
       [](int i) {
         return (i & 32) + 16 * (i & 1) + 4 * (i & 2) + (i & 4) + (i & 8) / 4 + (i & 16) / 16;
       }},
      {0xe018, [](int i) { return (i & 56) + 4 * (i & 1) + (i & 2) + (i & 4) / 4; }},
  };
  for (const Move& move : moves) {
    const int pattern = move.pattern;
    SCOPED_TRACE(pattern);
    EXPECT_LANES(__builtin_amdgcn_ds_swizzle(Low(value), pattern),
                 Low(lane.Read(move.source(lane.id))));
  }
}

uint64_t ReadOrOld(const Lane& lane, int source, bool bound_control) {
  return lane.Has(source) || bound_control ? lane.Read(source) : kOld;
}

TEST_F(CrossLane, DppMovesWithinItsMasks) {
  std::vector<Move> moves = {
      {0x4e, [](int i) { return i ^ 2; }},
      {0xff, [](int i) { return i | 3; }},
      {0x103, [](int i) { return i % 16 < 13 ? i + 3 : -1; }},
      {0x111, [](int i) { return i % 16 > 0 ? i - 1 : -1; }},
      {0x11f, [](int i) { return i % 16 == 15 ? i - 15 : -1; }},
      {0x125, [](int i) { return i % 16 >= 5 ? i - 5 : i + 11; }},
      {0x140, [](int i) { return i / 16 * 16 + 15 - i % 16; }},
      {0x141, [](int i) { return i / 8 * 8 + 7 - i % 8; }},
      {0x156, [](int i) { return i / 16 * 16 + 6; }},
      {0x169, [](int i) { return i ^ 9; }},
  };
  if (warpSize == 64) {
    moves.insert(moves.end(), {{0x130, [](int i) { return i + 1; }},
                               {0x134, [](int i) { return (i + 1) % 64; }},
                               {0x138, [](int i) { return i - 1; }},
                               {0x13c, [](int i) { return (i + 63) % 64; }},
                               {0x142, [](int i) { return i < 16 ? i : i / 16 * 16 - 1; }},
                               {0x143, [](int i) { return i < 32 ? i : 31; }}});
  }
  for (const Move& move : moves) {
    for (const int form : {0x0ff, 0x1ff, 0x1a7, 0x05c}) {
      const int control = move.pattern;
      const bool bound = form >> 8;
      const int rows = form >> 4 & 15;
      const int banks = form & 15;
      SCOPED_TRACE(::testing::Message() << std::hex << control << " " << form);
      EXPECT_LANES(__builtin_amdgcn_update_dpp(uint64_t{kOld}, value, control, rows, banks, bound),
                   rows >> lane.id / 16 & banks >> lane.id % 16 / 4 & 1
                       ? ReadOrOld(lane, move.source(lane.id), bound)
                       : kOld);
    }
  }
}

TEST_F(CrossLane, DppKeepsAFloatsFraction) {
  EXPECT_LANES(2 * __builtin_amdgcn_mov_dpp(__lane_id() + 0.5f, 0x111, 15, 15, true),
               lane.id % 16 > 0 && lane.Has(lane.id - 1) ? 2 * lane.id - 1 : 0);
  EXPECT_LANES(__builtin_amdgcn_mov_dpp8(value, 001234567),
               lane.Read(lane.id / 8 * 8 + 7 - lane.id % 8));
}

TEST_F(CrossLane, Permlanes) {
  for (const bool bound : {false, true}) {
    EXPECT_LANES(
        __builtin_amdgcn_permlane16(kOld, value, 0x87654321, 0x0fedcba9, false, bound),
        static_cast<unsigned>(ReadOrOld(lane, lane.id / 16 * 16 + (lane.id + 1) % 16, bound)));
    EXPECT_LANES(__builtin_amdgcn_permlanex16(kOld, value, 0x89abcdef, 0x01234567, false, bound),
                 static_cast<unsigned>(ReadOrOld(lane, lane.id ^ 31, bound)));
  }
  EXPECT_LANES(__builtin_amdgcn_permlane64(value),
               static_cast<unsigned>(lane.Read((lane.id + 32) % warpSize)));
  // The operands are the two words of the value.
  const auto swapped = [](const Lane& lane, int run) {
    const uint64_t other = lane.Read(lane.id ^ run);
    return lane.id & run ? (lane.Own() & ~0xffffffffull) | other >> 32
                         : (lane.Own() & 0xffffffff) | other << 32;
  };
  EXPECT_LANES(__builtin_bit_cast(
                   uint64_t, __builtin_amdgcn_permlane16_swap(value, value >> 32, false, true)),
               swapped(lane, 16));
  EXPECT_LANES(__builtin_bit_cast(
                   uint64_t, __builtin_amdgcn_permlane32_swap(value, value >> 32, false, true)),
               swapped(lane, 32));
}

}  // namespace
}  // namespace hipthru::testing
