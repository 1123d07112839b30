// The pieces of a single-pass scan, for programs that write their own: each block publishes its
// total, and then looks back over its predecessors until one has a complete prefix.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DETAIL_LOOKBACK_SCAN_STATE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DETAIL_LOOKBACK_SCAN_STATE_HPP_

#include <rocprim/detail/various.hpp>
#include <rocprim/intrinsics.hpp>

namespace rocprim::detail {

enum class lookback_scan_prefix_flag : uint8_t { empty, partial, complete };

// Each 32-bit word of a value is stored with a copy of the flag, in one atomic 64-bit access. A
// reader that finds the same flag on every word has a whole value, so no fence is needed.
template <typename T, bool kUseSleep = false>
class lookback_scan_state {
  using Flag = lookback_scan_prefix_flag;
  static constexpr size_t kWords = (sizeof(T) + 3) / 4;

 public:
  using value_type = T;

  static hipError_t get_storage_size(unsigned int blocks, hipStream_t /*stream*/, size_t& bytes) {
    bytes = (blocks == 0 ? 1 : blocks) * kWords * sizeof(uint64_t);
    return hipSuccess;
  }

  static hipError_t create(lookback_scan_state& state, void* storage, unsigned int /*blocks*/,
                           hipStream_t /*stream*/) {
    HIPTHRU_REQUIRE_(reinterpret_cast<uintptr_t>(storage) % sizeof(uint64_t) == 0,
                     hipErrorInvalidValue);
    state.slots_ = static_cast<uint64_t*>(storage);
    return hipSuccess;
  }

  HIPTHRU_COLLECTIVE_ void initialize_prefix(unsigned int block, unsigned int blocks) {
    for (size_t i = 0; i < kWords && block < blocks; ++i) slots_[block * kWords + i] = 0;
  }

  HIPTHRU_COLLECTIVE_ void set_partial(unsigned int block, T value) {
    Set(block, Flag::partial, value);
  }
  HIPTHRU_COLLECTIVE_ void set_complete(unsigned int block, T value) {
    Set(block, Flag::complete, value);
  }

  // Waits until the block has published something.
  HIPTHRU_COLLECTIVE_ void get(unsigned int block, Flag& flag, T& value) {
    uint32_t words[kWords];
    unsigned int flags = 0;
    do {
      flags = 0;
      for (size_t i = 0; i < kWords; ++i) {
        const uint64_t slot = slots_[block * kWords + i];
        words[i] = static_cast<uint32_t>(slot);
        flags |= 1U << (slot >> 32);
      }
    } while (flags != Bit(Flag::partial) && flags != Bit(Flag::complete));
    flag = flags == Bit(Flag::partial) ? Flag::partial : Flag::complete;
    memcpy(static_cast<void*>(&value), words, sizeof(T));
  }

  HIPTHRU_COLLECTIVE_ T get_complete_value(unsigned int block) {
    T value;
    for (Flag flag = Flag::empty; flag != Flag::complete;) get(block, flag, value);
    return value;
  }

 private:
  static HIPTHRU_COLLECTIVE_ unsigned int Bit(Flag flag) { return 1U << static_cast<int>(flag); }

  HIPTHRU_COLLECTIVE_ void Set(unsigned int block, Flag flag, const T& value) {
    uint32_t words[kWords] = {};
    memcpy(words, static_cast<const void*>(&value), sizeof(T));
    for (size_t i = 0; i < kWords; ++i)
      slots_[block * kWords + i] = static_cast<uint64_t>(flag) << 32 | words[i];
  }

  volatile uint64_t* slots_;
};

// The prefix callback of block_scan, for every block but the first.
template <typename T, typename Op, typename State>
class lookback_scan_prefix_op {
  // The first 32 lanes do the work, so that a wavefront of two warps crosses only to share the end.
  using Warp = hipthru::detail::LogicalWarp<HIPTHRU_WARP_SIZE_>;

 public:
  HIPTHRU_COLLECTIVE_ lookback_scan_prefix_op(unsigned int block, Op op, State& state)
      : block_(block), op_(op), state_(state) {}

  // Every lane of the block's first wavefront calls this, with the block's total.
  HIPTHRU_COLLECTIVE_ T operator()(T total) {
    if (lane_id() == 0) state_.set_partial(block_, total);
    const T prefix = get_prefix();
    if (lane_id() == 0) state_.set_complete(block_, op_(prefix, total));
    return prefix;
  }

  HIPTHRU_COLLECTIVE_ T get_prefix() {
    T prefix = T();
    if (lane_id() < HIPTHRU_WARP_SIZE_) {
      bool complete = false;
      unsigned int last = block_ - 1;
      prefix = Window(last, complete);
      while (!complete) prefix = op_(Window(last -= HIPTHRU_WARP_SIZE_, complete), prefix);
    }
    return hipthru::detail::LogicalWarp<HIPTHRU_WAVEFRONT_SIZE_>::Read(prefix, 0);
  }

 private:
  // In the first lane, the 32 blocks that end with `last` combined, from the nearest complete one.
  HIPTHRU_COLLECTIVE_ T Window(unsigned int last, bool& complete) {
    const unsigned int lane = Warp::Lane();
    lookback_scan_prefix_flag flag;
    T value;
    state_.get(lane < last ? last - lane : 0, flag, value);
    while (lane >= last && flag != lookback_scan_prefix_flag::complete) state_.get(0, flag, value);
    const auto complete_lanes =
        static_cast<unsigned int>(Warp::Ballot(flag == lookback_scan_prefix_flag::complete));
    complete = complete_lanes != 0;
    return Warp::Reduce(
        value, [this](const T& later, const T& earlier) { return op_(earlier, later); },
        complete ? ctz(complete_lanes) + 1 : HIPTHRU_WARP_SIZE_);
  }

  unsigned int block_;
  Op op_;
  State& state_;
};

}  // namespace rocprim::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DETAIL_LOOKBACK_SCAN_STATE_HPP_
