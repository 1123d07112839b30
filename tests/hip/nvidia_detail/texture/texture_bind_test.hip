#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

#include "tests/hip/nvidia_detail/texture/bound_textures.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

using Bind = BoundTextures;

const hipChannelFormatDesc kFloat = hipCreateChannelDesc(32, 0, 0, 0, hipChannelFormatKindFloat);

texture<int, 2> integers;  // No kernel reads it.
texture<uchar4, 3, hipReadModeNormalizedFloat> configured(1, hipFilterModeLinear,
                                                          hipAddressModeWrap);
__device__ float device_table[4] = {5, 6, 7, 8};

TEST(TextureReference, StartsWithItsDeclaredFields) {
  EXPECT_EQ(integers.normalized, 0);
  EXPECT_EQ(integers.filterMode, hipFilterModePoint);
  EXPECT_EQ(integers.addressMode[0], hipAddressModeClamp);
  EXPECT_EQ(integers.channelDesc.f, hipChannelFormatKindSigned);
  EXPECT_EQ(configured.normalized, 1);
  EXPECT_EQ(configured.readMode, hipReadModeNormalizedFloat);
  EXPECT_EQ(configured.filterMode, hipFilterModeLinear);
  EXPECT_EQ(configured.addressMode[2], hipAddressModeWrap);
  EXPECT_EQ(configured.format, HIP_AD_FORMAT_UNSIGNED_INT8);
  EXPECT_EQ(configured.numChannels, 4);
}

TEST(TextureReference, IsFoundByItsSymbolAndNothingElseIs) {
  const textureReference* found = nullptr;
  ASSERT_HIP(hipGetTextureReference(&found, &integers));
  EXPECT_EQ(found, &integers);
  ASSERT_HIP(hipGetTextureReference(&found, HIP_SYMBOL(configured)));
  EXPECT_EQ(found, &configured);
  const textureReference copy = integers;
  EXPECT_EQ(hipGetTextureReference(&found, &copy), hipErrorInvalidTexture);
  EXPECT_EQ(hipGetTextureReference(nullptr, &integers), hipErrorInvalidValue);
  EXPECT_EQ(found, &configured);
  (void)hipGetLastError();
}

TEST_F(Bind, TakesLinearMemoryInEveryForm) {
  const DeviceBuffer<float> memory(Ramp<float>(8, 10));
  const auto expect_bound = [](hipError_t error, int texels) {
    EXPECT_HIP(error);
    EXPECT_EQ(LineAt(texels - 1), 10 + texels - 1);
    EXPECT_EQ(LineAt(texels), 0);
  };
  expect_bound(hipBindTexture(nullptr, &line, memory.get(), &kFloat, 4), 1);
  expect_bound(hipBindTexture(nullptr, &line, memory.get(), &kFloat), 8);
  expect_bound(hipBindTexture(nullptr, line, memory.get(), &kFloat, 8), 2);
  expect_bound(hipBindTexture(nullptr, line, memory.get(), &kFloat), 8);
  expect_bound(hipBindTexture(nullptr, line, memory.get(), kFloat, 12), 3);
  expect_bound(hipBindTexture(nullptr, line, memory.get(), kFloat), 8);
  expect_bound(hipBindTexture(nullptr, line, memory.get(), 16), 4);
  expect_bound(hipBindTexture(nullptr, line, memory.get()), 8);
  EXPECT_HIP(hipBindTexture(nullptr, line, nullptr, 0));  // What hipMalloc of 0 gives.
}

TEST_F(Bind, TakesPitchedMemoryAndArraysInEveryForm) {
  const DeviceBuffer<float> memory(Ramp<float>(64));
  const TestArray<float> array({1, 2, 3, 4}, {2, 2, 0});
  const TestMipmap<float> mipmap({{5, 6, 7, 8}, {9}}, {2, 2, 0});
  const auto expect_corner = [](hipError_t error, float value) {
    EXPECT_HIP(error);
    EXPECT_EQ(PlaneAt(1, 1, 1), value);
    EXPECT_HIP(hipUnbindTexture(&plane));
  };
  plane.normalized = 1;
  expect_corner(hipBindTexture2D(nullptr, &plane, memory.get(), &kFloat, 3, 2, 128), 34);
  expect_corner(hipBindTexture2D(nullptr, plane, memory.get(), &kFloat, 3, 2, 128), 34);
  expect_corner(hipBindTexture2D(nullptr, plane, memory.get(), kFloat, 3, 2, 128), 34);
  expect_corner(hipBindTexture2D(nullptr, plane, memory.get(), 3, 2, 128), 34);
  expect_corner(hipBindTextureToArray(&plane, array.get(), &kFloat), 4);
  expect_corner(hipBindTextureToArray(plane, array.get(), &kFloat), 4);
  expect_corner(hipBindTextureToArray(plane, array.get(), kFloat), 4);
  expect_corner(hipBindTextureToArray(plane, array.get()), 4);
  expect_corner(hipBindTextureToMipmappedArray(&plane, mipmap.get(), &kFloat), 9);
  expect_corner(hipBindTextureToMipmappedArray(plane, mipmap.get(), &kFloat), 9);
  expect_corner(hipBindTextureToMipmappedArray(plane, mipmap.get(), kFloat), 9);
  expect_corner(hipBindTextureToMipmappedArray(plane, mipmap.get()), 9);
}

TEST_F(Bind, GivesTheOffsetOfAnUnalignedPointer) {
  const DeviceBuffer<float> memory(Ramp<float>(256));
  size_t offset = 0;
  ASSERT_HIP(hipBindTexture(&offset, line, memory.get() + 3, 5 * sizeof(float)));
  EXPECT_EQ(offset, 12U);
  EXPECT_EQ(LineAt(3 + 4), 7);
  EXPECT_EQ(LineAt(3 + 5), 0);
  offset = 0;
  ASSERT_HIP(hipGetTextureAlignmentOffset(&offset, &line));
  EXPECT_EQ(offset, 12U);
  ASSERT_HIP(hipBindTexture(&offset, line, memory.get() + 3));
  EXPECT_EQ(LineAt(255), 255);

  ASSERT_HIP(hipBindTexture2D(&offset, plane, memory.get() + 2, 4, 2, 512));
  EXPECT_EQ(offset, 8U);
  EXPECT_EQ(PlaneAt(2 + 3, 1), 128 + 5);
}

TEST_F(Bind, TakesDeviceVariablesAndManagedAndMappedMemory) {
  void* table = nullptr;
  float* managed = nullptr;
  float* mapped = nullptr;
  ASSERT_HIP(hipGetSymbolAddress(&table, HIP_SYMBOL(device_table)));
  ASSERT_HIP(hipMallocManaged(&managed, 16));
  ASSERT_HIP(hipHostMalloc(&mapped, 16, hipHostMallocMapped));
  managed[3] = mapped[3] = 8;
  for (const void* memory : std::vector<void*>{table, managed, mapped}) {
    size_t offset = 0;
    EXPECT_HIP(hipBindTexture(&offset, line, memory));
    EXPECT_EQ(LineAt(offset / sizeof(float) + 3), 8);
  }
  EXPECT_HIP(hipFree(managed));
  EXPECT_HIP(hipHostFree(mapped));
}

TEST_F(Bind, ReadsBytesAsFloatsOnlyIfTheyAreNormalized) {
  const DeviceBuffer<unsigned char> bytes({0, 51});
  const hipChannelFormatDesc desc = hipCreateChannelDesc<unsigned char>();
  EXPECT_HIP_ERROR(hipBindTexture(nullptr, line, bytes.get(), desc),
                   hipErrorInvalidChannelDescriptor);
  line.readMode = hipReadModeNormalizedFloat;
  ASSERT_HIP(hipBindTexture(nullptr, line, bytes.get(), desc));
  EXPECT_FLOAT_EQ(LineAt(1), 0.2f);
}

TEST_F(Bind, RefusesBadLinearMemoryAndKeepsTheBinding) {
  const DeviceBuffer<float> memory(Ramp<float>(8, 10));
  const DeviceBuffer<float> other(8);
  const float on_host[8] = {};
  const textureReference undeclared = line;
  ASSERT_HIP(hipBindTexture(nullptr, line, memory.get()));
  size_t offset = 77;
  EXPECT_HIP_ERROR(hipBindTexture(&offset, nullptr, other.get(), &kFloat), hipErrorInvalidTexture);
  EXPECT_HIP_ERROR(hipBindTexture(&offset, undeclared, other.get()), hipErrorInvalidTexture);
  EXPECT_HIP_ERROR(hipUnbindTexture(nullptr), hipErrorInvalidTexture);
  EXPECT_HIP_ERROR(hipBindTexture(&offset, &line, other.get(), nullptr), hipErrorInvalidValue);
  for (const hipChannelFormatDesc& desc :
       {hipCreateChannelDesc<int>(), hipCreateChannelDesc<float2>(), hipCreateChannelDesc<double>(),
        hipCreateChannelDesc(8, 0, 0, 0, hipChannelFormatKindFloat)}) {
    EXPECT_HIP_ERROR(hipBindTexture(&offset, line, other.get(), desc),
                     hipErrorInvalidChannelDescriptor);
  }
  EXPECT_HIP_ERROR(hipBindTexture(&offset, line, nullptr), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipBindTexture(&offset, line, on_host, 32), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipBindTexture(&offset, line, other.get(), 36), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipBindTexture(&offset, line, other.get(), SIZE_MAX), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipBindTexture(nullptr, line, other.get() + 1), hipErrorInvalidValue);
  EXPECT_EQ(offset, 77U);
  EXPECT_EQ(LineAt(7), 17);
}

TEST_F(Bind, ReachesAsFarAsTheDeviceAllowsAndNoFurther) {
  int most = 0;
  ASSERT_EQ(cudaDeviceGetAttribute(&most, cudaDevAttrMaxTexture1DLinearWidth, 0), cudaSuccess);
  const DeviceBuffer<unsigned short> halves(size_t{1} + most);
  const unsigned short one = 0x3C00;
  ASSERT_HIP(hipMemcpy(halves.get() + most - 1, &one, sizeof one, hipMemcpyHostToDevice));
  ASSERT_HIP(hipBindTexture(nullptr, line, halves.get(), hipCreateChannelDescHalf()));
  EXPECT_HIP_ERROR(
      hipBindTexture(nullptr, line, halves.get(), hipCreateChannelDescHalf(), halves.bytes()),
      hipErrorInvalidValue);
  EXPECT_EQ(LineAt(most - 1), 1);
}

TEST_F(Bind, RefusesBadShapesAndKeepsTheBinding) {
  const TestArray<float> array({1, 2, 3, 4}, {2, 2, 0});
  const TestArray<int> wrong({1, 2, 3, 4}, {2, 2, 0});
  const TestMipmap<float> mipmap({{5, 6, 7, 8}, {9}}, {2, 2, 0});
  const DeviceBuffer<float> memory(1 << 20);
  ASSERT_HIP(hipBindTextureToArray(plane, array.get()));
  plane.filterMode = hipFilterModeLinear;  // Must not take effect.
  const auto bind = [&](size_t width, size_t height, size_t pitch) {
    return hipBindTexture2D(nullptr, plane, memory.get(), width, height, pitch);
  };
  EXPECT_HIP_ERROR(bind(64, 2, 128), hipErrorInvalidValue);           // Pitch below the width.
  EXPECT_HIP_ERROR(bind(8, 2, 36), hipErrorInvalidValue);             // Unaligned pitch.
  EXPECT_HIP_ERROR(bind(1 << 19, 1, 1 << 21), hipErrorInvalidValue);  // Wider than any texture.
  EXPECT_HIP_ERROR(bind(8, 8193, 512), hipErrorInvalidValue);         // Beyond the allocation.
  EXPECT_HIP_ERROR(bind(SIZE_MAX, 2, 512), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(bind(0, 0, 0), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipBindTextureToArray(plane, nullptr), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipBindTextureToArray(&plane, array.get(), nullptr), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipBindTextureToArray(plane, wrong.get()), hipErrorInvalidChannelDescriptor);
  EXPECT_HIP_ERROR(hipBindTextureToArray(plane, wrong.get(), kFloat),
                   hipErrorInvalidChannelDescriptor);
  EXPECT_HIP_ERROR(hipBindTextureToMipmappedArray(plane, nullptr), hipErrorInvalidValue);
  // Mipmaps need normalized coordinates.
  EXPECT_HIP_ERROR(hipBindTextureToMipmappedArray(plane, mipmap.get()), hipErrorInvalidValue);
  EXPECT_EQ(PlaneAt(1, 1), 4);
}

TEST_F(Bind, RefusesToFilterIntegersAndKeepsTheBinding) {
  const TestArray<int> first({1}, {1, 1, 0});
  const TestArray<int> second({2}, {1, 1, 0});
  ASSERT_HIP(hipBindTextureToArray(integers, first.get()));
  integers.filterMode = hipFilterModeLinear;
  EXPECT_HIP_ERROR(hipBindTextureToArray(integers, second.get()), hipErrorInvalidValue);
  integers.filterMode = hipFilterModePoint;
  hipArray_t bound = nullptr;
  ASSERT_HIP(hipTexRefGetArray(&bound, &integers));
  EXPECT_EQ(bound, first.get());
  EXPECT_HIP(hipUnbindTexture(integers));
}

TEST_F(Bind, LeavesQueuedKernelsWithTheBindingOfTheirLaunch) {
  const DeviceBuffer<float> first(Ramp<float>(1, 1));
  const DeviceBuffer<float> second(Ramp<float>(1, 2));
  const DeviceBuffer<float> out(2);
  const Stream stream;
  ASSERT_HIP(hipBindTexture(nullptr, line, first.get()));
  for (int round = 0; round < 100; ++round) {
    EXPECT_HIP(hipBindTexture(nullptr, line, first.get()));
    FetchLine<<<1, 1, 0, stream>>>(out.get(), 0);
    EXPECT_HIP(hipBindTexture(nullptr, line, second.get()));
    FetchLine<<<1, 1, 0, stream>>>(out.get() + 1, 0);
    EXPECT_HIP(hipUnbindTexture(line));
    ASSERT_EQ(out.Read(), (std::vector<float>{1, 2}));
  }
}

TEST_F(Bind, WorksFromManyThreadsAtOnce) {
  const DeviceBuffer<float> memory(Ramp<float>(8, 10));
  const TestArray<float> array({1, 2, 3, 4}, {2, 2, 0});
  std::atomic<int> failures = 0;
  std::vector<std::thread> threads;
  threads.reserve(8);
  for (int t = 0; t < 8; ++t) {
    threads.emplace_back([&] {
      for (int i = 0; i < 200; ++i) {
        failures += hipBindTexture(nullptr, line, memory.get()) != hipSuccess;
        failures += hipBindTextureToArray(plane, array.get()) != hipSuccess;
      }
      failures += LineAt(2) != 12 || PlaneAt(1, 0) != 2;
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(failures, 0);
}

TEST_F(Bind, EndsWithADeviceResetAndCanBeMadeAgain) {
  for (const float value : {1, 2, 3}) {
    {
      const TestArray<float> array({value, 0}, {2, 1, 0});
      plane.filterMode = hipFilterModeLinear;
      ASSERT_HIP(hipBindTextureToArray(plane, array.get()));
      EXPECT_EQ(PlaneAt(1, 0.5), value / 2);
    }
    ASSERT_HIP(hipDeviceReset());
    hipArray_t bound = nullptr;
    EXPECT_HIP_ERROR(hipTexRefGetArray(&bound, &plane), hipErrorInvalidValue);
  }
}

// Each device has a context of its own, so two contexts show the same on a single GPU.
TEST_F(Bind, BelongsToTheCurrentContext) {
  const DeviceBuffer<float> outer(Ramp<float>(1, 1));
  ASSERT_HIP(hipBindTexture(nullptr, line, outer.get()));
  CUcontext context = nullptr;
  ASSERT_HIP(HIPTHRU_DRIVER_(cuCtxCreate, 3020, &context, 0, 0));
  {
    const DeviceBuffer<float> inner(Ramp<float>(1, 2));
    EXPECT_HIP(hipBindTexture(nullptr, line, inner.get()));
    EXPECT_EQ(LineAt(0), 2);
  }
  ASSERT_HIP(HIPTHRU_DRIVER_(cuCtxDestroy, 4000, context));
  EXPECT_EQ(LineAt(0), 1);
}

}  // namespace
}  // namespace hipthru::testing
