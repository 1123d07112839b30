#include "tools/hipcc/options/response_file.h"

#include <string>

#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class ResponseFile : public ::testing::Test {
 protected:
  std::string At(const std::string& name) const { return "@" + (work_.path() / name).string(); }

  tools::Command Expand(const std::string& text) const {
    work_.Write("é flags.rsp", text);
    return hipcc::ExpandResponseFiles({At("é flags.rsp")});
  }

  Workspace work_;
};

TEST_F(ResponseFile, IsSplitAsGccSplitsIt) {
  EXPECT_THAT(Expand(R"(-c  "a b.cpp" '-DA="x y"' -DB=\"z\" c\ d "")"),
              ElementsAre("-c", "a b.cpp", "-DA=\"x y\"", "-DB=\"z\"", "c d", ""));
}

TEST_F(ResponseFile, ReadsTheSameAsWindowsSavesIt) {
  EXPECT_THAT(Expand("\xEF\xBB\xBF-c \\\r\n a.cpp\r\n-O2\r\n"), ElementsAre("-c", "a.cpp", "-O2"));
}

TEST_F(ResponseFile, MayNameAnother) {
  work_.Write("inner", "-b");
  EXPECT_THAT(Expand("-a " + At("inner") + " -c"), ElementsAre("-a", "-b", "-c"));
}

TEST_F(ResponseFile, ThatIsBadIsRefusedWithTheCause) {
  const auto refused = [](const char* cause) {
    return ThrowsMessage<std::runtime_error>(HasSubstr(cause));
  };
  work_.Write("loop", At("loop"));
  EXPECT_THAT([&] { Expand(At("loop")); }, refused("includes itself"));
  EXPECT_THAT([&] { Expand(At("absent")); }, refused("cannot read"));
  EXPECT_THAT([&] { Expand(At(".")); }, refused("cannot read"));
  EXPECT_THAT([&] { Expand("-DA='x"); }, refused("never closed"));
  EXPECT_THAT([&] { Expand({"\xFF\xFE-\0c\0", 6}); }, refused("UTF-16"));
}

}  // namespace
}  // namespace hipthru::testing
