// Making and describing texture objects. texture_sampler_test.hip samples them.

#include <cstddef>

#include "tests/hip/nvidia_detail/texture/test_array.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using TextureObject = GpuTest;

// The one is converted to the other by copying its bytes.
#define SAME_PLACE(field) \
  static_assert(offsetof(HIP_RESOURCE_DESC, field) == offsetof(CUDA_RESOURCE_DESC, field))
static_assert(sizeof(HIP_RESOURCE_DESC) == sizeof(CUDA_RESOURCE_DESC));
SAME_PLACE(res.array.hArray);
SAME_PLACE(res.mipmap.hMipmappedArray);
SAME_PLACE(res.linear.format);
SAME_PLACE(res.linear.numChannels);
SAME_PLACE(res.linear.sizeInBytes);
SAME_PLACE(res.pitch2D.width);
SAME_PLACE(res.pitch2D.height);
SAME_PLACE(res.pitch2D.pitchInBytes);
SAME_PLACE(flags);

static_assert(sizeof(textureReference) == 88);
static_assert(hipTextureTypeCubemapLayered == 0xFC && HIP_TEXTURE_OBJECT_SIZE_DWORD == 20);

TEST_F(TextureObject, IsDescribedInBothStyles) {
  const TestArray<float> array(Ramp<float>(8), {4, 2, 0});
  const hipResourceDesc resource = array.resource();
  hipTextureDesc sampler{};
  sampler.filterMode = hipFilterModeLinear;
  hipResourceViewDesc view{};
  view.format = hipResViewFormatFloat1;
  view.width = 4;
  view.height = 2;
  hipTextureObject_t object = 0;
  ASSERT_HIP(hipCreateTextureObject(&object, &resource, &sampler, &view));

  hipResourceDesc found_resource{};
  hipTextureDesc found_sampler{};
  hipResourceViewDesc found_view{};
  EXPECT_HIP(hipGetTextureObjectResourceDesc(&found_resource, object));
  EXPECT_HIP(hipGetTextureObjectTextureDesc(&found_sampler, object));
  EXPECT_HIP(hipGetTextureObjectResourceViewDesc(&found_view, object));
  EXPECT_EQ(found_resource.res.array.array, array.get());
  EXPECT_EQ(found_sampler.filterMode, hipFilterModeLinear);
  EXPECT_EQ(found_view.format, hipResViewFormatFloat1);

  HIP_RESOURCE_DESC driver_resource{};
  HIP_TEXTURE_DESC driver_sampler{};
  HIP_RESOURCE_VIEW_DESC driver_view{};
  EXPECT_HIP(hipTexObjectGetResourceDesc(&driver_resource, object));
  EXPECT_HIP(hipTexObjectGetTextureDesc(&driver_sampler, object));
  EXPECT_HIP(hipTexObjectGetResourceViewDesc(&driver_view, object));
  EXPECT_EQ(driver_resource.res.array.hArray, array.get());
  EXPECT_EQ(driver_sampler.filterMode, HIP_TR_FILTER_MODE_LINEAR);
  EXPECT_EQ(driver_view.format, HIP_RES_VIEW_FORMAT_FLOAT_1X32);
  EXPECT_HIP(hipDestroyTextureObject(object));
}

TEST_F(TextureObject, IsMadeInDriverStyle) {
  const DeviceBuffer<char> memory(1024);
  HIP_RESOURCE_DESC resource{};
  resource.resType = HIP_RESOURCE_TYPE_PITCH2D;
  resource.res.pitch2D = {memory.get(), HIP_AD_FORMAT_FLOAT, 2, 64, 2, 512};
  const HIP_TEXTURE_DESC sampler{};
  hipTextureObject_t object = 0;
  ASSERT_HIP(hipTexObjectCreate(&object, &resource, &sampler, nullptr));
  hipResourceDesc found{};
  EXPECT_HIP(hipGetTextureObjectResourceDesc(&found, object));
  EXPECT_EQ(found.res.pitch2D.devPtr, memory.get());
  EXPECT_EQ(found.res.pitch2D.desc.y, 32);
  EXPECT_EQ(found.res.pitch2D.width, 64U);
  EXPECT_HIP(hipTexObjectDestroy(object));

  resource.res.pitch2D.width = 65;
  EXPECT_HIP_ERROR(hipTexObjectCreate(&object, &resource, &sampler, nullptr), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipTexObjectCreate(&object, nullptr, &sampler, nullptr), hipErrorInvalidValue);
}

TEST_F(TextureObject, RefusesBadInput) {
  const DeviceBuffer<char> memory(1024);
  hipResourceDesc resource{};
  resource.resType = hipResourceTypePitch2D;
  resource.res.pitch2D = {memory.get(), hipCreateChannelDesc<int>(), 129, 2, 512};
  hipTextureDesc sampler{};
  hipTextureObject_t object = 0;
  const auto create = [&] { return hipCreateTextureObject(&object, &resource, &sampler, nullptr); };
  EXPECT_HIP_ERROR(create(), hipErrorInvalidValue);  // The pitch is below the width.
  resource.res.pitch2D.width = 128;
  EXPECT_HIP_ERROR(hipCreateTextureObject(&object, &resource, nullptr, nullptr),
                   hipErrorInvalidValue);
  sampler.filterMode = hipFilterModeLinear;
  EXPECT_HIP_ERROR(create(), hipErrorInvalidValue);
  sampler.filterMode = hipFilterModePoint;
  sampler.readMode = hipReadModeNormalizedFloat;
  EXPECT_HIP_ERROR(create(), hipErrorInvalidValue);
  EXPECT_EQ(object, 0U);
}

}  // namespace
}  // namespace hipthru::testing
