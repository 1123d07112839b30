// Holds texture objects and texture references to the CPU model, in every shape and mode.

#include <cmath>
#include <ostream>
#include <random>
#include <vector>

#include "tests/hip/nvidia_detail/texture/sampled_textures.h"
#include "tests/hip/nvidia_detail/texture/sampling_model.h"
#include "tests/hip/nvidia_detail/texture/test_array.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {

void PrintTo(const SampledTexture& sampled, std::ostream* out) { *out << sampled.name; }

namespace {

constexpr int kLevels = 3;

struct Geometry {
  explicit Geometry(int shape)
      : cube((shape & 0xF) == hipTextureTypeCubemap),
        layered(shape > 0xF),
        dimensions(cube ? 2 : shape & 0xF),
        size{8,
             dimensions < 2 ? 1
             : cube         ? 8
                            : 4,
             dimensions < 3 ? 1 : 4},
        slices((cube ? 6 : 1) * (layered ? 2 : 1)) {}

  hipExtent extent() const {
    return make_hipExtent(size[0], dimensions > 1 ? size[1] : 0,
                          slices > 1       ? slices
                          : dimensions > 2 ? size[2]
                                           : 0);
  }
  unsigned int flags() const {
    return (cube ? hipArrayCubemap : 0) | (layered ? hipArrayLayered : 0);
  }

  bool cube;
  bool layered;
  int dimensions;
  std::array<int, 3> size;
  int slices;  // Layers times faces.
};

// NOLINTNEXTLINE(bugprone-random-generator-seed): every run is to be the same.
class Sampling : public GpuTest, public ::testing::WithParamInterface<SampledTexture> {
 protected:
  // Calls `body` with the levels of a random texture, in the texel type of the one under test.
  template <typename Body>
  void WithTexels(Body body) {
    switch (reference_.channelDesc.x) {
      case 8: return body(MakeTexels<unsigned char>(0, 255));
      case 16: return body(MakeTexels<short>(-100, 1));
      default: return body(MakeTexels<float>(-100, 1));
    }
  }

  bool CanFilter() const { return reference_.channelDesc.x != 16; }

  // Every filter and coordinate mode, with every address mode in each dimension.
  std::vector<hipTextureDesc> Samplers() const {
    std::vector<hipTextureDesc> samplers;
    for (int bits = 0; bits < 4 << 2 * geometry_.dimensions; ++bits) {
      hipTextureDesc sampler{};
      sampler.readMode = reference_.readMode;
      sampler.filterMode = bits & 1 ? hipFilterModeLinear : hipFilterModePoint;
      sampler.normalizedCoords = bits >> 1 & 1;
      for (int d = 0; d < 3; ++d) {
        sampler.addressMode[d] = static_cast<hipTextureAddressMode>(bits >> (2 + 2 * d) & 3);
      }
      if (CanFilter() || sampler.filterMode == hipFilterModePoint) samplers.push_back(sampler);
    }
    return samplers;
  }

  // Samples `resource` at random places, through an object and through the reference.
  void Check(const hipResourceDesc& resource, const hipTextureDesc& sampler,
             Fetch fetch = Fetch::kPlain, float level = 0) {
    std::vector<Query> queries;
    std::vector<double> expected;
    for (int i = 0; i < 200; ++i) AddQuery(sampler, fetch, level, queries, expected);

    hipTextureObject_t object = 0;
    ASSERT_HIP(hipCreateTextureObject(&object, &resource, &sampler, nullptr));
    ASSERT_HIP(Bind(resource, sampler));
    for (const hipTextureObject_t through : {object, hipTextureObject_t{0}}) {
      const std::vector<float> answers = GetParam().Ask(through, queries);
      for (size_t i = 0; i < queries.size(); ++i) {
        // Bytes are filtered in fixed point. Their steps are 1/255 apart.
        ASSERT_NEAR(answers[i], expected[i], 1e-3)
            << (through ? "object" : "reference") << " at " << queries[i].x << ", " << queries[i].y
            << ", " << queries[i].z << ", layer " << queries[i].layer << ", level " << level
            << ", fetch " << static_cast<int>(fetch) << "; filter " << sampler.filterMode
            << ", normalized " << sampler.normalizedCoords << ", address " << sampler.addressMode[0]
            << sampler.addressMode[1] << sampler.addressMode[2];
      }
    }
    ASSERT_HIP(hipUnbindTexture(reference_));
    ASSERT_HIP(hipDestroyTextureObject(object));
  }

  const Geometry geometry_{GetParam().shape};
  textureReference& reference_ = *GetParam().reference;

 private:
  int Below(int limit) { return static_cast<int>(random_() % limit); }

  // A texel of value v is read as v / unit.
  template <typename T>
  std::vector<std::vector<T>> MakeTexels(int lowest, double unit) {
    std::vector<std::vector<T>> levels(kLevels);
    for (int level = 0; level < kLevels; ++level) {
      Image image{geometry_.dimensions, geometry_.size, {}};
      for (int& size : image.size) size = std::max(size >> level, 1);
      for (int i = 0; i < image.size[0] * image.size[1] * image.size[2] * geometry_.slices; ++i) {
        levels[level].push_back(static_cast<T>(lowest + Below(256)));
        image.texels.push_back(levels[level].back() / unit);
      }
      model_.push_back(image);
    }
    return levels;
  }

  // Coordinates fall on the odd quarters of a texel of `level`. No rounding is then in doubt, and
  // every filter weight is exact. They reach twice the size beyond each edge, but keep off the
  // seams of a cubemap.
  void AddQuery(hipTextureDesc sampler, Fetch fetch, float level, std::vector<Query>& queries,
                std::vector<double>& expected) {
    sampler.normalizedCoords |= geometry_.cube;
    const Image& image = model_[std::min<int>(level, kLevels - 1)];
    std::array<double, 3> at{};
    for (int d = 0; d < geometry_.dimensions; ++d) {
      const int size = image.size[d];
      const int half = geometry_.cube ? 1 + Below(2 * size - 2) : Below(10 * size) - 4 * size;
      at[d] = (half * 0.5 + 0.25) / (sampler.normalizedCoords ? size : 1);
    }
    const int slice = Below(geometry_.slices);
    expected.push_back(Sample(model_, sampler, at, slice, level));

    float2 slope{std::exp2(level) / geometry_.size[0], std::exp2(level) / geometry_.size[1]};
    // How a cubemap's level follows from a slope is not documented, short of these extremes.
    if (geometry_.cube) slope.x = slope.y = level == 0 ? 0 : 100;
    if (geometry_.cube) at = CubeDirection(slice % 6, at[0], at[1]);
    queries.push_back({fetch, static_cast<float>(at[0]), static_cast<float>(at[1]),
                       static_cast<float>(at[2]), geometry_.cube ? slice / 6 : slice, level,
                       slope});
  }

  hipError_t Bind(const hipResourceDesc& resource, const hipTextureDesc& sampler) {
    reference_.normalized = sampler.normalizedCoords;
    reference_.filterMode = sampler.filterMode;
    std::copy_n(sampler.addressMode, 3, reference_.addressMode);
    reference_.mipmapFilterMode = sampler.mipmapFilterMode;
    reference_.mipmapLevelBias = sampler.mipmapLevelBias;
    reference_.minMipmapLevelClamp = sampler.minMipmapLevelClamp;
    reference_.maxMipmapLevelClamp = sampler.maxMipmapLevelClamp;
    const auto& pitched = resource.res.pitch2D;
    switch (resource.resType) {
      case hipResourceTypeArray: return hipBindTextureToArray(reference_, resource.res.array.array);
      case hipResourceTypeMipmappedArray:
        return hipBindTextureToMipmappedArray(reference_, resource.res.mipmap.mipmap);
      default:
        return hipBindTexture2D(nullptr, reference_, pitched.devPtr, pitched.width, pitched.height,
                                pitched.pitchInBytes);
    }
  }

  std::mt19937 random_;
  std::vector<Image> model_;
};

TEST_P(Sampling, OfAnArrayFollowsTheModel) {
  WithTexels([this](const auto& levels) {
    const TestArray array(levels[0], geometry_.extent(), geometry_.flags());
    for (const hipTextureDesc& sampler : Samplers()) {
      ASSERT_NO_FATAL_FAILURE(Check(array.resource(), sampler));
    }
  });
}

TEST_P(Sampling, OfAMipmappedArrayFollowsTheModel) {
  WithTexels([this](const auto& levels) {
    const TestMipmap mipmap(levels, geometry_.extent(), geometry_.flags());
    hipResourceDesc resource{};
    resource.resType = hipResourceTypeMipmappedArray;
    resource.res.mipmap.mipmap = mipmap.get();
    hipTextureDesc sampler{};
    sampler.readMode = reference_.readMode;
    sampler.normalizedCoords = 1;
    sampler.maxMipmapLevelClamp = kLevels - 1;
    sampler.filterMode = CanFilter() ? hipFilterModeLinear : hipFilterModePoint;
    for (const float level : {0, 1, 2, 5}) {
      Check(resource, sampler, Fetch::kLod, level);
      if (!geometry_.cube || level != 1) Check(resource, sampler, Fetch::kGrad, level);
    }

    sampler.filterMode = hipFilterModePoint;
    sampler.mipmapFilterMode = CanFilter() ? hipFilterModeLinear : hipFilterModePoint;
    Check(resource, sampler, Fetch::kLod, CanFilter() ? 0.5f : 0.75f);
    sampler.mipmapFilterMode = hipFilterModePoint;
    sampler.mipmapLevelBias = 1;
    Check(resource, sampler, Fetch::kLod, 0);
    sampler.mipmapLevelBias = 0;
    sampler.minMipmapLevelClamp = sampler.maxMipmapLevelClamp = 1;
    for (const float level : {0, 2}) Check(resource, sampler, Fetch::kLod, level);
  });
}

using PitchedSampling = Sampling;

TEST_P(PitchedSampling, FollowsTheModel) {
  WithTexels([this](const auto& levels) {
    constexpr size_t kPitch = 512;
    const size_t width = geometry_.size[0];
    const size_t height = geometry_.size[1];
    const size_t row = width * sizeof levels[0][0];
    const DeviceBuffer<char> memory(kPitch * height);
    ASSERT_HIP(hipMemcpy2D(memory.get(), kPitch, levels[0].data(), row, row, height,
                           hipMemcpyHostToDevice));
    hipResourceDesc resource{};
    resource.resType = hipResourceTypePitch2D;
    resource.res.pitch2D = {memory.get(), reference_.channelDesc, width, height, kPitch};
    for (const hipTextureDesc& sampler : Samplers()) {
      ASSERT_NO_FATAL_FAILURE(Check(resource, sampler));
    }
  });
}

std::vector<SampledTexture> FlatTextures() {
  std::vector<SampledTexture> flat;
  for (const SampledTexture& sampled : kSampledTextures) {
    if (sampled.shape == hipTextureType2D) flat.push_back(sampled);
  }
  return flat;
}

INSTANTIATE_TEST_SUITE_P(, Sampling, ::testing::ValuesIn(kSampledTextures),
                         ::testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(, PitchedSampling, ::testing::ValuesIn(FlatTextures()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace hipthru::testing
