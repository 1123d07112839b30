// Fetches every type of texel through a reference, in both read modes.

#include <hip/hip_runtime.h>

#include <cmath>
#include <limits>
#include <type_traits>
#include <vector>

#include "tests/hip/nvidia_detail/texture/test_array.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Fetch = GpuTest;

constexpr int kTexels = 4;

// The channels of kTexels texels, all different, from near the type's lowest value upwards.
template <typename Channel>
std::vector<Channel> Channels(size_t count) {
  using Limits = std::numeric_limits<Channel>;
  const double low = Limits::is_integer ? Limits::lowest() + 1.0 : -1e6;
  const double high = Limits::is_integer ? Limits::max() : 1e6;
  std::vector<Channel> channels(count * kTexels);
  for (size_t i = 0; i < channels.size(); ++i) {
    channels[i] = static_cast<Channel>(low + (high - low) * i / (channels.size() - 1));
  }
  return channels;
}

template <typename Result, typename Channel>
void ExpectReadAs(Result result, Channel stored) {
  if constexpr (std::is_same_v<Result, Channel>) {
    EXPECT_EQ(result, stored);
  } else {
    // The hardware rounds a signed byte to a multiple of 1/32767 on its way to a float.
    const double error = sizeof stored == 1 && std::is_signed_v<Channel> ? 0.5 / 32767 : 1e-6;
    EXPECT_NEAR(result, static_cast<double>(stored) / std::numeric_limits<Channel>::max(), error);
  }
}

// `kernel` fetches each texel from `line`, and gathers the last channel of all four from `square`.
// Result is the type of a channel once fetched.
template <typename Channel, typename Result>
void CheckFetches(const textureReference& line, const textureReference& square,
                  void (*kernel)(void*, void*)) {
  const size_t count = line.numChannels;
  const std::vector<Channel> stored = Channels<Channel>(count);
  const DeviceBuffer<Channel> memory(stored);
  const DeviceBuffer<Result> fetched(stored.size());
  const DeviceBuffer<Result> gathered(kTexels);
  hipArray_t array = nullptr;
  ASSERT_HIP(hipMallocArray(&array, &square.channelDesc, 2, 2, hipArrayTextureGather));
  ASSERT_HIP(hipMemcpyToArray(array, 0, 0, stored.data(), memory.bytes(), hipMemcpyHostToDevice));
  ASSERT_HIP(hipBindTexture(nullptr, line, memory.get()));
  ASSERT_HIP(hipBindTextureToArray(square, array));
  kernel<<<1, kTexels>>>(fetched.get(), gathered.get());

  const std::vector<Result> texels = fetched.Read();
  for (size_t i = 0; i < stored.size(); ++i) ExpectReadAs(texels[i], stored[i]);
  const std::vector<Result> corners = gathered.Read();
  constexpr int kGatherOrder[] = {2, 3, 1, 0};  // Round the square, from the second row's start.
  for (int i = 0; i < kTexels; ++i) {
    ExpectReadAs(corners[i], stored[kGatherOrder[i] * count + count - 1]);
  }
  EXPECT_HIP(hipFreeArray(array));
}

// A fetch from `Texel` must yield `Fetched`, whose channels are `Result`.
#define FETCH_TEST(name, Texel, Channel, mode, Fetched, Result)                             \
  texture<Texel, 1, mode> line_##name;                                                      \
  texture<Texel, 2, mode> square_##name;                                                    \
  __global__ void Fetch_##name(void* fetched, void* gathered) {                             \
    const auto texel = tex1Dfetch(line_##name, threadIdx.x);                                \
    auto corners = tex2Dgather(square_##name, 1, 1, (sizeof(Texel) - 1) / sizeof(Channel)); \
    static_assert(std::is_same_v<decltype(texel), const Fetched>);                          \
    static_assert(sizeof corners == 4 * sizeof(Result));                                    \
    static_cast<Fetched*>(fetched)[threadIdx.x] = texel;                                    \
    *static_cast<decltype(corners)*>(gathered) = corners;                                   \
  }                                                                                         \
  TEST_F(Fetch, name) { CheckFetches<Channel, Result>(line_##name, square_##name, Fetch_##name); }

#define ELEMENT_TEST(name, Texel, Channel) \
  FETCH_TEST(name, Texel, Channel, hipReadModeElementType, Texel, Channel)
#define ELEMENT_TESTS(name, vector, Channel) \
  ELEMENT_TEST(name, Channel, Channel)       \
  ELEMENT_TEST(name##1, vector##1, Channel)  \
  ELEMENT_TEST(name##2, vector##2, Channel)  \
  ELEMENT_TEST(name##4, vector##4, Channel)

#define NORMALIZED_TEST(name, Texel, Channel, Fetched) \
  FETCH_TEST(Normalized##name, Texel, Channel, hipReadModeNormalizedFloat, Fetched, float)
#define NORMALIZED_TESTS(name, vector, Channel)        \
  NORMALIZED_TEST(name, Channel, Channel, float)       \
  NORMALIZED_TEST(name##1, vector##1, Channel, float1) \
  NORMALIZED_TEST(name##2, vector##2, Channel, float2) \
  NORMALIZED_TEST(name##4, vector##4, Channel, float4)

ELEMENT_TEST(PlainChar, char, char)
ELEMENT_TESTS(Char, char, signed char)
ELEMENT_TESTS(Uchar, uchar, unsigned char)
ELEMENT_TESTS(Short, short, short)
ELEMENT_TESTS(Ushort, ushort, unsigned short)
ELEMENT_TESTS(Int, int, int)
ELEMENT_TESTS(Uint, uint, unsigned int)
ELEMENT_TESTS(Float, float, float)
NORMALIZED_TEST(PlainChar, char, char, float)
NORMALIZED_TESTS(Char, char, signed char)
NORMALIZED_TESTS(Uchar, uchar, unsigned char)
NORMALIZED_TESTS(Short, short, short)
NORMALIZED_TESTS(Ushort, ushort, unsigned short)

TEST_F(Fetch, WidensHalvesToFloats) {
  const DeviceBuffer<unsigned short> halves({0x3C00, 0xC000, 0x3800, 0x7BFF});
  const DeviceBuffer<float> fetched(kTexels);
  const DeviceBuffer<float> gathered(kTexels);
  const TestArray<float> square(Ramp<float>(4), {2, 2, 0}, hipArrayTextureGather);
  ASSERT_HIP(hipBindTextureToArray(square_Float, square.get()));
  ASSERT_HIP(hipBindTexture(nullptr, line_Float, halves.get(), hipCreateChannelDescHalf()));
  Fetch_Float<<<1, kTexels>>>(fetched.get(), gathered.get());
  EXPECT_EQ(fetched.Read(), (std::vector<float>{1, -2, 0.5, 65504}));
}

texture<uchar4, 2, hipReadModeNormalizedFloat> picture;

__global__ void FetchPixel(float4* pixel) { *pixel = tex2D(picture, 0, 0); }

TEST_F(Fetch, DecodesSrgbColoursButNotAlpha) {
  const TestArray<uchar4> array({{0, 128, 255, 128}}, {1, 1, 0});
  const DeviceBuffer<float4> fetched(1);
  picture.sRGB = 1;
  ASSERT_HIP(hipBindTextureToArray(picture, array.get()));
  FetchPixel<<<1, 1>>>(fetched.get());
  const float4 pixel = fetched.Read()[0];
  EXPECT_EQ(pixel.x, 0);
  EXPECT_NEAR(pixel.y, std::pow((128 / 255.0 + 0.055) / 1.055, 2.4), 2e-3);
  EXPECT_EQ(pixel.z, 1);
  EXPECT_NEAR(pixel.w, 128 / 255.0, 1e-6);
}

}  // namespace
}  // namespace hipthru::testing
