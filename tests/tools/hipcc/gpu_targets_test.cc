#include "tools/hipcc/gpu_targets.h"

#include <gmock/gmock.h>

#include <stdexcept>

#include "lib/common/text.h"
#include "tools/hipcc/nvcc/plan.h"
#include "tools/hipcc/options/parse.h"

namespace hipthru::testing {
namespace {

using hipcc::Capabilities;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr const char* kSm80 = "-gencode=arch=compute_80,code=[sm_80,compute_80]";
constexpr const char* kSm90 = "-gencode=arch=compute_90,code=[sm_90,compute_90]";

hipcc::Words Targets(hipcc::Words arguments, const Capabilities& present) {
  arguments.emplace_back("a.hip");
  const hipcc::Request request = hipcc::Parse(arguments);
  hipcc::Machine machine;
  machine.scratch_folder = [] { return "/scratch"; };
  machine.gpu_targets = [&] {
    return hipcc::ChooseGpuTargets(
        request, [&] { return present; }, [] { return Capabilities{75, 80, 90}; });
  };
  hipcc::Words flags;
  const auto commands = hipcc::nvcc::Plan(request, hipcc::nvcc::Translate(request), machine);
  for (const std::string& word : commands.at(0)) {
    if (tools::StartsWith(word, "-gencode=")) flags.push_back(word);
  }
  return flags;
}

TEST(GpuTargets, NvidiasAreHonoured) {
  EXPECT_THAT(Targets({"--offload-arch=sm_90"}, {80}), ElementsAre(kSm90));
  EXPECT_THAT(Targets({"--offload-arch=sm_90,sm_80", "--offload-arch=sm_90"}, {}),
              ElementsAre(kSm80, kSm90));
  EXPECT_THAT(Targets({"-arch=sm_75", "--offload-arch=gfx90a"}, {80}), ElementsAre());
}

TEST(GpuTargets, AmdsOrNoneMeanTheGpusPresent) {
  EXPECT_THAT(Targets({}, {90}), ElementsAre(kSm90));
  EXPECT_THAT(Targets({"--offload-arch=gfx90a:xnack+", "--amdgpu-target=gfx942"}, {80, 90}),
              ElementsAre(kSm80, kSm90));
  EXPECT_THAT(Targets({"--offload-arch="}, {80}), ElementsAre(kSm80));
  EXPECT_THAT(Targets({"--offload-arch=native"}, {80}), ElementsAre(kSm80));
}

TEST(GpuTargets, NoGpuOrANewerOneGetsPtx) {
  EXPECT_THAT(Targets({"--offload-arch=gfx1100"}, {}),
              ElementsAre("-gencode=arch=compute_75,code=compute_75"));
  EXPECT_THAT(Targets({}, {120}), ElementsAre("-gencode=arch=compute_90,code=compute_90"));
}

TEST(GpuTargets, ACubinOrAPtxFileGetsOneKindOfCode) {
  EXPECT_THAT(Targets({"-cubin"}, {}), ElementsAre("-gencode=arch=compute_75,code=sm_75"));
  EXPECT_THAT(Targets({"-ptx"}, {90}), ElementsAre("-gencode=arch=compute_90,code=compute_90"));
}

TEST(GpuTargets, ThatCannotBeMetAreNamed) {
  EXPECT_THAT([] { Targets({}, {70}); }, ThrowsMessage<std::runtime_error>(HasSubstr("sm_70")));
  EXPECT_THAT([] { Targets({"--offload-arch=hopper"}, {}); },
              ThrowsMessage<std::runtime_error>(HasSubstr("=hopper")));
}

}  // namespace
}  // namespace hipthru::testing
