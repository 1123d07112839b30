// The driver-style calls on texture references: setters and getters together.

#include <array>

#include "tests/hip/nvidia_detail/texture/bound_textures.h"

namespace hipthru::testing {
namespace {

using TexRef = BoundTextures;

TEST_F(TexRef, GettersReturnWhatSettersWereGiven) {
  ASSERT_HIP(hipTexRefSetAddressMode(&plane, 1, hipAddressModeMirror));
  ASSERT_HIP(hipTexRefSetFilterMode(&plane, hipFilterModeLinear));
  ASSERT_HIP(hipTexRefSetFlags(&plane, HIP_TRSF_NORMALIZED_COORDINATES | HIP_TRSF_SRGB));
  ASSERT_HIP(hipTexRefSetFormat(&plane, HIP_AD_FORMAT_HALF, 2));
  ASSERT_HIP(hipTexRefSetMaxAnisotropy(&plane, 4));
  ASSERT_HIP(hipTexRefSetMipmapLevelBias(&plane, 0.5));
  ASSERT_HIP(hipTexRefSetMipmapLevelClamp(&plane, 1, 3));

  hipTextureAddressMode address{};
  hipTextureFilterMode filter{};
  hipArray_Format format = HIP_AD_FORMAT_FLOAT;
  unsigned int flags = 0;
  int number = 0;
  std::array<float, 2> floats{};
  EXPECT_HIP(hipTexRefGetAddressMode(&address, &plane, 1));
  EXPECT_EQ(address, hipAddressModeMirror);
  EXPECT_HIP(hipTexRefGetFilterMode(&filter, &plane));
  EXPECT_EQ(filter, hipFilterModeLinear);
  EXPECT_HIP(hipTexRefGetMipmapFilterMode(&filter, &plane));
  EXPECT_EQ(filter, hipFilterModePoint);
  EXPECT_HIP(hipTexRefGetFlags(&flags, &plane));
  EXPECT_EQ(flags, 0x12U);
  EXPECT_HIP(hipTexRefGetFormat(&format, &number, &plane));
  EXPECT_EQ(format, HIP_AD_FORMAT_HALF);
  EXPECT_EQ(number, 2);
  EXPECT_HIP(hipTexRefGetMaxAnisotropy(&number, &plane));
  EXPECT_EQ(number, 4);
  EXPECT_HIP(hipTexRefGetMipmapLevelBias(floats.data(), &plane));
  EXPECT_EQ(floats[0], 0.5);
  EXPECT_HIP(hipTexRefGetMipmapLevelClamp(&floats[0], &floats[1], &plane));
  EXPECT_EQ(floats, (std::array<float, 2>{1, 3}));
}

TEST_F(TexRef, SettersTakeEffectBeforeOrAfterTheArrayIsSet) {
  const TestArray<float> array({2, 4}, {2, 1, 0});
  ASSERT_HIP(hipTexRefSetFilterMode(&plane, hipFilterModeLinear));
  ASSERT_HIP(hipTexRefSetArray(&plane, array.get(), HIP_TRSA_OVERRIDE_FORMAT));
  EXPECT_EQ(PlaneAt(1, 0.5), 3);
  ASSERT_HIP(hipTexRefSetFlags(&plane, HIP_TRSF_NORMALIZED_COORDINATES));
  ASSERT_HIP(hipTexRefSetAddressMode(&plane, 0, hipAddressModeWrap));
  EXPECT_EQ(PlaneAt(1.25, 0.5), 2);

  std::array<float, 4> color{9, 8, 7, 6};
  std::array<float, 4> read{};
  ASSERT_HIP(hipTexRefSetBorderColor(&plane, color.data()));
  ASSERT_HIP(hipTexRefSetAddressMode(&plane, 0, hipAddressModeBorder));
  EXPECT_EQ(PlaneAt(3, 0.5), 9);
  EXPECT_HIP(hipTexRefGetBorderColor(read.data(), &plane));
  EXPECT_EQ(read, color);
}

TEST_F(TexRef, ReadsLinearAndPitchedMemory) {
  const DeviceBuffer<float> memory(Ramp<float>(64));
  size_t offset = 0;
  hipDeviceptr_t start = nullptr;
  ASSERT_HIP(hipTexRefSetAddress(&offset, &line, memory.get() + 1, 16));
  EXPECT_EQ(offset, 4U);
  EXPECT_EQ(LineAt(4), 4);
  EXPECT_HIP(hipTexRefGetAddress(&start, &line));
  EXPECT_EQ(start, memory.get());
  ASSERT_HIP(hipTexRefSetFormat(&line, HIP_AD_FORMAT_HALF, 1));
  EXPECT_EQ(LineAt(5), 2);  // The float 2 has the half 2 as its upper bits.

  const HIP_ARRAY_DESCRIPTOR shape{4, 2, HIP_AD_FORMAT_FLOAT, 1};
  ASSERT_HIP(hipTexRefSetAddress2D(&plane, &shape, memory.get(), 128));
  EXPECT_EQ(PlaneAt(3, 1), 35);
  hipArray_t array = nullptr;
  EXPECT_HIP_ERROR(hipTexRefGetArray(&array, &plane), hipErrorInvalidValue);
  ASSERT_HIP(hipUnbindTexture(plane));
  EXPECT_HIP_ERROR(hipTexRefGetAddress(&start, &plane), hipErrorInvalidValue);
}

TEST_F(TexRef, ReadsMipmappedArrays) {
  const TestMipmap<float> mipmap({{2, 2, 2, 2}, {4}}, {2, 2, 0});
  hipMipmappedArray_t bound = nullptr;
  ASSERT_HIP(hipTexRefSetFlags(&plane, HIP_TRSF_NORMALIZED_COORDINATES));
  ASSERT_HIP(hipTexRefSetMipmappedArray(&plane, mipmap.get(), HIP_TRSA_OVERRIDE_FORMAT));
  ASSERT_HIP(hipTexRefSetMipmapFilterMode(&plane, hipFilterModeLinear));
  EXPECT_EQ(PlaneAt(0.25, 0.25, 0.5), 3);
  EXPECT_HIP(hipTexRefGetMipMappedArray(&bound, &plane));
  EXPECT_EQ(bound, mipmap.get());
}

TEST_F(TexRef, RefusesBadInputAndChangesNothing) {
  const TestArray<int> array({1}, {1, 1, 0});
  ASSERT_HIP(hipTexRefSetArray(&plane, array.get(), HIP_TRSA_OVERRIDE_FORMAT));
  EXPECT_HIP_ERROR(hipTexRefSetFilterMode(&plane, hipFilterModeLinear), hipErrorInvalidValue);
  EXPECT_EQ(plane.filterMode, hipFilterModePoint);
  unsigned int flags = 0;
  for (const hipError_t error :
       {hipTexRefSetAddressMode(&plane, 3, hipAddressModeWrap), hipTexRefSetFlags(&plane, 0x100),
        hipTexRefSetFormat(&plane, HIP_AD_FORMAT_FLOAT, 3),
        hipTexRefSetArray(&plane, array.get(), 0),
        hipTexRefSetArray(&plane, nullptr, HIP_TRSA_OVERRIDE_FORMAT),
        hipTexRefSetAddress2D(&plane, nullptr, nullptr, 0),
        hipTexRefSetBorderColor(&plane, nullptr), hipTexRefSetMaxAnisotropy(nullptr, 1),
        hipTexRefGetFlags(&flags, nullptr), hipTexRefGetFlags(nullptr, &plane),
        hipTexRefGetArray(nullptr, &plane)}) {
    EXPECT_EQ(error, hipErrorInvalidValue);
  }
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidValue);
  hipArray_t bound = nullptr;
  EXPECT_HIP(hipTexRefGetArray(&bound, &plane));
  EXPECT_EQ(bound, array.get());
}

}  // namespace
}  // namespace hipthru::testing
