// Memory, events and pools that another process uses. That process is this program, run again.

#include <fcntl.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <string>

#include "lib/common/process.h"
#include "lib/common/temp_folder.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Ipc = GpuTest;

struct Handles {
  hipIpcMemHandle_t memory;
  hipIpcEventHandle_t event;
  int pool;  // A file descriptor, which the other process inherits.
  hipMemPoolPtrExportData pooled;
};

// Copies the pooled int to the plain one.
void BeTheOtherProcess(const char* path) {
  Handles handles{};
  ASSERT_TRUE(std::ifstream(path, std::ios::binary)
                  .read(reinterpret_cast<char*>(&handles), sizeof handles));
  void* plain = nullptr;
  void* pooled = nullptr;
  hipEvent_t written = nullptr;
  hipMemPool_t pool = nullptr;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  void* const shareable = reinterpret_cast<void*>(intptr_t{handles.pool});
  ASSERT_HIP(hipIpcOpenMemHandle(&plain, handles.memory, hipIpcMemLazyEnablePeerAccess));
  ASSERT_HIP(hipIpcOpenEventHandle(&written, handles.event));
  ASSERT_HIP(hipEventSynchronize(written));
  ASSERT_HIP(hipMemPoolImportFromShareableHandle(&pool, shareable,
                                                 hipMemHandleTypePosixFileDescriptor, 0));
  ASSERT_HIP(hipMemPoolImportPointer(&pooled, pool, &handles.pooled));
  EXPECT_HIP(hipMemcpyDtoD(plain, pooled, sizeof(int)));
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_HIP(hipFree(pooled));
  EXPECT_HIP(hipIpcCloseMemHandle(plain));
}

TEST_F(Ipc, AnotherProcessReadsAndWritesOurMemory) {
  if (const char* path = std::getenv("IPC_TEST_HANDLES")) return BeTheOtherProcess(path);
  const DeviceBuffer<int> plain(1);
  hipEvent_t written = nullptr;
  Handles handles{};
  ASSERT_HIP(hipEventCreateWithFlags(&written, hipEventInterprocess | hipEventDisableTiming));
  ASSERT_HIP(hipIpcGetMemHandle(&handles.memory, plain.get()));
  ASSERT_HIP(hipIpcGetEventHandle(&handles.event, written));

  hipMemPoolProps properties{};
  properties.allocType = hipMemAllocationTypePinned;
  properties.handleTypes = hipMemHandleTypePosixFileDescriptor;
  properties.location.type = hipMemLocationTypeDevice;
  hipMemPool_t pool = nullptr;
  void* pooled = nullptr;
  ASSERT_HIP(hipMemPoolCreate(&pool, &properties));
  ASSERT_HIP(hipMallocFromPoolAsync(&pooled, sizeof(int), pool, nullptr));
  ASSERT_HIP(hipMemPoolExportToShareableHandle(&handles.pool, pool, properties.handleTypes, 0));
  ASSERT_HIP(hipMemPoolExportPointer(&handles.pooled, pooled));
  ASSERT_EQ(fcntl(handles.pool, F_SETFD, 0), 0);
  ASSERT_HIP(hipMemsetD32Async(pooled, 58, 1));
  ASSERT_HIP(hipEventRecord(written));

  const tools::TempFolder folder;
  std::ofstream(folder.path() / "handles", std::ios::binary)
      .write(reinterpret_cast<const char*>(&handles), sizeof handles);
  const tools::Outcome other = tools::Capture(
      {"env", "IPC_TEST_HANDLES=handles", std::filesystem::read_symlink("/proc/self/exe")},
      folder.path());
  EXPECT_EQ(other.status, 0) << other.output;
  EXPECT_EQ(plain.Read()[0], 58);

  close(handles.pool);
  EXPECT_HIP(hipFree(pooled));
  EXPECT_HIP(hipMemPoolDestroy(pool));
  EXPECT_HIP(hipEventDestroy(written));
}

}  // namespace
}  // namespace hipthru::testing
