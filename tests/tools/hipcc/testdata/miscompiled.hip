// hipcc must warn at each line that says so in its comment, with those words, and at no other.

#include <algorithm>
#include <array>
#include <complex>
#include <optional>
#include <string_view>

using Quad = __attribute__((ext_vector_type(4))) float;  // warns: ignores ext_vector_type
const char* const kText = "__attribute__((ext_vector_type(4)))";

constexpr int kPrimes[] = {2, 3, 5, 7};
constexpr int kMost = 5;
struct Weights {
  static constexpr float kOf[] = {1, 2};
  constexpr float operator[](int i) const { return kOf[i]; }  // warns: no 'Weights::kOf' on the GPU
};

constexpr int Prime(int i) { return kPrimes[i]; }          // warns: kernel 'Tables' will crash
constexpr int Least(int i) { return std::min(i, kMost); }  // warns: no 'kMost' on the GPU
constexpr int Folded(int i) { return i * kMost; }
constexpr int OnlyForTheHost(int i) { return kPrimes[i]; }

__global__ void Tables(int* p) { *p = Prime(p[1]) + Least(p[2]) + Folded(p[3]) + Weights()[p[4]]; }

namespace outer {
int OnHost(int i);

template <typename T>
__host__ __device__ T Wrap(T i) {
  return OnHost(i);  // warns: host function 'outer::OnHost' out of kernel 'outer::Calls'
}

struct Base {
  __host__ __device__ virtual int Get() { return OnHost(1); }  // warns: 'outer::OnHost'
};

template <typename T>
static __global__ __launch_bounds__(32) void Calls(T* p, Base* base, int (*then)(int)) {
  new (base) Base;
  p[1] = then(1);
  *p = Wrap(*p);
}
}  // namespace outer

using Complex = std::complex<double>;
__host__ __device__ Complex Product(Complex a, Complex b) {
  return a * b;  // warns: host function 'std::operator*'
}

__global__ void Library(Complex* z, const std::complex<float>* narrow, char* text) {
  z[0] = Product(z[1], z[2]);
  z[3] = Complex(*narrow);                    // warns: arithmetic on complex numbers
  text[0] = std::string_view(text).length();  // warns: host function 'strlen'
}

__host__ __device__ void Clear(int** p) { **p = 0; }
__global__ void Extensions(int* p) {
  __attribute__((unused, cleanup(Clear))) int* cleared = p;  // warns: cleanup attribute
  switch (p[1]) {
    case -3 ... 3: p[2] = 1;  // warns: case range
    default: break;
  }
}

constexpr int Signs(int i) { return __builtin_clrsb(i); }  // warns: out of kernel 'ByValue'
__global__ void ByValue(int* p, Weights, std::array<int, 4> list) { *p = Signs(list[0]); }

#pragma STDC FP_CONTRACT OFF  // warns: -ffp-contract=off
__global__ void Unfused(float* p) {
#pragma clang fp contract(off)  // warns: still fuses
  *p = p[1] * p[2] + p[3];
}

// None of this is missing on the GPU.
enum Colour { kRed, kGreen };
__device__ int table[3] = {1, 2, 3};
__device__ int Twice(int i) { return 2 * i; }
__device__ int (*twice)(int) = Twice;
constexpr int Checked(int i) { return i < 9 ? i : throw i; }
constexpr std::optional<int> Some(int i) { return i > 0 ? std::optional<int>(i) : std::nullopt; }

__global__ void Right(float* p, std::array<int, 4> list, Colour colour) {
  extern __shared__ float dynamic[];
  __shared__ struct {
    int count;
  } fixed;
  const auto sum = [&](int extra) { return list.at(fixed.count) + extra; };
again:
  for (int i = 0; i < warpSize; ++i) p[i] = std::sqrt(p[i]) / p[2] + std::frexp(p[1], &fixed.count);
  switch (colour) {
    case kRed: *p = std::isnan(*p) + std::clamp(sum(table[1]), 0, 3); break;
    default: *p = twice(Checked(*p)) + Some(*p).value_or(1) + dynamic[threadIdx.x];
  }
  asm volatile("// kPrimes" : "+f"(*p));
  assert(*p > 0);
  if (*p > 9) goto again;
  delete new int(printf("%f", *p));
}

__global__ void Types(hipError_t* hip, cudaError_t* cuda, Colour* colour, dim3* size, float4* v) {
  const int cleanup = 2;
  *hip = hipErrorInvalidValue;
  *cuda = cudaSuccess;
  *colour = kGreen;
  size[1].x = u"ab"[size->x] + L"cd"[size->y] + U'e';
  *size = dim3(cleanup) = blockDim;
  *v = tex1Dfetch<float4>(static_cast<hipTextureObject_t>(size->x), sizeof(size_t)) / float4(v[1]);
}

int main(int count, char**) {
  __attribute__((cleanup(Clear))) int* cleared = &count;
  outer::Calls<int><<<1, 1>>>(nullptr, nullptr, nullptr);
  return OnlyForTheHost(count);
}
