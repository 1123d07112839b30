// The sweep of bad arguments, over the inline API.

#include "tests/hip/bad_arguments.h"

namespace hipthru::testing {
namespace {

#define PLAIN(name) {#name, name},
#define OVERLOADED(name, Signature) {#name, static_cast<std::add_pointer_t<Signature>>(name)},

const std::vector<Function> kApi = {HIPTHRU_FUNCTIONS_(PLAIN, OVERLOADED)};
const std::vector<std::string> kNone;

TEST(BadArguments, WouldBeNoticed) {
  hipError_t (*const crashes)(int*) = [](int* output) { return static_cast<hipError_t>(*output); };
  hipError_t (*const forgets)(hipMemcpyKind) = [](hipMemcpyKind) { return hipErrorTbd; };
  const Function sound = {"sound", hipGetDeviceCount};
  EXPECT_EQ(Faults({sound, {"crashes", crashes}, {"forgets", forgets}, sound}, true),
            (std::vector<std::string>{"crashes: Segmentation fault", "forgets: error lost"}));
}

TEST(BadArguments, AreSurvivedWithNoDevice) { EXPECT_EQ(Faults(kApi, true), kNone); }

TEST(BadArguments, AreSurvivedOnAGpu) {
  const bool has_gpu = StatusOf(HasGpu) == 0;
  SkipWithoutGpu(has_gpu);
  if (!has_gpu) return;
  EXPECT_EQ(Faults(kApi, false), kNone);
}

}  // namespace
}  // namespace hipthru::testing
