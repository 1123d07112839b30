// The same in a .cpp, with what only hipcc or hip::device gives: a lambda, a constexpr function
// and std::isgreater in device code, and rocThrust's names.

#include <hip/hip_runtime.h>
#include <thrust/system/hip/error.h>
#include <thrust/system_error.h>

#include <cmath>

#include "squares.h"

constexpr int Square(int x) { return x * x; }

template <typename Function>
__global__ void Tabulate(int* values, Function function) {
  values[threadIdx.x] = function(threadIdx.x);
}

void FillWithSquares(int* values, int count) {
  if (values == nullptr) throw thrust::system_error(hipErrorInvalidValue, thrust::hip_category());
  Tabulate<<<1, count>>>(
      values, [] __device__(int i) { return std::isgreater(i + 1.F, 0.F) ? Square(i) : -1; });
}
