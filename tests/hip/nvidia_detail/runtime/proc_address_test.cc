#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

void* Find(const char* name, int version = 700, uint64_t flags = 0) {
  void* function = nullptr;
  hipDriverProcAddressQueryResult result = HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
  EXPECT_HIP(hipGetProcAddress(name, &function, version, flags, &result)) << name;
  EXPECT_EQ(result, HIP_GET_PROC_ADDRESS_SUCCESS) << name;
  return function;
}

template <typename Signature>
void* Address(Signature* function) {
  return reinterpret_cast<void*>(function);
}

TEST(ProcAddress, GivesOurFunctionsByTheirHipNames) {
  const auto name_of = reinterpret_cast<const char* (*)(hipError_t)>(Find("hipGetErrorName"));
  EXPECT_STREQ(name_of(hipErrorOutOfMemory), "hipErrorOutOfMemory");
  EXPECT_EQ(Find("hipMalloc"), Address<hipError_t(void**, size_t)>(hipMalloc));
  EXPECT_EQ(Find("hipGetProcAddress"), Address(hipGetProcAddress));
}

TEST(ProcAddress, TheVersionChoosesTheLayoutOfTheProperties) {
  EXPECT_EQ(Find("hipGetDeviceProperties", 507), Address(hipGetDevicePropertiesR0000));
  EXPECT_EQ(Find("hipGetDeviceProperties", 600), Address(hipGetDeviceProperties));
  EXPECT_EQ(Find("hipGetDevicePropertiesR0600", 507), Address(hipGetDeviceProperties));
  EXPECT_EQ(Find("hipChooseDeviceR0600", 507), Address(hipChooseDevice));
  EXPECT_EQ(Find("hipInit", 507), Address(hipInit));
}

TEST(ProcAddress, TheFlagsChooseTheDefaultStream) {
  void* function = nullptr;
  hipDriverEntryPointQueryResult result = hipDriverEntryPointSymbolNotFound;
  EXPECT_HIP(
      hipGetDriverEntryPoint("hipMemset", &function, hipEnablePerThreadDefaultStream, &result));
  EXPECT_EQ(result, hipDriverEntryPointSuccess);
  EXPECT_EQ(function, Address(hipMemset_spt));
  EXPECT_HIP(hipGetDriverEntryPoint_spt("hipMemcpy", &function, hipEnableDefault));
  EXPECT_EQ(function, Address(hipMemcpy_spt));
  EXPECT_EQ(Find("hipMemset", 700, hipEnableLegacyStream), Address(hipMemset));
  EXPECT_EQ(Find("hipInit", 700, hipEnablePerThreadDefaultStream), Address(hipInit));
}

TEST(ProcAddress, OtherNamesAreNotFound) {
  for (const char* name : {"", "hip", "hipMallo", "hipMallocX", "cudaMalloc", "cuInit"}) {
    void* function = &function;
    hipDriverProcAddressQueryResult result = HIP_GET_PROC_ADDRESS_SUCCESS;
    EXPECT_HIP_ERROR(hipGetProcAddress(name, &function, 700, 0, &result), hipErrorInvalidValue);
    EXPECT_EQ(function, nullptr) << name;
    EXPECT_EQ(result, HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND) << name;
  }
}

}  // namespace
}  // namespace hipthru::testing
