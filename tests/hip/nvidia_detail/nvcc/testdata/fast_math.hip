// Prints what -ffast-math must leave right, since clang does for AMD.

#include <hip/hip_runtime.h>

#include <cmath>

__global__ void Kernel(float minus_three, float ten, float* out) {
  out[0] = powf(minus_three, 2);
  out[1] = std::pow(minus_three, 3.0F);
  out[2] = std::powf(minus_three, ten - 6);
  out[3] = powif(minus_three, 5);
  out[4] = std::pow(0 * ten, ten - 10);
  out[5] = tanhf(ten / 20) * 1e5F;
  out[6] = std::tan(ten * 1e-7F) * 1e10F;
  out[7] = __float_as_int(__int_as_float(7) * ten);  // A denormal, which is not flushed.
}

// It stays one instruction.
__global__ void Sine(float* x) { *x = std::sin(*x); }

int main() {
  float results[8], *device = nullptr;
  if (hipMalloc(&device, sizeof results) != hipSuccess) return 1;
  Kernel<<<1, 1>>>(-3, 10, device);
  if (hipMemcpy(results, device, sizeof results, hipMemcpyDeviceToHost) != hipSuccess) return 1;
  for (const float result : results) printf("%.0f ", result);
}
