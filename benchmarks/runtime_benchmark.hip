// The core runtime's calls, each against its CUDA twin.

#include <hip/hip_runtime.h>

#include <cstddef>
#include <vector>

#include "benchmarks/compare_on_gpu.h"

// The CUDA runtime has it for the code that the compiler writes around a launch.
extern "C" cudaError_t __cudaPopCallConfiguration(dim3*, dim3*, size_t*, void*);

namespace hipthru::benchmarks {
namespace {

constexpr std::size_t kLarge = std::size_t{64} << 20;

__global__ void Touch(int* /*unused*/) {}
__global__ void TouchOptedIn(int* /*unused*/) {}
__device__ int variable;

// What nvcc makes of `kernel<<<1, 32, shared_bytes, stream>>>(nullptr)` in a CUDA source. In this
// one, that would go through launch_hook.h, which a call by pointer does not.
template <auto kKernel>
void LaunchAsCudaDoes(size_t shared_bytes, cudaStream_t stream) {
#if HIPTHRU_LAUNCH_BY_HANDLE_
  static auto* volatile const launch = __cudaLaunchKernel;
  static cudaKernel_t handle = nullptr;
  if (handle == nullptr) cudaGetKernel(&handle, kKernel);
#else
  static cudaError_t (*volatile const launch)(const void*, dim3, dim3, void**, size_t,
                                              cudaStream_t) = cudaLaunchKernel;
  const void* const handle = reinterpret_cast<const void*>(kKernel);
#endif
  dim3 grid, block;
  int* null = nullptr;
  void* arguments[] = {static_cast<void*>(&null)};
  __cudaPushCallConfiguration(1, 32, shared_bytes, stream);
  __cudaPopCallConfiguration(&grid, &block, &shared_bytes, static_cast<void*>(&stream));
  launch(handle, grid, block, arguments, shared_bytes, stream);
}

// CUDA has no wait that compares without sign, so a program that needs one writes this.
__global__ void WaitUntilAtLeast(const volatile unsigned* word, unsigned value) {
  while (*word < value) {
  }
}

// What the calls work on. It is made once, and lives until the process ends.
struct Resources {
  Resources() {
    cudaMalloc(&device, 2 * kLarge);
    cudaMallocHost(&pinned, kLarge);
    cudaMalloc(&word, sizeof *word);
    cudaMemset(word, 1, sizeof *word);
    cudaStreamCreate(&stream);
    cudaEventCreate(&event);
    cudaFuncSetAttribute(TouchOptedIn, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
  }

  char* device = nullptr;
  char* pinned = nullptr;
  unsigned* word = nullptr;
  cudaStream_t stream = nullptr;
  cudaEvent_t event = nullptr;
  std::vector<char> pageable = std::vector<char>(kLarge);
};

// A driver function, as a program that links libcuda would call it.
template <typename Signature>
Signature Driver(const char* name) {
  void* function = nullptr;
  cudaGetDriverEntryPointByVersion(name, &function, 12000, cudaEnableDefault);
  return reinterpret_cast<Signature>(function);
}

const Resources& Shared() {
  static const Resources resources;
  return resources;
}

struct Outputs {
  int number;
  void* pointer;
  void* arguments[1] = {&pointer};
  cudaEvent_t event;
  hipDeviceProp_t hip_properties;
  cudaDeviceProp cuda_properties;
  hipPointerAttribute_t hip_pointer;
  cudaPointerAttributes cuda_pointer;
  PFN_cuMemsetD32Async_v3020 memset_d32 = Driver<decltype(memset_d32)>("cuMemsetD32Async");
  PFN_cuStreamWaitValue32_v11070 wait_value = Driver<decltype(wait_value)>("cuStreamWaitValue32");
};

CUdeviceptr Address(const void* pointer) { return reinterpret_cast<CUdeviceptr>(pointer); }

// Defines a benchmark of two statements, which may use `r` and `out`.
#define TWINS(name, batch, hip, cuda)                        \
  void name(benchmark::State& state) {                       \
    if (!RequireGpu(state)) return;                          \
    [[maybe_unused]] const Resources& r = Shared();          \
    [[maybe_unused]] Outputs out{};                          \
    CompareOnGpu(state, batch, [&] { hip; }, [&] { cuda; }); \
  }                                                          \
  BENCHMARK(name)->UseManualTime()->Iterations(201)

// clang-format off
TWINS(Launch, 200,
      hipLaunchKernelGGL(Touch, 1, 32, 0, r.stream, nullptr),
      LaunchAsCudaDoes<Touch>(0, r.stream));
TWINS(LaunchWith1KiBShared, 200,
      hipLaunchKernelGGL(Touch, 1, 32, 1024, r.stream, nullptr),
      LaunchAsCudaDoes<Touch>(1024, r.stream));
TWINS(LaunchWith64KiBShared, 200,
      hipLaunchKernelGGL(TouchOptedIn, 1, 32, 65536, r.stream, nullptr),
      LaunchAsCudaDoes<TouchOptedIn>(65536, r.stream));
TWINS(LaunchByAddress, 200,
      hipLaunchKernel(Touch, 1, 32, out.arguments, 0, r.stream),
      cudaLaunchKernel(Touch, 1, 32, out.arguments, 0, r.stream));
TWINS(LaunchAndWait, 100,
      hipLaunchKernelGGL(Touch, 1, 32, 0, r.stream, nullptr); hipStreamSynchronize(r.stream),
      LaunchAsCudaDoes<Touch>(0, r.stream); cudaStreamSynchronize(r.stream));
TWINS(FuncSetAttribute, 1000,
      hipFuncSetAttribute(Touch, hipFuncAttributeMaxDynamicSharedMemorySize, 1024),
      cudaFuncSetAttribute(Touch, cudaFuncAttributeMaxDynamicSharedMemorySize, 1024));

// HIP's copy from pageable memory has arrived when it returns, so its twin must wait too.
TWINS(Copy4BytesToDevice, 100,
      hipMemcpy(r.device, &out.number, 4, hipMemcpyHostToDevice),
      cudaMemcpy(r.device, &out.number, 4, cudaMemcpyHostToDevice); cudaStreamSynchronize(nullptr));
TWINS(Copy4BytesAgainstBareCopy, 100,
      hipMemcpy(r.device, &out.number, 4, hipMemcpyHostToDevice),
      cudaMemcpy(r.device, &out.number, 4, cudaMemcpyHostToDevice));
TWINS(Copy1MiBAgainstBareCopy, 10,
      hipMemcpy(r.device, r.pageable.data(), 1 << 20, hipMemcpyHostToDevice),
      cudaMemcpy(r.device, r.pageable.data(), 1 << 20, cudaMemcpyHostToDevice));
TWINS(Copy16MiBAgainstBareCopy, 2,
      hipMemcpy(r.device, r.pageable.data(), 16 << 20, hipMemcpyHostToDevice),
      cudaMemcpy(r.device, r.pageable.data(), 16 << 20, cudaMemcpyHostToDevice));
TWINS(Copy4BytesFromPinned, 100,
      hipMemcpy(r.device, r.pinned, 4, hipMemcpyHostToDevice),
      cudaMemcpy(r.device, r.pinned, 4, cudaMemcpyHostToDevice));
TWINS(Copy4BytesFromPinnedIn2D, 100,
      hipMemcpy2D(r.device, 4, r.pinned, 4, 4, 1, hipMemcpyHostToDevice),
      cudaMemcpy2D(r.device, 4, r.pinned, 4, 4, 1, cudaMemcpyHostToDevice));
TWINS(Copy4BytesToHost, 100,
      hipMemcpy(&out.number, r.device, 4, hipMemcpyDeviceToHost),
      cudaMemcpy(&out.number, r.device, 4, cudaMemcpyDeviceToHost));
TWINS(Copy4BytesOnDevice, 100,
      hipMemcpy(r.device, r.device + kLarge, 4, hipMemcpyDeviceToDevice),
      cudaMemcpy(r.device, r.device + kLarge, 4, cudaMemcpyDeviceToDevice));
TWINS(Copy4BytesAsync, 200,
      hipMemcpyAsync(r.pinned, r.device, 4, hipMemcpyDeviceToHost, r.stream),
      cudaMemcpyAsync(r.pinned, r.device, 4, cudaMemcpyDeviceToHost, r.stream));
TWINS(Copy4BytesToSymbol, 100,
      hipMemcpyToSymbol(HIP_SYMBOL(variable), &out.number, 4),
      cudaMemcpyToSymbol(variable, &out.number, 4); cudaStreamSynchronize(nullptr));
TWINS(Copy64MiBToDevice, 1,
      hipMemcpy(r.device, r.pinned, kLarge, hipMemcpyHostToDevice),
      cudaMemcpy(r.device, r.pinned, kLarge, cudaMemcpyHostToDevice));
TWINS(Copy64MiBOnDevice, 10,
      hipMemcpy(r.device, r.device + kLarge, kLarge, hipMemcpyDeviceToDevice),
      cudaMemcpy(r.device, r.device + kLarge, kLarge, cudaMemcpyDeviceToDevice));
TWINS(MemsetD32Async, 200,
      hipMemsetD32Async(r.device, 1, 1, r.stream),
      out.memset_d32(Address(r.device), 1, 1, r.stream));

TWINS(EventRecord, 200,
      hipEventRecord(r.event, r.stream),
      cudaEventRecord(r.event, r.stream));
TWINS(EventQuery, 1000,
      hipEventQuery(r.event),
      cudaEventQuery(r.event));
TWINS(EventCreateAndDestroy, 1000,
      hipEventCreateWithFlags(&out.event, hipEventDisableTiming); hipEventDestroy(out.event),
      cudaEventCreateWithFlags(&out.event, cudaEventDisableTiming); cudaEventDestroy(out.event));
// The word is 0x01010101, so these never block.
TWINS(StreamWaitNor, 200,
      hipStreamWaitValue32(r.stream, r.word, 1, hipStreamWaitValueNor),
      out.wait_value(r.stream, Address(r.word), 1, CU_STREAM_WAIT_VALUE_NOR));
TWINS(StreamWaitGte1, 200,
      hipStreamWaitValue32(r.stream, r.word, 1, hipStreamWaitValueGte),
      out.wait_value(r.stream, Address(r.word), 1, CU_STREAM_WAIT_VALUE_GEQ));
TWINS(StreamWaitGte3AgainstKernel, 200,
      hipStreamWaitValue32(r.stream, r.word, 3, hipStreamWaitValueGte),
      (WaitUntilAtLeast<<<1, 1, 0, r.stream>>>(r.word, 3)));
TWINS(StreamWaitGte3AgainstWrappingWait, 200,
      hipStreamWaitValue32(r.stream, r.word, 3, hipStreamWaitValueGte),
      out.wait_value(r.stream, Address(r.word), 3, CU_STREAM_WAIT_VALUE_GEQ));

TWINS(MallocAndFree, 5,
      hipMalloc(&out.pointer, 4096); hipFree(out.pointer),
      cudaMalloc(&out.pointer, 4096); cudaFree(out.pointer));
TWINS(HostMallocAndFree, 2,
      hipHostMalloc(&out.pointer, 4096); hipHostFree(out.pointer),
      cudaHostAlloc(&out.pointer, 4096, 0); cudaFreeHost(out.pointer));

TWINS(GetLastError, 20000,
      hipGetLastError(),
      cudaGetLastError());
TWINS(GetDevice, 20000,
      hipGetDevice(&out.number),
      cudaGetDevice(&out.number));
TWINS(AttributeWarpSize, 20000,
      hipDeviceGetAttribute(&out.number, hipDeviceAttributeWarpSize, 0),
      cudaDeviceGetAttribute(&out.number, cudaDevAttrWarpSize, 0));
TWINS(AttributeClockRate, 4,
      hipDeviceGetAttribute(&out.number, hipDeviceAttributeClockRate, 0); benchmark::DoNotOptimize(out),
      cudaDeviceGetAttribute(&out.number, cudaDevAttrClockRate, 0));
TWINS(DeviceProperties, 100,
      hipGetDeviceProperties(&out.hip_properties, 0); benchmark::DoNotOptimize(out),
      cudaGetDeviceProperties(&out.cuda_properties, 0));
TWINS(PointerAttributes, 5000,
      hipPointerGetAttributes(&out.hip_pointer, r.device); benchmark::DoNotOptimize(out),
      cudaPointerGetAttributes(&out.cuda_pointer, r.device));
TWINS(OccupancyBlockSize, 200,
      hipOccupancyMaxPotentialBlockSize(&out.number, &out.number, Touch),
      cudaOccupancyMaxPotentialBlockSize(&out.number, &out.number, Touch));
// clang-format on

}  // namespace
}  // namespace hipthru::benchmarks
