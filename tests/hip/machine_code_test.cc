// HIP costs nothing: its kernels are the CUDA twin's, and its plain forwards are one jump.

#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

// Each is hipNAME, forwarded to cudaNAME.
constexpr const char* kForwards[] = {"DeviceSynchronize",
                                     "DeviceReset",
                                     "GetDevice",
                                     "SetDevice",
                                     "GetDeviceFlags",
                                     "DeviceGetByPCIBusId",
                                     "DeviceGetCacheConfig",
                                     "DeviceSetCacheConfig",
                                     "DeviceGetP2PAttribute",
                                     "DeviceEnablePeerAccess",
                                     "DeviceDisablePeerAccess",
                                     "DeviceGetStreamPriorityRange",
                                     "StreamCreate",
                                     "StreamCreateWithFlags",
                                     "StreamCreateWithPriority",
                                     "StreamDestroy",
                                     "StreamQuery",
                                     "StreamSynchronize",
                                     "StreamWaitEvent",
                                     "StreamGetFlags",
                                     "StreamGetPriority",
                                     "StreamGetId",
                                     "StreamCopyAttributes",
                                     "StreamAttachMemAsync",
                                     "EventCreate",
                                     "EventDestroy",
                                     "EventRecord",
                                     "EventRecordWithFlags",
                                     "EventQuery",
                                     "EventSynchronize",
                                     "EventElapsedTime",
                                     "MallocPitch",
                                     "MemGetInfo",
                                     "HostUnregister",
                                     "HostGetDevicePointer",
                                     "HostGetFlags",
                                     "Memcpy",
                                     "MemcpyAsync",
                                     "Memcpy2D",
                                     "Memcpy2DAsync",
                                     "Memcpy3D",
                                     "Memcpy3DAsync",
                                     "MemcpyPeer",
                                     "MemcpyPeerAsync",
                                     "Memcpy3DPeer",
                                     "Memcpy3DPeerAsync",
                                     "MemcpyToSymbol",
                                     "MemcpyToSymbolAsync",
                                     "MemcpyFromSymbol",
                                     "MemcpyFromSymbolAsync",
                                     "Memset",
                                     "MemsetAsync",
                                     "Memset2D",
                                     "Memset2DAsync",
                                     "LaunchHostFunc",
                                     "FuncGetAttributes",
                                     "FuncSetCacheConfig",
                                     "OccupancyMaxActiveBlocksPerMultiprocessor",
                                     "OccupancyMaxActiveBlocksPerMultiprocessorWithFlags",
                                     "GraphLaunch",
                                     "StreamBeginCapture",
                                     "DeviceGraphMemTrim",
                                     "ProfilerStart",
                                     "ProfilerStop"};

using Instructions = std::vector<std::string>;

// The functions in GCC's assembly, each instruction with its words one space apart.
std::map<std::string, Instructions> Functions(const std::string& assembly) {
  std::map<std::string, Instructions> functions;
  std::string current;
  for (const std::string& line : tools::Split(assembly, '\n')) {
    std::istringstream words(line);
    std::vector<std::string> instruction(std::istream_iterator<std::string>(words), {});
    if (instruction.empty() || instruction[0][0] == '.') continue;
    if (line.back() == ':') {
      current = line.substr(0, line.size() - 1);
    } else {
      functions[current].push_back(tools::Join(instruction, " "));
    }
  }
  return functions;
}

// Where swapped arguments would show too, as moves before the jump.
TEST(MachineCode, APlainForwardIsOneJump) {
#ifndef __x86_64__
  GTEST_SKIP() << "reads x86-64 assembly";
#endif
  std::string source = "#include <hip/hip_runtime_api.h>\nvoid* const emitted[] = {";
  for (const char* name : kForwards) source += std::string("hip") + name + ",\n";
  source += R"(};
int warp_size(int* value) { return hipDeviceGetAttribute(value, hipDeviceAttributeWarpSize, 0); }
int warp_size_twin(int* value) { return cudaDeviceGetAttribute(value, cudaDevAttrWarpSize, 0); }
)";
  const Workspace work;
  work.Write("forwards.c", source);
  ASSERT_TRUE(Succeeded(work.Host(
      "gcc", {"-O2", "-S", "-fno-pic", "-fno-ipa-icf", "-fcf-protection=none", "forwards.c"})));
  std::map<std::string, Instructions> functions = Functions(work.Read("forwards.s"));
  for (const std::string name : kForwards)
    EXPECT_EQ(functions["hip" + name], Instructions{"jmp cuda" + name});
  EXPECT_THAT(functions["warp_size"], ::testing::Contains("jmp cudaDeviceGetAttribute"));
  EXPECT_EQ(functions["warp_size"], functions["warp_size_twin"]);
}

TEST(MachineCode, KernelsAreTheCudaTwins) {
  const Workspace work;
  const auto kernel_of = [&](const std::string& cubin) {
    return work.Run({"readelf", "--hex-dump=.text._Z11ScaleAndSumPKfPfi", cubin}).output;
  };
  for (const std::string arch : {"sm_75", "sm_90"}) {
    ASSERT_TRUE(
        Succeeded(work.Hipcc({"--offload-arch=" + arch, "-cubin",
                              SourcePath("tests/hip/testdata/twin.hip"), "-o", "hip.cubin"})));
    ASSERT_TRUE(
        Succeeded(work.Nvcc({"-arch=" + arch, "-cubin", SourcePath("tests/hip/testdata/twin.cu"),
                             "-o", "cuda.cubin"})));
    EXPECT_GT(tools::Split(kernel_of("cuda.cubin"), '\n').size(), 40U)
        << "the kernel was not found";
    EXPECT_EQ(kernel_of("hip.cubin"), kernel_of("cuda.cubin"));
  }
}

}  // namespace
}  // namespace hipthru::testing
