// Runs a function in the lanes of lock-step wavefronts, and holds each lane's result against a
// model on the host: with all lanes active, inside branches, and in partial wavefronts of a 2D
// block.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_WAVE_AMD_EACH_LANE_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_WAVE_AMD_EACH_LANE_H_

#include <hip/hip_runtime.h>

#include <cstdint>
#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {

using Mask = unsigned long long;

inline constexpr Mask kEveryLane = ~0ull >> (64 - warpSize);

// Different in every thread, and in both of its words.
constexpr uint64_t ValueOf(int thread) { return (thread + 1) * 0x9e3779b97f4a7c15; }

// What the model knows of a lane.
struct Lane {
  int first_thread;
  int id;
  Mask active;

  bool Has(int lane) const { return lane >= 0 && lane < warpSize && (active >> lane & 1) != 0; }
  uint64_t Own() const { return Read(id); }
  uint64_t Read(int lane) const { return Has(lane) ? ValueOf(first_thread + lane) : 0; }

  // The active lanes of which `holds(lane, value)` is true.
  template <typename Predicate>
  Mask Where(Predicate holds) const {
    Mask lanes = 0;
    for (int lane = 0; lane < warpSize; ++lane)
      lanes |= Mask{Has(lane) && holds(lane, Read(lane))} << lane;
    return lanes;
  }

  // The same lane, among only those that `lanes` names.
  Lane Among(Mask lanes) const { return {first_thread, id, active & lanes}; }
};

template <typename Function>
__global__ void InActiveLanes(Function function, Mask branch, uint64_t* results) {
  const int thread = threadIdx.x + blockDim.x * threadIdx.y;
  if (branch >> thread % warpSize & 1) results[thread] = function(ValueOf(thread));
}

// `function(value)` runs on the device, and `model(lane)` on the host.
template <typename Function, typename Model>
void ExpectInEachLane(Function function, Model model) {
  static constexpr struct {
    dim3 block;
    Mask branch;
  } kSituations[] = {{{128}, ~0ull},
                     {{128}, 0x8f3c'5a71'3cf0'a5f6},
                     {{128}, 0x00ff'0ff0'0000'0000},
                     {{35, 3}, ~0ull},
                     {{17, 5}, 0xfffe'00ff'00ff'0ffe}};
  const DeviceBuffer<uint64_t> results(128);
  for (const auto& [block, branch] : kSituations) {
    InActiveLanes<<<1, block>>>(function, branch, results.get());
    const std::vector<uint64_t> actual = results.Read();
    const int threads = static_cast<int>(block.x * block.y);
    for (int thread = 0; thread < threads; ++thread) {
      const int first = thread - thread % warpSize;
      const Mask present =
          threads - first < warpSize ? (1ull << (threads - first)) - 1 : kEveryLane;
      const Lane lane = {first, thread % warpSize, branch & present};
      if (!lane.Has(lane.id)) continue;
      ASSERT_EQ(actual[thread], static_cast<uint64_t>(model(lane)))
          << "thread " << thread << " of " << threads << ", active lanes " << std::hex
          << lane.active;
    }
  }
}

// The first expression knows `value`, and the second `lane`. Both may use the variables in scope.
#define EXPECT_LANES(on_device, on_host)                                                   \
  do {                                                                                     \
    SCOPED_TRACE(#on_device);                                                              \
    ExpectInEachLane(                                                                      \
        [=] __device__(uint64_t value [[maybe_unused]]) -> uint64_t { return on_device; }, \
        [=]([[maybe_unused]] const Lane& lane) { return on_host; });                       \
  } while (0)

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_WAVE_AMD_EACH_LANE_H_
