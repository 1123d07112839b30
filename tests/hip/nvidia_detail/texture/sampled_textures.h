// A texture reference of every shape and read mode, and kernels that sample it or a texture object
// of the same kind.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_SAMPLED_TEXTURES_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_SAMPLED_TEXTURES_H_

#include <hip/hip_runtime.h>

#include <vector>

#include "tests/support/device_buffer.h"

namespace hipthru::testing {

enum class Fetch { kPlain, kLod, kGrad };

struct Query {
  Fetch fetch;
  float x, y, z;
  int layer;
  float level;   // For kLod.
  float2 slope;  // For kGrad: x changes by slope.x across a pixel, and y by slope.y down one.
};

// The function `name`, or its Lod or Grad form.
#define HIPTHRU_TEST_FETCH_(name, dx, dy, ...)                      \
  (q.fetch == Fetch::kPlain ? name<T>(t, __VA_ARGS__)               \
   : q.fetch == Fetch::kLod ? name##Lod<T>(t, __VA_ARGS__, q.level) \
                            : name##Grad<T>(t, __VA_ARGS__, dx, dy))

// T is the texel's type for a reference, and the result's for an object.
template <int kShape, typename T, typename Texture>
__device__ __forceinline__ float Answer(Texture t, Query q) {
  [[maybe_unused]] const float2 dx2{q.slope.x, 0}, dy2{0, q.slope.y};
  [[maybe_unused]] const float4 dx4{q.slope.x, 0, 0, 0}, dy4{0, q.slope.y, 0, 0};
  if constexpr (kShape == hipTextureType1D) {
    return HIPTHRU_TEST_FETCH_(tex1D, q.slope.x, 0, q.x);
  } else if constexpr (kShape == hipTextureType2D) {
    return HIPTHRU_TEST_FETCH_(tex2D, dx2, dy2, q.x, q.y);
  } else if constexpr (kShape == hipTextureType3D) {
    return HIPTHRU_TEST_FETCH_(tex3D, dx4, dy4, q.x, q.y, q.z);
  } else if constexpr (kShape == hipTextureType1DLayered) {
    return HIPTHRU_TEST_FETCH_(tex1DLayered, q.slope.x, 0, q.x, q.layer);
  } else if constexpr (kShape == hipTextureType2DLayered) {
    return HIPTHRU_TEST_FETCH_(tex2DLayered, dx2, dy2, q.x, q.y, q.layer);
  } else if constexpr (kShape == hipTextureTypeCubemap) {
    return HIPTHRU_TEST_FETCH_(texCubemap, dx4, dy4, q.x, q.y, q.z);
  } else {
    return HIPTHRU_TEST_FETCH_(texCubemapLayered, dx4, dy4, q.x, q.y, q.z, q.layer);
  }
}

// Answers through the reference if `object` is 0.
using SampleKernel = void (*)(hipTextureObject_t object, const Query* queries, float* answers);

struct SampledTexture {
  const char* name;
  int shape;
  textureReference* reference;
  SampleKernel kernel;

  std::vector<float> Ask(hipTextureObject_t object, const std::vector<Query>& queries) const {
    const DeviceBuffer<Query> on_device(queries);
    const DeviceBuffer<float> answers(queries.size());
    kernel<<<queries.size(), 1>>>(object, on_device.get(), answers.get());
    return answers.Read();
  }
};

// clang-format off
#define HIPTHRU_TEST_SHAPES_(X, ...)                       \
  X(1D, __VA_ARGS__) X(2D, __VA_ARGS__) X(3D, __VA_ARGS__) \
  X(1DLayered, __VA_ARGS__) X(2DLayered, __VA_ARGS__)      \
  X(Cubemap, __VA_ARGS__) X(CubemapLayered, __VA_ARGS__)
// clang-format on
#define HIPTHRU_TEST_TEXTURES_(X)                                       \
  HIPTHRU_TEST_SHAPES_(X, Floats, float, float, hipReadModeElementType) \
  HIPTHRU_TEST_SHAPES_(X, Shorts, short, short, hipReadModeElementType) \
  HIPTHRU_TEST_SHAPES_(X, NormalizedBytes, unsigned char, float, hipReadModeNormalizedFloat)

#define HIPTHRU_TEST_DEFINE_(shape, name, Texel, Result, mode)                                \
  static texture<Texel, hipTextureType##shape, mode> name##shape;                             \
  static __global__ void Sample##name##shape(hipTextureObject_t object, const Query* queries, \
                                             float* answers) {                                \
    const Query query = queries[blockIdx.x];                                                  \
    answers[blockIdx.x] = object ? Answer<hipTextureType##shape, Result>(object, query)       \
                                 : Answer<hipTextureType##shape, Texel>(name##shape, query);  \
  }
HIPTHRU_TEST_TEXTURES_(HIPTHRU_TEST_DEFINE_)

#define HIPTHRU_TEST_LIST_(shape, name, ...) \
  {#name #shape, hipTextureType##shape, &name##shape, Sample##name##shape},
static const SampledTexture kSampledTextures[] = {HIPTHRU_TEST_TEXTURES_(HIPTHRU_TEST_LIST_)};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_SAMPLED_TEXTURES_H_
