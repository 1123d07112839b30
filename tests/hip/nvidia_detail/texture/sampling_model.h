// What a texture unit should return, worked out on the CPU from the "Texture Fetching" appendix of
// the CUDA C++ Programming Guide.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_SAMPLING_MODEL_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_SAMPLING_MODEL_H_

#include <hip/hip_runtime_api.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace hipthru::testing {

// One level of a texture with one channel. Unused dimensions have size 1.
struct Image {
  int dimensions;
  std::array<int, 3> size;
  std::vector<double> texels;  // x runs fastest, then y, z, and the layer or face.
};

// The texel that index `i` stands for, or -1 for the border.
inline int Address(int i, int size, hipTextureAddressMode mode, bool normalized) {
  const auto wrap = [i](int period) { return (i % period + period) % period; };
  if (mode == hipAddressModeBorder) return i >= 0 && i < size ? i : -1;
  // Wrap and mirror need normalized coordinates, and clamp without them.
  if (mode == hipAddressModeClamp || !normalized) return std::clamp(i, 0, size - 1);
  if (mode == hipAddressModeWrap) return wrap(size);
  return std::min(wrap(2 * size), 2 * size - 1 - wrap(2 * size));
}

inline double Sample(const Image& image, const hipTextureDesc& sampler, std::array<double, 3> at,
                     int layer) {
  const bool linear = sampler.filterMode == hipFilterModeLinear;
  double sum = 0;
  for (int corner = 0; corner < (linear ? 1 << image.dimensions : 1); ++corner) {
    double weight = 1;
    bool border = false;
    int index = layer;
    for (int d = image.dimensions - 1; d >= 0; --d) {
      const double x = at[d] * (sampler.normalizedCoords ? image.size[d] : 1) - (linear ? 0.5 : 0);
      const double fraction = std::round((x - std::floor(x)) * 256) / 256;  // Eight bits are kept.
      const int step = corner >> d & 1;
      if (linear) weight *= step ? fraction : 1 - fraction;
      const int i = Address(static_cast<int>(std::floor(x)) + step, image.size[d],
                            sampler.addressMode[d], sampler.normalizedCoords);
      border |= i < 0;
      index = index * image.size[d] + i;
    }
    sum += weight * (border ? sampler.borderColor[0] : image.texels[index]);
  }
  return sum;
}

inline double Sample(const std::vector<Image>& levels, const hipTextureDesc& sampler,
                     std::array<double, 3> at, int layer, double level) {
  const double last = std::min<double>(sampler.maxMipmapLevelClamp, levels.size() - 1);
  level = std::clamp<double>(level + sampler.mipmapLevelBias, sampler.minMipmapLevelClamp, last);
  if (sampler.mipmapFilterMode == hipFilterModePoint) level = std::round(level);
  const double fraction = level - std::floor(level);
  return (1 - fraction) * Sample(levels[std::floor(level)], sampler, at, layer) +
         fraction * Sample(levels[std::ceil(level)], sampler, at, layer);
}

// The direction that meets a cubemap's `face` at the normalized coordinates (u, v).
inline std::array<double, 3> CubeDirection(int face, double u, double v) {
  const double s = 2 * u - 1;
  const double t = 2 * v - 1;
  const std::array<double, 3> directions[] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t},
                                              {s, -1, -t}, {s, -t, 1},  {-s, -t, -1}};
  return directions[face];
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_SAMPLING_MODEL_H_
