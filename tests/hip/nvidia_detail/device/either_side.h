// For tests of functions that are compiled for both the host and the device.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_EITHER_SIDE_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_EITHER_SIDE_H_

#include <vector>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {

enum Side { kHost, kDevice };

// kFunction(i, args...) for each i below `count`.
template <auto kFunction, typename... Args>
auto EachOn(Side side, int count, Args... args) {
  if (side == kDevice) return EachThread<kFunction>(count, args...);
  std::vector<decltype(kFunction(0, args...))> results(count);
  for (int i = 0; i < count; ++i) results[i] = kFunction(i, args...);
  return results;
}

template <auto kFunction, typename Input>
__host__ __device__ auto ApplyAt(int i, const Input* inputs) {
  return kFunction(inputs[i]);
}

// kFunction(input) for each input.
template <auto kFunction, typename Input>
auto MapOn(Side side, const std::vector<Input>& inputs) {
  const int count = static_cast<int>(inputs.size());
  if (side == kHost) return EachOn<ApplyAt<kFunction, Input>>(side, count, inputs.data());
  const DeviceBuffer<Input> copy(inputs);
  return EachOn<ApplyAt<kFunction, Input>>(side, count, static_cast<const Input*>(copy.get()));
}

// Runs each test once on the host, which needs no GPU, and once on the device.
class EitherSideTest : public GpuTest, public ::testing::WithParamInterface<Side> {
 protected:
  void SetUp() override {
    if (GetParam() == kDevice) GpuTest::SetUp();
  }
};

#define INSTANTIATE_ON_BOTH_SIDES(Suite)                                                      \
  INSTANTIATE_TEST_SUITE_P(, Suite, ::testing::Values(kHost, kDevice), [](const auto& side) { \
    return side.param == kHost ? "Host" : "Device";                                           \
  })

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_EITHER_SIDE_H_
