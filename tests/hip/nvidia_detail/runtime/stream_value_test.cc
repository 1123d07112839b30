#include <chrono>
#include <thread>

#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

static_assert(sizeof(hipStreamBatchMemOpParams) == 48);

class StreamValue : public GpuTest {
 protected:
  void SetUp() override {
    GpuTest::SetUp();
    if (IsSkipped() || HasFailure()) return;
    ASSERT_HIP(hipExtMallocWithFlags(&word_, sizeof *word_, hipMallocSignalMemory));
  }

  void TearDown() override {
    hipFree(word_);
    GpuTest::TearDown();
  }

  void Store(uint64_t value) const { __atomic_store_n(word_, value, __ATOMIC_SEQ_CST); }

  // With the word at `holding` the stream must stand, and at `releasing` go on.
  template <typename Enqueue>
  void ExpectWaits(uint64_t holding, uint64_t releasing, Enqueue enqueue) const {
    const Stream stream;
    Store(holding);
    ASSERT_HIP(enqueue(stream));
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    EXPECT_EQ(hipStreamQuery(stream), hipErrorNotReady) << std::hex << holding;
    Store(releasing);
    EXPECT_HIP(hipStreamSynchronize(stream));
  }

  uint64_t* word_ = nullptr;
};

struct Wait {
  unsigned flags;
  uint32_t value;
  uint32_t mask;
  uint32_t holding;
  uint32_t releasing;
};

constexpr Wait kWaits[] = {
    {hipStreamWaitValueGte, 5, ~0U, 4, 5},
    {hipStreamWaitValueGte, 0x90000000, ~0U, 0, 0x90000001},
    {hipStreamWaitValueGte, 1, ~0U, 0, 0xF0000000},
    {hipStreamWaitValueGte, 3, ~0U, 2, 0xF0000000},
    {hipStreamWaitValueGte, 0x10, 0xFF, 0xFF0F, 0x20},
    {hipStreamWaitValueGte, 0x11, 0xFF, 0xFF10, 0x11},
    {hipStreamWaitValueEq, 0x80000007, ~0U, 7, 0x80000007},
    {hipStreamWaitValueEq, 0x07, 0x0F, 0x08, 0xF7},
    {hipStreamWaitValueAnd, 0x11, ~0U, 0x22, 0x10},
    {hipStreamWaitValueAnd, 0x11, 0x0F, 0x10, 0x01},
    {hipStreamWaitValueNor, 0xFFFFFF00, ~0U, 0xFF, 0xFE},
    {hipStreamWaitValueNor, 0x03, 0x0F, 0x0C, 0xF8},
};

TEST_F(StreamValue, WaitsFor32BitsMaskedAndUnsigned) {
  for (const Wait& wait : kWaits) {
    // The word's other half is set, and must not count.
    constexpr uint64_t kOther = 0xFFFFFFFF00000000;
    ExpectWaits(kOther | wait.holding, kOther | wait.releasing, [&](hipStream_t stream) {
      return hipStreamWaitValue32(stream, word_, wait.value, wait.flags, wait.mask);
    });
  }
}

TEST_F(StreamValue, WaitsFor64BitsMaskedAndUnsigned) {
  const auto high = [](uint64_t half) { return half << 32; };
  for (const Wait& wait : kWaits) {
    const uint32_t low = wait.flags == hipStreamWaitValueNor ? ~0U : 0;
    const uint64_t mask = wait.mask == ~0U ? UINT64_MAX : high(wait.mask);
    ExpectWaits(high(wait.holding), high(wait.releasing), [&](hipStream_t stream) {
      return hipStreamWaitValue64(stream, word_, high(wait.value) | low, wait.flags, mask);
    });
  }
}

// A new context has yet to load the polling kernel, which it cannot do while a stream waits.
class FirstPoll : public GpuTest {
 protected:
  static void ExpectToFollow(unsigned earlier_wait, uint64_t* word) {
    const Stream earlier;
    const Stream polling;
    *word = 0;
    EXPECT_HIP(hipStreamWaitValue64(earlier, word, 1, earlier_wait));
    EXPECT_HIP(hipStreamWaitValue64(polling, word, 3, hipStreamWaitValueGte));
    __atomic_store_n(word, 3, __ATOMIC_SEQ_CST);
    EXPECT_HIP(hipDeviceSynchronize());
    EXPECT_HIP(hipFree(word));
  }

  uint64_t* word_ = nullptr;
};

TEST_F(FirstPoll, FollowsAnyWaitOnSignalMemory) {
  ASSERT_HIP(hipDeviceReset());
  ASSERT_HIP(hipExtMallocWithFlags(&word_, sizeof *word_, hipMallocSignalMemory));
  ExpectToFollow(hipStreamWaitValueAnd, word_);
}

TEST_F(FirstPoll, FollowsAGteWaitOnOtherMemory) {
  ASSERT_HIP(hipDeviceReset());
  ASSERT_HIP(hipHostMalloc(&word_, sizeof *word_));
  ExpectToFollow(hipStreamWaitValueGte, word_);
}

TEST_F(FirstPoll, FollowsAnyWaitOnOtherMemory) {
  ASSERT_HIP(hipDeviceReset());
  ASSERT_HIP(hipHostMalloc(&word_, sizeof *word_));
  ExpectToFollow(hipStreamWaitValueAnd, word_);
}

TEST_F(FirstPoll, DoesNotWaitForABusyDevice) {
  ASSERT_HIP(hipDeviceReset());
  ASSERT_HIP(hipMalloc(&word_, sizeof *word_));
  ASSERT_HIP(hipMemsetD8(word_, 9, sizeof *word_));
  const Stream busy;
  const Stream waiting;
  {
    const Gate gate(busy);
    for (const uint32_t value : {1, 3})
      EXPECT_HIP(hipStreamWaitValue32(waiting, word_, value, hipStreamWaitValueGte));
    EXPECT_EQ(hipStreamQuery(busy), hipErrorNotReady);
  }
  EXPECT_HIP(hipFree(word_));
}

TEST_F(StreamValue, Writes) {
  EXPECT_HIP(hipStreamWriteValue64(nullptr, word_, 0x8877665544332211, 0));
  EXPECT_HIP(hipStreamWriteValue32(nullptr, word_, 0xF0F0F0F0, 0));
  EXPECT_HIP(hipStreamSynchronize(nullptr));
  EXPECT_EQ(*word_, 0x88776655F0F0F0F0);
}

TEST_F(StreamValue, ABatchRunsInOrder) {
  hipStreamBatchMemOpParams operations[4] = {};
  operations[0].waitValue = {hipStreamMemOpWaitValue32, word_, {1}, hipStreamWaitValueAnd, nullptr};
  operations[1].waitValue = {
      hipStreamMemOpWaitValue32, word_, {0x90000000}, hipStreamWaitValueGte, nullptr};
  operations[2].operation = hipStreamMemOpBarrier;
  operations[3].writeValue = {hipStreamMemOpWriteValue64, word_, {}, 0, nullptr};
  operations[3].writeValue.value64 = 0x1234567890;
  for (const uint64_t holding : {0x90000000U, 1U}) {
    ExpectWaits(holding, 0x90000001,
                [&](hipStream_t stream) { return hipStreamBatchMemOp(stream, 4, operations, 0); });
    EXPECT_EQ(*word_, 0x1234567890U);
  }
}

TEST_F(StreamValue, BadArgumentsEnqueueNothing) {
  uint32_t pageable = 0;
  char* const unaligned = reinterpret_cast<char*>(word_) + 1;
  for (const uint32_t value : {1, 3}) {  // CUDA's wait, and the kernel.
    EXPECT_HIP_ERROR(hipStreamWaitValue32(nullptr, &pageable, value, hipStreamWaitValueGte),
                     hipErrorInvalidValue);
    EXPECT_HIP_ERROR(hipStreamWaitValue32(nullptr, unaligned, value, hipStreamWaitValueGte),
                     hipErrorInvalidValue);
  }
  EXPECT_HIP_ERROR(hipStreamWaitValue64(nullptr, word_, 1, 4), hipErrorInvalidValue);
  hipStreamBatchMemOpParams operations[2] = {};
  operations[0].writeValue = {hipStreamMemOpWriteValue32, word_, {9}, 0, nullptr};
  EXPECT_HIP_ERROR(hipStreamBatchMemOp(nullptr, 2, operations, 0), hipErrorInvalidValue);
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(*word_, 0U);
}

}  // namespace
}  // namespace hipthru::testing
