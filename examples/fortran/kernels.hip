// The kernel of saxpy.f90. Either hipcc can compile it.

#include <hip/hip_runtime.h>

__global__ void Saxpy(float a, const float* x, float* y, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}

extern "C" void launch_saxpy(float a, const float* x, float* y, int n, int threads,
                             hipStream_t stream) {
  Saxpy<<<(n + threads - 1) / threads, threads, 0, stream>>>(a, x, y, n);
}
