// What a profiler sees of ROCTX. The test attaches itself to NVTX as one, so it needs no GPU.

#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>

namespace {
int profilers_running = 1;
}  // namespace

#define hipProfilerStart() (++profilers_running, hipSuccess)
#define hipProfilerStop() (--profilers_running, hipSuccess)

#include <rocprofiler-sdk-roctx/roctx.h>
#include <roctracer/roctracer_ext.h>

#include <string>
#include <thread>
#include <vector>

namespace {

using Events = std::vector<std::string>;

Events events;

int Note(const std::string& event) {
  events.push_back(event);
  return NVTX_NO_PUSH_POP_TRACKING;  // As NVTX answers when there is no profiler.
}

void Mark(const char* text) { Note(std::string("mark ") + text); }
int Push(const char* text) { return Note(std::string("push ") + text); }
int Pop() { return Note("pop"); }
void End(nvtxRangeId_t range) { Note("end " + std::to_string(range)); }

nvtxRangeId_t Start(const char* text) {
  Note(std::string("start ") + text);
  return 77;
}

template <typename Id>
void Name(Id id, const char* name) {
  Note(name + (" is " + std::to_string((uintptr_t)id)));
}

int Attach(NvtxGetExportTableFunc_t exports) {
  const auto hook = [&](NvtxCallbackModule module, int id, auto* function) {
    NvtxFunctionTable table = nullptr;
    unsigned int size = 0;
    static_cast<const NvtxExportTableCallbacks*>(exports(NVTX_ETID_CALLBACKS))
        ->GetModuleFunctionTable(module, &table, &size);
    *table[id] = reinterpret_cast<NvtxFunctionPointer>(function);
  };
  hook(NVTX_CB_MODULE_CORE, NVTX_CBID_CORE_MarkA, Mark);
  hook(NVTX_CB_MODULE_CORE, NVTX_CBID_CORE_RangePushA, Push);
  hook(NVTX_CB_MODULE_CORE, NVTX_CBID_CORE_RangePop, Pop);
  hook(NVTX_CB_MODULE_CORE, NVTX_CBID_CORE_RangeStartA, Start);
  hook(NVTX_CB_MODULE_CORE, NVTX_CBID_CORE_RangeEnd, End);
  hook(NVTX_CB_MODULE_CORE, NVTX_CBID_CORE_NameOsThreadA, Name<uint32_t>);
  hook(NVTX_CB_MODULE_CUDART, NVTX_CBID_CUDART_NameCudaDeviceA, Name<int>);
  hook(NVTX_CB_MODULE_CUDART, NVTX_CBID_CUDART_NameCudaStreamA, Name<cudaStream_t>);
  return 1;
}

class Roctx : public ::testing::Test {
 protected:
  Roctx() {
    InitializeInjectionNvtx2_fnptr = Attach;
    events.clear();
  }
};

TEST_F(Roctx, MarksAndRangesReachTheProfiler) {
  const roctx_range_id_t range = roctxRangeStart("a");
  roctxMark("b");
  roctxRangeStop(range);
  EXPECT_EQ(events, (Events{"start a", "mark b", "end 77"}));
}

TEST_F(Roctx, NestedRangesGiveTheirLevelInEachThread) {
  EXPECT_EQ(roctxRangePush("outer"), 0);
  EXPECT_EQ(roctxRangePushA("inner"), 1);
  std::thread([] { EXPECT_LT(roctxRangePop(), 0); }).join();
  EXPECT_EQ(roctxRangePop(), 1);
  EXPECT_EQ(roctxRangePop(), 0);
  EXPECT_LT(roctxRangePop(), 0);
  EXPECT_EQ(events, (Events{"push outer", "push inner", "pop", "pop"}));
}

TEST_F(Roctx, NamesReachTheProfiler) {
  roctx_thread_id_t thread = 0;
  EXPECT_NE(roctxGetThreadId(nullptr), 0);
  EXPECT_EQ(roctxGetThreadId(&thread), 0);
  EXPECT_EQ(thread, static_cast<roctx_thread_id_t>(getpid()));
  EXPECT_EQ(roctxNameOsThread("main"), 0);
  EXPECT_EQ(roctxNameHipDevice("fourth", 3), 0);
  EXPECT_EQ(roctxNameHipStream("own", hipStreamPerThread), 0);
  EXPECT_EQ(events, (Events{"main is " + std::to_string(thread), "fourth is 3", "own is 2"}));
}

TEST_F(Roctx, OnlyTheWholeProcessCanPause) {
  EXPECT_EQ(roctxProfilerPause(1), hipErrorNotSupported);
  EXPECT_EQ(roctxProfilerPause(0), 0);
  EXPECT_EQ(roctxProfilerResume(1), hipErrorNotSupported);
  EXPECT_EQ(profilers_running, 0);
  EXPECT_EQ(roctxProfilerResume(0), 0);
  EXPECT_EQ(profilers_running, 1);
}

TEST_F(Roctx, RoctracerStopsAndStartsTheProfiler) {
  roctracer_stop();
  EXPECT_EQ(profilers_running, 0);
  roctracer_start();
  EXPECT_EQ(profilers_running, 1);
}

}  // namespace
