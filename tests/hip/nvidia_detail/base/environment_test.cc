#include <cstdlib>
#include <functional>
#include <map>
#include <string>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Variables = std::map<std::string, std::string>;

constexpr char kCuda[] = "CUDA_VISIBLE_DEVICES";
constexpr char kRocr[] = "ROCR_VISIBLE_DEVICES";
constexpr char kHip[] = "HIP_VISIBLE_DEVICES";

std::string Get(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "unset" : value;
}

// Sets variables for as long as it lives, and meanwhile removes the others that matter.
class Environment {
 public:
  explicit Environment(const Variables& variables) {
    for (const char* name : {kCuda, kRocr, kHip, "HIPTHRU_DEVICES_GIVEN", "HIPTHRU_DEVICES_WRITTEN",
                             "HIP_LAUNCH_BLOCKING", "AMD_SERIALIZE_KERNEL", "CUDA_LAUNCH_BLOCKING",
                             "HIP_ENABLE_DEFERRED_LOADING", "CUDA_MODULE_LOADING",
                             "GPU_MAX_HW_QUEUES", "CUDA_DEVICE_MAX_CONNECTIONS"}) {
      saved_[name] = Get(name);
      unsetenv(name);
    }
    Set(variables);
  }
  Environment(const Environment&) = delete;
  Environment& operator=(const Environment&) = delete;
  ~Environment() { Set(saved_); }

  static void Set(const Variables& variables) {
    for (const auto& [name, value] : variables) {
      value == "unset" ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
    }
  }

 private:
  Variables saved_;
};

// The second translation is that of another source, or of a child process.
std::string Translated(const char* name, const Variables& variables) {
  const Environment environment(variables);
  hipthru_detail_translate_environment();
  const std::string once = Get(name);
  hipthru_detail_translate_environment();
  EXPECT_EQ(Get(name), once);
  return Get(name);
}

TEST(VisibleDevices, NarrowInTurnFromCudasToRocrsToHips) {
  const std::string long_entry(5000, '1');
  const std::string cases[][4] = {
      // CUDA's, ROCR's, HIP's, and the result.
      {"unset", "unset", "unset", "unset"},
      {"3,1", "unset", "unset", "3,1"},
      {"unset", "unset", "2,0", "2,0"},
      {"unset", "12", "unset", "12"},
      {"unset", "4,5,6", "2,0", "6,4"},
      {"7,6,5,4", "1,3", "1", "4"},
      {"2,3", "2,3", "2,3", "2,3"},
      {"2,3", "2,3", "1", "3"},
      {"GPU-aa,MIG-bb", "unset", "1", "MIG-bb"},
      {"GPU-aa,GPU-bb", "unset", "GPU-b,0", "GPU-bb,GPU-aa"},
      {"unset", "GPU-aa", "unset", "GPU-aa"},
      {"unset", "unset", "1,11,1,0", "1,11,0"},
      // A bad entry ends the list, and nothing widens what CUDA's variable allows.
      {"4,5", "unset", "1,2,0", "5"},
      {"4,5", "unset", "0,-1,1", "4"},
      {"4,5", "unset", "0,1x,1", "4"},
      {"4,5", "unset", "0,,1", "4"},
      {"4,5", "unset", "GPU-aa", ""},
      {"", "unset", "0", ""},
      {"unset", "unset", "", ""},
      {"unset", "", "0", ""},
      {"unset", "unset", "0," + long_entry, "0"},
      {long_entry, "unset", "0", ""}};
  for (const auto& [cuda, rocr, hip, result] : cases) {
    EXPECT_EQ(Translated(kCuda, {{kCuda, cuda}, {kRocr, rocr}, {kHip, hip}}), result)
        << cuda << " | " << rocr << " | " << hip;
  }
}

TEST(VisibleDevices, AChildChoosesFromWhatItsParentWasGiven) {
  const Environment environment({{kCuda, "4,5,6"}, {kHip, "0"}});
  hipthru_detail_translate_environment();
  Environment::Set({{kHip, "2"}});
  hipthru_detail_translate_environment();
  EXPECT_EQ(Get(kCuda), "6");
  Environment::Set({{kCuda, "1,2,3"}});
  hipthru_detail_translate_environment();
  EXPECT_EQ(Get(kCuda), "3");
}

TEST(OtherVariables, SetCudasUnlessThatIsSet) {
  const char* const cases[][5] = {
      // HIP's, a value that counts and one that does not, CUDA's, and its value.
      {"HIP_LAUNCH_BLOCKING", "1", "0", "CUDA_LAUNCH_BLOCKING", "1"},
      {"AMD_SERIALIZE_KERNEL", "3", "0", "CUDA_LAUNCH_BLOCKING", "1"},
      {"HIP_ENABLE_DEFERRED_LOADING", "0", "1", "CUDA_MODULE_LOADING", "EAGER"},
      {"GPU_MAX_HW_QUEUES", "9", "8", "CUDA_DEVICE_MAX_CONNECTIONS", "32"}};
  for (const auto& [hip, on, off, cuda, value] : cases) {
    EXPECT_EQ(Translated(cuda, {{hip, on}}), value);
    EXPECT_EQ(Translated(cuda, {{hip, off}}), "unset");
    EXPECT_EQ(Translated(cuda, {{hip, on}, {cuda, "own"}}), "own");
  }
}

// Each child is this program run anew, and goes through the test's body up to its own statement.
class InAChild : public ::testing::Test {
 protected:
  InAChild() { GTEST_FLAG_SET(death_test_style, "threadsafe"); }

  static void ExpectTrue(const std::function<bool()>& check) {
    EXPECT_EXIT(std::_Exit(check() ? 0 : 1), ::testing::ExitedWithCode(0), "");
  }
};

const std::string kSeenByAConstructor = Get(kCuda);

TEST_F(InAChild, InheritedVariablesAreTranslatedBeforeStaticConstructors) {
  const Environment environment({{kRocr, "5,6"}, {kHip, "1"}});
  ExpectTrue([] { return kSeenByAConstructor == "6"; });
}

TEST_F(InAChild, TheProgramsOwnVariablesAreTranslatedByTheUsualFirstCalls) {
  int number = 0;
  void* pointer = nullptr;
  hipDeviceProp_t properties;
  const std::function<hipError_t()> calls[] = {
      [] { return hipInit(0); },
      [] { return hipSetDevice(0); },
      [] { return hipFree(nullptr); },
      [&] { return hipGetDevice(&number); },
      [&] { return hipGetDeviceCount(&number); },
      [&] { return hipGetDeviceProperties(&properties, 0); },
      [&] { return hipMalloc(&pointer, 4); }};
  for (const auto& call : calls) {
    ExpectTrue([&] {
      const Environment environment(Variables{{kHip, "-1"}});
      return call() != hipSuccess && Get(kCuda) == "-1";
    });
  }
}

// hipStreamCreate is a plain forward, which translates nothing.
TEST_F(InAChild, HiddenGpusAreHiddenFromAnyFirstCall) {
  const std::string given = Get(kCuda);
  for (const std::string choice : {"0", "-1"}) {
    const Environment environment({{kCuda, given}, {kHip, choice}});
    const auto expected = [&](int status) { return (status == 0) == (choice == "0" && HasGpu()); };
    hipStream_t stream = nullptr;
    EXPECT_EXIT(std::_Exit(hipStreamCreate(&stream) == hipSuccess ? 0 : 1), expected, "") << choice;
  }
}

}  // namespace
}  // namespace hipthru::testing
