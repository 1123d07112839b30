// The table of options, and how a command line is read with it.

#include "lib/options/option.h"

#include <gmock/gmock.h>

#include <set>

#include "lib/common/text.h"
#include "lib/options/table.h"

namespace hipthru::options {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(OptionTable, HasEachNameOnce) {
  std::set<std::string> seen;
  for (const Spec& spec : kTable) {
    for (const std::string& name : tools::Split(spec.names, ' ')) {
      EXPECT_TRUE(tools::StartsWith(name, "-")) << "'" << name << "' in " << spec.names;
      EXPECT_TRUE(seen.insert(name).second) << name;
    }
  }
}

TEST(ReadOptions, TakesTheLongestNameThatMatches) {
  const struct {
    Words words;
    Meaning meaning;
    std::string value;
  } cases[] = {{{"-lm"}, Meaning::kLibrary, "m"},
               {{"-lineinfo"}, Meaning::kLineInfo, ""},
               {{"-ldirent"}, Meaning::kLibrary, "dirent"},
               {{"-o", "-c"}, Meaning::kOutput, "-c"},
               {{"-odir=x"}, Meaning::kOther, "x"},
               {{"-O"}, Meaning::kOptimize, "1"},
               {{"-Ofast"}, Meaning::kOptimize, "fast"},
               {{"-I=x"}, Meaning::kIncludeFolder, "x"},
               {{"-ffp-contract=off"}, Meaning::kFuseMultiplyAdd, "false"},
               {{"-ffp-contract=on"}, Meaning::kFuseMultiplyAdd, "true"},
               {{"-Werror", "reorder,all-warnings"}, Meaning::kOther, "reorder,all-warnings"},
               {{"-"}, Meaning::kInput, "-"},
               {{"--no-such-option"}, Meaning::kUnknown, ""}};
  for (const auto& test : cases) {
    const std::vector<Option> read = Read(test.words);
    ASSERT_EQ(read.size(), 1U) << test.words[0];
    EXPECT_EQ(read[0].meaning(), test.meaning) << test.words[0];
    EXPECT_EQ(read[0].value, test.value) << test.words[0];
    EXPECT_EQ(read[0].words, test.words);
  }
}

TEST(ReadOptions, LeavesClangsWerrorAlone) {
  const std::vector<Option> read = Read({"-Werror", "a.cpp", "-Werror"});
  ASSERT_EQ(read.size(), 3U);
  EXPECT_FALSE(read[0].Has(kNvidia));
  EXPECT_EQ(read[1].meaning(), Meaning::kInput);
}

TEST(ReadOptions, GivesASideToOneOption) {
  const std::vector<Option> read = Read({"-Xarch_device", "-D", "A", "", "-DB"});
  ASSERT_EQ(read.size(), 2U);
  EXPECT_EQ(read[0].side, Side::kDevice);
  EXPECT_EQ(read[1].side, Side::kBoth);
}

TEST(ReadOptions, NamesAnOptionThatLacksItsValue) {
  for (const std::string name : {"-I", "--offload-arch", "-Xarch_host"})
    EXPECT_THAT([&] { Read({name}); }, ThrowsMessage<Refusal>(HasSubstr(name + "' needs a value")));
}

}  // namespace
}  // namespace hipthru::options
