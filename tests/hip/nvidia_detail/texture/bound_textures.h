// Two texture references of floats, and ways to see what kernels read through them.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_BOUND_TEXTURES_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_BOUND_TEXTURES_H_

#include <hip/hip_runtime.h>

#include <vector>

#include "tests/hip/nvidia_detail/texture/test_array.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {

static texture<float> line;
static texture<float, 2> plane;

static __global__ void FetchLine(float* out, int i) { *out = tex1Dfetch(line, i); }

static __global__ void FetchPlane(float* out, float x, float y, float level) {
  *out = tex2DLod(plane, x, y, level);
}

// Each test starts with both references as they were declared.
class BoundTextures : public GpuTest {
 protected:
  void TearDown() override {
    if (HasGpu()) {
      EXPECT_HIP(hipUnbindTexture(line));
      EXPECT_HIP(hipUnbindTexture(plane));
    }
    static_cast<textureReference&>(line) = declared_;
    static_cast<textureReference&>(plane) = declared_;
    GpuTest::TearDown();
  }

  static float LineAt(int i) {
    const DeviceBuffer<float> out(1);
    FetchLine<<<1, 1>>>(out.get(), i);
    return out.Read()[0];
  }

  static float PlaneAt(float x, float y, float level = 0) {
    const DeviceBuffer<float> out(1);
    FetchPlane<<<1, 1>>>(out.get(), x, y, level);
    return out.Read()[0];
  }

 private:
  const textureReference declared_ = line;
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_BOUND_TEXTURES_H_
