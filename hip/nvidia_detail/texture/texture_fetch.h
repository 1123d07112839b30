// Fetching through texture references. Each function is one texture instruction, the same that its
// namesake for texture objects compiles to.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_FETCH_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_FETCH_H_

#include <hip/nvidia_detail/texture/texture_template.h>

#if HIPTHRU_KERNEL_LANGUAGE_

namespace hipthru {
namespace detail {

// The type of a texel's channels. Only declared, for decltype.
template <typename T>
auto ChannelOf(T* texel, int) -> decltype(texel->x);
template <typename T>
T ChannelOf(T* texel, long);

// Four of a channel type, if a texture unit can yield that type. Only declared, for decltype.
char4 FourOf(char*);
char4 FourOf(signed char*);
uchar4 FourOf(unsigned char*);
short4 FourOf(short*);
ushort4 FourOf(unsigned short*);
int4 FourOf(int*);
uint4 FourOf(unsigned int*);
float4 FourOf(float*);

// As many floats as T has channels, and a scalar for a scalar.
template <size_t kChannels, bool kVector>
struct Floats {
  using type = float;
};
template <>
struct Floats<1, true> {
  using type = float1;
};
template <>
struct Floats<2, true> {
  using type = float2;
};
template <>
struct Floats<4, true> {
  using type = float4;
};

// What a fetch from a texture of T yields, and what a gather does.
template <typename T, hipTextureReadMode kMode>
struct Fetched {
  using Channel = decltype(ChannelOf(static_cast<T*>(nullptr), 0));
  static constexpr size_t kChannelBytes = sizeof(Channel);
  static constexpr size_t kChannels = sizeof(T) / kChannelBytes;
  static_assert(kChannelBytes <= 4 && kChannels != 3,
                "a texel has 1, 2 or 4 channels of char, short, int or float");
  using Texel = T;
  using Gathered = decltype(FourOf(static_cast<Channel*>(nullptr)));
};

template <typename T>
struct Fetched<T, hipReadModeNormalizedFloat> {
  using Texel = typename Floats<Fetched<T, hipReadModeElementType>::kChannels, __is_class(T)>::type;
  using Gathered = float4;
};

}  // namespace detail
}  // namespace hipthru

#define HIPTHRU_LIST_(...) __VA_ARGS__
#define HIPTHRU_DEFINE_FETCH_(name, shape, parameters, instruction, ...)              \
  template <typename T, hipTextureReadMode kMode>                                     \
  __device__ __forceinline__ typename hipthru::detail::Fetched<T, kMode>::Texel name( \
      texture<T, hipTextureType##shape, kMode> reference, HIPTHRU_LIST_ parameters) { \
    typename hipthru::detail::Fetched<T, kMode>::Texel texel;                         \
    HIPTHRU_FETCH_(instruction, &texel, reference, __VA_ARGS__);                      \
    return texel;                                                                     \
  }

HIPTHRU_DEFINE_FETCH_(tex1Dfetch, 1D, (int x), "__itex1Dfetch", x)
HIPTHRU_DEFINE_FETCH_(tex1D, 1D, (float x), "__itex1D", x)
HIPTHRU_DEFINE_FETCH_(tex2D, 2D, (float x, float y), "__itex2D", x, y)
HIPTHRU_DEFINE_FETCH_(tex3D, 3D, (float x, float y, float z), "__itex3D", x, y, z)
HIPTHRU_DEFINE_FETCH_(tex1DLayered, 1DLayered, (float x, int layer), "__itex1DLayered", x, layer)
HIPTHRU_DEFINE_FETCH_(tex2DLayered, 2DLayered, (float x, float y, int layer), "__itex2DLayered", x,
                      y, layer)
HIPTHRU_DEFINE_FETCH_(texCubemap, Cubemap, (float x, float y, float z), "__itexCubemap", x, y, z)
HIPTHRU_DEFINE_FETCH_(texCubemapLayered, CubemapLayered, (float x, float y, float z, int layer),
                      "__itexCubemapLayered", x, y, z, layer)

// From a given level of a mipmapped array.
HIPTHRU_DEFINE_FETCH_(tex1DLod, 1D, (float x, float level), "__itex1DLod", x, level)
HIPTHRU_DEFINE_FETCH_(tex2DLod, 2D, (float x, float y, float level), "__itex2DLod", x, y, level)
HIPTHRU_DEFINE_FETCH_(tex3DLod, 3D, (float x, float y, float z, float level), "__itex3DLod", x, y,
                      z, level)
HIPTHRU_DEFINE_FETCH_(tex1DLayeredLod, 1DLayered, (float x, int layer, float level),
                      "__itex1DLayeredLod", x, layer, level)
HIPTHRU_DEFINE_FETCH_(tex2DLayeredLod, 2DLayered, (float x, float y, int layer, float level),
                      "__itex2DLayeredLod", x, y, layer, level)
HIPTHRU_DEFINE_FETCH_(texCubemapLod, Cubemap, (float x, float y, float z, float level),
                      "__itexCubemapLod", x, y, z, level)
HIPTHRU_DEFINE_FETCH_(texCubemapLayeredLod, CubemapLayered,
                      (float x, float y, float z, int layer, float level),
                      "__itexCubemapLayeredLod", x, y, z, layer, level)

// From the level that suits how fast the coordinates change from one pixel to the next.
HIPTHRU_DEFINE_FETCH_(tex1DGrad, 1D, (float x, float dx, float dy), "__itex1DGrad", x, dx, dy)
HIPTHRU_DEFINE_FETCH_(tex2DGrad, 2D, (float x, float y, float2 dx, float2 dy), "__itex2DGrad_v2", x,
                      y, &dx, &dy)
HIPTHRU_DEFINE_FETCH_(tex3DGrad, 3D, (float x, float y, float z, float4 dx, float4 dy),
                      "__itex3DGrad_v2", x, y, z, &dx, &dy)
HIPTHRU_DEFINE_FETCH_(tex1DLayeredGrad, 1DLayered, (float x, int layer, float dx, float dy),
                      "__itex1DLayeredGrad", x, layer, dx, dy)
HIPTHRU_DEFINE_FETCH_(tex2DLayeredGrad, 2DLayered,
                      (float x, float y, int layer, float2 dx, float2 dy), "__itex2DLayeredGrad_v2",
                      x, y, layer, &dx, &dy)
HIPTHRU_DEFINE_FETCH_(texCubemapGrad, Cubemap, (float x, float y, float z, float4 dx, float4 dy),
                      "__itexCubemapGrad_v2", x, y, z, &dx, &dy)
HIPTHRU_DEFINE_FETCH_(texCubemapLayeredGrad, CubemapLayered,
                      (float x, float y, float z, int layer, float4 dx, float4 dy),
                      "__itexCubemapLayeredGrad_v2", x, y, z, layer, &dx, &dy)

#undef HIPTHRU_DEFINE_FETCH_
#undef HIPTHRU_LIST_

// One channel of the four texels that linear filtering would blend.
template <typename T, hipTextureReadMode kMode>
__device__ __forceinline__ typename hipthru::detail::Fetched<T, kMode>::Gathered tex2Dgather(
    texture<T, hipTextureType2D, kMode> reference, float x, float y, int channel = 0) {
  typename hipthru::detail::Fetched<T, kMode>::Gathered texels;
  HIPTHRU_FETCH_("__itex2Dgather", &texels, reference, x, y, channel);
  return texels;
}

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_FETCH_H_
