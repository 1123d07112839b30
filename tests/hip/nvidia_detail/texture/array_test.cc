// Plain and mipmapped arrays.

#include <array>
#include <cstdint>
#include <utility>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Array = GpuTest;
using Sizes = std::array<size_t, 3>;

const hipChannelFormatDesc kShort2 = hipCreateChannelDesc(16, 16, 0, 0, hipChannelFormatKindSigned);

const std::pair<Sizes, unsigned int> kShapes[] = {{{8, 0, 0}, hipArrayDefault},
                                                  {{8, 4, 0}, hipArrayTextureGather},
                                                  {{8, 4, 2}, hipArraySurfaceLoadStore},
                                                  {{8, 0, 3}, hipArrayLayered},
                                                  {{8, 4, 3}, hipArrayLayered},
                                                  {{8, 8, 6}, hipArrayCubemap},
                                                  {{8, 8, 12}, hipArrayCubemap | hipArrayLayered}};

// Asks in both styles.
void ExpectShape(hipArray_t array, Sizes sizes, unsigned int flags) {
  hipChannelFormatDesc desc{};
  hipExtent extent{};
  unsigned int found_flags = ~0U;
  ASSERT_HIP(hipArrayGetInfo(&desc, &extent, &found_flags, array));
  EXPECT_EQ((Sizes{extent.width, extent.height, extent.depth}), sizes);
  EXPECT_EQ(found_flags, flags);
  EXPECT_EQ(desc.y, 16);
  HIP_ARRAY3D_DESCRIPTOR shape{0, 0, 0, HIP_AD_FORMAT_FLOAT, 0, 0};
  ASSERT_HIP(hipArray3DGetDescriptor(&shape, array));
  EXPECT_EQ((Sizes{shape.Width, shape.Height, shape.Depth}), sizes);
  EXPECT_EQ(shape.Format, HIP_AD_FORMAT_SIGNED_INT16);
  EXPECT_EQ(shape.NumChannels, 2U);
}

TEST_F(Array, ComesInEveryShapeInBothStyles) {
  for (const auto& [sizes, flags] : kShapes) {
    const HIP_ARRAY3D_DESCRIPTOR shape{sizes[0], sizes[1], sizes[2], HIP_AD_FORMAT_SIGNED_INT16,
                                       2,        flags};
    hipArray_t array = nullptr;
    ASSERT_HIP(hipArray3DCreate(&array, &shape));
    ExpectShape(array, sizes, flags);
    EXPECT_HIP(hipFreeArray(array));
    ASSERT_HIP(hipMalloc3DArray(&array, &kShort2, {sizes[0], sizes[1], sizes[2]}, flags));
    ExpectShape(array, sizes, flags);
    EXPECT_HIP(hipArrayDestroy(array));
  }
}

TEST_F(Array, HasShortFormsForOneAndTwoDimensions) {
  hipArray_t array = nullptr;
  hipChannelFormatDesc desc{};
  HIP_ARRAY_DESCRIPTOR shape{0, 0, HIP_AD_FORMAT_FLOAT, 0};
  ASSERT_HIP(hipMallocArray(&array, &kShort2, 5));
  ExpectShape(array, {5, 0, 0}, 0);
  ASSERT_HIP(hipGetChannelDesc(&desc, array));
  EXPECT_EQ(desc.f, hipChannelFormatKindSigned);
  ASSERT_HIP(hipArrayGetDescriptor(&shape, array));
  EXPECT_HIP(hipFreeArray(array));
  shape.Height = 7;
  ASSERT_HIP(hipArrayCreate(&array, &shape));
  ExpectShape(array, {5, 7, 0}, 0);
  EXPECT_HIP(hipArrayDestroy(array));
}

TEST_F(Array, RefusesBadInput) {
  hipArray_t array = nullptr;
  const hipChannelFormatDesc three = hipCreateChannelDesc<float3>();
  const HIP_ARRAY_DESCRIPTOR huge{SIZE_MAX, 1, HIP_AD_FORMAT_FLOAT, 1};
  EXPECT_HIP_ERROR(hipMallocArray(nullptr, &kShort2, 4), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMallocArray(&array, nullptr, 4), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMallocArray(&array, &three, 4), hipErrorInvalidChannelDescriptor);
  EXPECT_HIP_ERROR(hipMallocArray(&array, &kShort2, 1 << 24, 1), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMalloc3DArray(&array, &kShort2, {8, 8, 5}, hipArrayCubemap),
                   hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipArrayCreate(&array, &huge), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipArray3DCreate(&array, nullptr), hipErrorInvalidValue);
  EXPECT_EQ(array, nullptr);
}

TEST_F(Array, MipmappedHalvesWithEachLevelInBothStyles) {
  const HIP_ARRAY3D_DESCRIPTOR shape{16, 8, 0, HIP_AD_FORMAT_SIGNED_INT16, 2, 0};
  hipMipmappedArray_t runtime = nullptr;
  hipMipmappedArray_t driver = nullptr;
  hipArray_t level = nullptr;
  ASSERT_HIP(hipMallocMipmappedArray(&runtime, &kShort2, {16, 8, 0}, 3));
  ASSERT_HIP(hipMipmappedArrayCreate(&driver, &shape, 3));
  ASSERT_HIP(hipMipmappedArrayGetLevel(&level, runtime, 1));
  ExpectShape(level, {8, 4, 0}, 0);
  ASSERT_HIP(hipGetMipmappedArrayLevel(&level, driver, 2));
  ExpectShape(level, {4, 2, 0}, 0);
  EXPECT_HIP_ERROR(hipGetMipmappedArrayLevel(&level, runtime, 3), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMipmappedArrayGetLevel(nullptr, driver, 0), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMipmappedArrayDestroy(nullptr), hipErrorInvalidValue);
  EXPECT_HIP(hipMipmappedArrayDestroy(runtime));
  EXPECT_HIP(hipFreeMipmappedArray(driver));
}

TEST_F(Array, MipmappedWithoutMemorySaysHowMuchItNeeds) {
  hipMipmappedArray_t mipmap = nullptr;
  hipArrayMemoryRequirements needs{};
  ASSERT_HIP(
      hipMallocMipmappedArray(&mipmap, &kShort2, {256, 256, 0}, 2, cudaArrayDeferredMapping));
  EXPECT_HIP(hipMipmappedArrayGetMemoryRequirements(&needs, mipmap, 0));
  EXPECT_GE(needs.size, 4U * (256 * 256 + 128 * 128));
  EXPECT_HIP(hipFreeMipmappedArray(mipmap));
}

}  // namespace
}  // namespace hipthru::testing
