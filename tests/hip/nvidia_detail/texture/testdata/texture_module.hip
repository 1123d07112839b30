#include <hip/hip_runtime.h>

texture<float, 2, hipReadModeElementType> image;

extern "C" __global__ void sample(float* out) { *out = tex2D(image, 1, 0.5f); }
