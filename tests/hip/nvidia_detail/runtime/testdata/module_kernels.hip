// A code object for module_test.

__device__ int factor = 3;

extern "C" __global__ void scale(int* values, int addend) {
  values[threadIdx.x] = values[threadIdx.x] * factor + addend;
}
