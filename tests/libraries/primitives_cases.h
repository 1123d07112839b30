// The warp and block algorithms of rocPRIM and hipCUB, for whichever wavefront size the including
// test is built for. Each case is a device function that compares what it gets with a serial loop,
// and returns the line of the first check that fails.

#ifndef HIPTHRU_TESTS_LIBRARIES_PRIMITIVES_CASES_H_
#define HIPTHRU_TESTS_LIBRARIES_PRIMITIVES_CASES_H_

#include <gmock/gmock.h>

#include <hipcub/block/block_exchange.hpp>
#include <hipcub/block/block_load.hpp>
#include <hipcub/block/block_scan.hpp>
#include <hipcub/block/block_store.hpp>
#include <hipcub/util_ptx.hpp>
#include <hipcub/warp/warp_exchange.hpp>
#include <hipcub/warp/warp_load.hpp>
#include <hipcub/warp/warp_merge_sort.hpp>
#include <hipcub/warp/warp_reduce.hpp>
#include <hipcub/warp/warp_scan.hpp>
#include <hipcub/warp/warp_store.hpp>
#include <numeric>
#include <rocprim/block/block_adjacent_difference.hpp>
#include <rocprim/block/block_discontinuity.hpp>
#include <rocprim/block/block_histogram.hpp>
#include <rocprim/block/block_load.hpp>
#include <rocprim/block/block_radix_sort.hpp>
#include <rocprim/block/block_reduce.hpp>
#include <rocprim/block/block_run_length_decode.hpp>
#include <rocprim/block/block_scan.hpp>
#include <rocprim/block/block_shuffle.hpp>
#include <rocprim/block/block_sort.hpp>
#include <rocprim/block/block_store.hpp>
#include <rocprim/device/detail/lookback_scan_state.hpp>
#include <rocprim/device/detail/ordered_block_id.hpp>
#include <rocprim/thread/thread_load.hpp>
#include <rocprim/thread/thread_store.hpp>
#include <rocprim/warp/warp_load.hpp>
#include <rocprim/warp/warp_reduce.hpp>
#include <rocprim/warp/warp_scan.hpp>
#include <rocprim/warp/warp_sort.hpp>
#include <rocprim/warp/warp_store.hpp>

#include "tests/libraries/primitives_values.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

#define CHECK(...) failed = failed == 0 && !(__VA_ARGS__) ? __LINE__ : failed
#define FOR_ITEMS for (int i = 0; i < kItems; ++i)

namespace hipthru::testing {

constexpr int kWave = rocprim::arch::wavefront::size();
constexpr int kItems = 4;
using Items = int[kItems];

// `memory` holds 0, 1, 2 and so on.
using Case = void(int thread, int* memory, int& failed);

template <Case kCase>
__global__ void RunCase(int* memory, int* failures) {
  const int thread = static_cast<int>(rocprim::flat_block_thread_id());
  int failed = 0;
  kCase(thread, memory, failed);
  failures[thread] = failed;
}

class Primitives : public GpuTest {
 protected:
  template <Case kCase>
  static void Expect(dim3 block) {
    std::vector<int> counting(4096);
    std::iota(counting.begin(), counting.end(), 0);
    const DeviceBuffer memory(counting), failures(std::vector(block.x * block.y, -1));
    RunCase<kCase><<<1, block>>>(memory.get(), failures.get());
    EXPECT_THAT(failures.Read(), ::testing::Each(0)) << "the numbers are lines of " << __FILE__;
  }
};

template <int kWidth>
__device__ void WarpScansAndReductions(int thread, int* /*memory*/, int& failed) {
  const int lane = thread % kWave % kWidth, first = thread - lane, end = first + kWidth;
  const Map own = Map::At(thread), seed = Map::At(-1);
  rocprim::empty_type storage;
  Map inclusive, exclusive, total;
  rocprim::warp_scan<Map, kWidth>().scan(own, inclusive, exclusive, seed, total, storage);
  CHECK(inclusive == Map::Span(first, thread + 1) && total == Map::Span(first, end));
  CHECK(exclusive == seed + Map::Span(first, thread));
  rocprim::warp_scan<Map, kWidth>().inclusive_scan(own, inclusive, storage, seed);
  CHECK(inclusive == exclusive + own);

  rocprim::warp_reduce<Map, kWidth, true> reduce;
  reduce.reduce(own, inclusive, storage);
  CHECK(inclusive == total);
  for (int valid = 1; valid <= kWidth; ++valid) {
    reduce.reduce(own, total, valid, storage);
    CHECK(total == Map::Span(first, first + valid));
    const int segment_end = lane + valid < kWidth ? thread + valid : end;
    reduce.head_segmented_reduce(own, total, lane % valid == 0, storage);
    reduce.tail_segmented_reduce(own, inclusive, (lane + 1) % valid == 0, storage);
    CHECK(lane % valid != 0 || (total == Map::Span(thread, segment_end) && inclusive == total));
  }
}

TEST_F(Primitives, WarpsOfAnyWidthScanAndReduceInOrder) {
  Expect<WarpScansAndReductions<kWave>>(dim3(kWave / 2, 4));
  Expect<WarpScansAndReductions<8>>(2 * kWave);
  Expect<WarpScansAndReductions<kWave / 3>>(kWave / 3 * 3);
}

// A permutation of the numbers below `size`, which 7 does not divide.
__device__ inline int Shuffled(int index, int size) { return (index * 7 + 3) % size; }

__device__ inline void WarpMoves(int thread, int* memory, int& failed) {
  constexpr int kTile = kWave * kItems;
  const int lane = thread % kWave;
  int* const tile = memory + thread / kWave * kTile;
  using Load =
      rocprim::warp_load<int, kItems, kWave, rocprim::warp_load_method::warp_load_transpose>;
  __shared__ Load::storage_type storage[2];
  Items items, values;
  Load().load(tile, items, kTile - 5, -1, storage[thread / kWave]);
  FOR_ITEMS CHECK(items[i] == (lane * kItems + i < kTile - 5 ? thread * kItems + i : -1));
  FOR_ITEMS items[i] = lane * kItems + i;
  rocprim::warp_exchange<int, kItems>().blocked_to_striped_shuffle(items, items);
  FOR_ITEMS CHECK(items[i] == i * kWave + lane);
  rocprim::warp_exchange<int, kItems>().striped_to_blocked_shuffle(items, items);
  FOR_ITEMS values[i] = -(items[i] = Shuffled(items[i], kTile));
  rocprim::warp_sort<int, kWave, int>().sort(items, values);
  FOR_ITEMS CHECK(items[i] == lane * kItems + i && values[i] == -items[i]);
  rocprim::warp_store<int, kItems, kWave, rocprim::warp_store_method::warp_store_transpose>().store(
      tile, values, storage[thread / kWave]);
  __syncthreads();
  CHECK(tile[lane] == -lane);
  int key = Shuffled(lane % 16, 16);
  rocprim::warp_sort<int, 16>().sort(key, rocprim::greater<int>());
  CHECK(key == 15 - lane % 16);

  CHECK(rocprim::warp_shuffle_xor(Map::At(thread), kWave / 2) == Map::At(thread ^ kWave / 2));
  CHECK(Shuffled(rocprim::warp_permute(lane, Shuffled(lane, kWave)), kWave) == lane);
  const auto peers = rocprim::match_any<2>(lane);
  CHECK(rocprim::bit_count(peers) == kWave / 4 && rocprim::masked_bit_count(peers) == lane / 4U);
  CHECK(rocprim::group_elect(peers) == (lane < 4) && rocprim::warp_id() == thread / (1U * kWave));
}

TEST_F(Primitives, WarpsLoadExchangeSortAndVote) { Expect<WarpMoves>(2 * kWave); }

// Gives the sum of the lanes that call it, which only a whole wavefront gets right.
struct LaneSum {
  __device__ int operator()(int /*total*/) const {
    __shared__ hipcub::WarpReduce<int>::TempStorage storage;
    return hipcub::WarpReduce<int>(storage).Sum(static_cast<int>(hipcub::LaneId()));
  }
};

__device__ inline void HipcubAtFullWidth(int thread, int* memory, int& failed) {
  constexpr int kTile = kWave * kItems;
  const int lane = thread % kWave, wave = thread / kWave;
  using Exchange = hipcub::WarpExchange<int, kItems>;
  using Load = hipcub::WarpLoad<int, kItems, hipcub::WARP_LOAD_STRIPED>;
  using Store = hipcub::WarpStore<int, kItems, hipcub::WARP_STORE_VECTORIZE>;
  using Sort = hipcub::WarpMergeSort<int, kItems>;
  __shared__ struct {
    hipcub::WarpScan<int>::TempStorage scan;
    Exchange::TempStorage exchange;
    Load::TempStorage load;
    Store::TempStorage store;
    Sort::TempStorage sort;
  } storage[2];
  int inclusive, exclusive, total;
  hipcub::WarpScan<int>(storage[wave].scan).ExclusiveSum(2, exclusive, total);
  CHECK(exclusive == 2 * lane && total == 2 * kWave);
  hipcub::WarpScan<int>(storage[wave].scan).Scan(1, inclusive, exclusive, 5, hipcub::Sum());
  CHECK(inclusive == 6 + lane && exclusive == 5 + lane);
  const auto all = hipcub::WarpMask<kWave>(0);
  CHECK(hipcub::ShuffleUp<kWave>(lane, 3, 0, all) == (lane < 3 ? lane : lane - 3));
  CHECK(hipcub::ShuffleDown<kWave>(lane, 3, kWave - 1, all) ==
        (lane + 3 < kWave ? lane + 3 : lane));
  CHECK(hipcub::ShuffleIndex<kWave>(lane, kWave - 1, all) == kWave - 1);
  CHECK(all == ~0ULL >> (64 - kWave) && hipcub::LaneMaskGe() == all >> lane << lane);

  Items items;
  hipcub::LoadDirectWarpStriped(thread, memory, items);
  FOR_ITEMS CHECK(items[i] == wave * kTile + i * kWave + lane);
  hipcub::BlockExchange<int, 2 * kWave, kItems>().WarpStripedToBlocked(items, items);
  FOR_ITEMS CHECK(items[i] == thread * kItems + i);
  Load(storage[wave].load).Load(memory, items);
  Exchange(storage[wave].exchange).StripedToBlocked(items, items);
  FOR_ITEMS items[i] = Shuffled(items[i], kTile);
  Sort(storage[wave].sort).Sort(items, rocprim::less<>());
  FOR_ITEMS CHECK(items[i] == lane * kItems + i);
  Store(storage[wave].store).Store(memory + (2 + wave) * kTile, items);
  hipcub::StoreDirectWarpStriped(thread, memory + 4 * kTile, items);
  __syncthreads();
  CHECK(memory[3 * kTile + lane] == lane && memory[5 * kTile + kWave + lane] == lane * kItems + 1);

  LaneSum prefix;
  hipcub::BlockScan<int, 2 * kWave>().ExclusiveSum(1, exclusive, prefix);
  CHECK(exclusive == kWave * (kWave - 1) / 2 + thread);
}

TEST_F(Primitives, HipcubsWarpIsAWavefront) { Expect<HipcubAtFullWidth>(2 * kWave); }

constexpr int kRagged = 80;  // Threads that make neither whole wavefronts nor a power of two.

__device__ inline void BlockScansAndReductions(int thread, int* memory, int& failed) {
  constexpr int kTile = kRagged * kItems;
  const int first = thread * kItems;
  Map maps[kItems], scanned[kItems], total;
  FOR_ITEMS maps[i] = Map::At(first + i);
  rocprim::block_scan<Map, kRagged>().inclusive_scan(maps, scanned, total);
  FOR_ITEMS CHECK(scanned[i] == Map::Span(0, first + i + 1));
  CHECK(total == Map::Span(0, kTile));
  rocprim::block_scan<Map, kRagged, rocprim::block_scan_algorithm::reduce_then_scan>()
      .exclusive_scan(Map::At(thread), total, Map::At(-1));
  CHECK(total == Map::Span(-1, thread));
  rocprim::block_reduce<Map, kRagged>().reduce(maps, total);
  CHECK(thread != 0 || total == Map::Span(0, kTile));
  int count = 0;
  rocprim::block_reduce<int, kRagged>().reduce(1, count, 70);
  CHECK(thread != 0 || count == 70);

  Items items, heads, tails;
  FOR_ITEMS items[i] = (first + i) / 5;
  rocprim::block_discontinuity<int, kRagged>().flag_heads_and_tails(heads, 0, tails, items,
                                                                    rocprim::not_equal_to<>());
  FOR_ITEMS CHECK(heads[i] == (first + i > 0 && (first + i) % 5 == 0) &&
                  tails[i] == ((first + i) % 5 == 4));
  using Difference = rocprim::block_adjacent_difference<int, kRagged>;
  __shared__ Difference::storage_type storage;
  Difference().subtract_left(items, tails, rocprim::minus<>(), 0, storage);
  FOR_ITEMS CHECK(tails[i] == heads[i]);
  rocprim::block_histogram<int, kRagged, kItems, kTile / 5>().histogram(items, memory);
  CHECK(memory[thread] == (thread < kTile / 5 ? 5 : thread));
}

TEST_F(Primitives, BlocksScanAndReduceInOrder) { Expect<BlockScansAndReductions>(kRagged); }

__device__ inline void BlockMoves(int thread, int* memory, int& failed) {
  constexpr int kTile = kRagged * kItems;
  const int first = thread * kItems, lane = thread % kWave;
  Items items, values;
  // The address is aligned only to its items.
  rocprim::block_load<int, kRagged, kItems, rocprim::block_load_method::block_load_vectorize>()
      .load(memory + 1, items);
  FOR_ITEMS CHECK(items[i] == first + i + 1);
  using Exchange = rocprim::block_exchange<int, kRagged, kItems>;
  __shared__ Exchange::storage_type storage;
  Exchange().blocked_to_warp_striped(items, values, storage);
  const int width = thread < 64 ? kWave : kRagged - 64;
  FOR_ITEMS CHECK(values[i] == (thread - lane) * kItems + i * width + lane + 1);
  Exchange().warp_striped_to_blocked(values, values, storage);
  FOR_ITEMS CHECK(values[i] == items[i]);
  int left_over = 0;
  rocprim::block_shuffle<int, kRagged>().up(items, items, left_over);
  FOR_ITEMS CHECK(items[i] == (first + i == 0 ? 1 : first + i) && left_over == kTile);

  // Keys come in pairs, so an unstable sort would show.
  FOR_ITEMS values[i] = first + i, items[i] = Shuffled((first + i) / 2, kTile / 2);
  rocprim::block_sort<int, kRagged, kItems, int>().sort(items, values);
  FOR_ITEMS CHECK(items[i] == (first + i) / 2 && values[i] % 2 == i % 2 &&
                  Shuffled(values[i] / 2, kTile / 2) == items[i]);
  rocprim::block_radix_sort<int, kRagged, kItems>().sort_desc(values, 0, 9);
  __syncthreads();
  rocprim::block_store<int, kRagged, kItems, rocprim::block_store_method::block_store_transpose>()
      .store(memory, values, 50, storage);
  __syncthreads();
  CHECK(memory[thread] == (thread < 50 ? kTile - 1 - thread : thread));

  int runs[] = {thread}, lengths[] = {2}, decoded = 0;
  rocprim::block_run_length_decode<int, kRagged, 1, 1> decoder(runs, lengths, decoded);
  decoder.run_length_decode(runs, 1);
  rocprim::thread_store<rocprim::store_nontemporal>(memory + thread, runs[0]);
  CHECK(decoded == 2 * kRagged &&
        rocprim::thread_load<rocprim::load_cg>(memory + thread) == (thread + 1) / 2);
}

TEST_F(Primitives, BlocksLoadExchangeAndSort) { Expect<BlockMoves>(kRagged); }

using ScanState = rocprim::detail::lookback_scan_state<Map>;
using BlockOrder = rocprim::detail::ordered_block_id<unsigned int>;
constexpr int kScanThreads = 128, kScanTile = kScanThreads * kItems;

static __global__ void ResetScan(ScanState state, BlockOrder order, unsigned int blocks) {
  if (blockIdx.x == 0) order.reset();
  state.initialize_prefix(blockIdx.x, blocks);
}

static __global__ void ScanInOnePass(ScanState state, BlockOrder order, Map* maps) {
  using Scan = rocprim::block_scan<Map, kScanThreads>;
  using Load = rocprim::block_load<Map, kScanThreads, kItems,
                                   rocprim::block_load_method::block_load_warp_transpose>;
  __shared__ BlockOrder::storage_type order_storage;
  __shared__ union {
    Load::storage_type load;
    Scan::storage_type scan;
  } storage;
  const unsigned int block = order.get(threadIdx.x, order_storage);
  Map items[kItems];
  Load().load(maps + block * kScanTile, items, storage.load);
  __syncthreads();
  if (block == 0) {
    Map total;
    Scan().inclusive_scan(items, items, total, storage.scan);
    if (threadIdx.x == 0) state.set_complete(0, total);
  } else {
    rocprim::detail::lookback_scan_prefix_op<Map, rocprim::plus<Map>, ScanState> prefix(block, {},
                                                                                        state);
    Scan().inclusive_scan(items, items, storage.scan, prefix, rocprim::plus<Map>());
  }
  rocprim::block_store_direct_blocked_vectorized(threadIdx.x, maps + block * kScanTile, items);
}

TEST_F(Primitives, AProgramCanWriteItsOwnLookBackScan) {
  constexpr unsigned int kBlocks = 3000;  // More than run at once, and many windows of look-back.
  std::vector<Map> maps(kBlocks * kScanTile);
  for (size_t i = 0; i < maps.size(); ++i) maps[i] = Map::At(static_cast<int>(i));
  size_t bytes = 0;
  ASSERT_HIP(ScanState::get_storage_size(kBlocks, nullptr, bytes));
  const DeviceBuffer storage(std::vector<char>(bytes, 2));
  const DeviceBuffer counter(std::vector{9U});
  const DeviceBuffer scanned(maps);
  ScanState state;
  ASSERT_HIP(ScanState::create(state, storage.get(), kBlocks, nullptr));
  ResetScan<<<kBlocks + 1, 1>>>(state, BlockOrder::create(counter.get()), kBlocks);
  ScanInOnePass<<<kBlocks, kScanThreads>>>(state, BlockOrder::create(counter.get()), scanned.get());
  std::partial_sum(maps.begin(), maps.end(), maps.begin());
  EXPECT_TRUE(scanned.Read() == maps);
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_PRIMITIVES_CASES_H_
