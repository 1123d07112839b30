// Runs, in a kernel and on the host, the parts of the standard library that nvcc alone miscompiles.
// It prints the lines whose two results differ, and then "done".

#include <hip/hip_runtime.h>

#include <array>
#include <bit>
#include <cfloat>
#include <climits>
#include <cmath>
#include <complex>
#include <numeric>

// The linter reads every source as C++17.
#if __cplusplus >= 202002L

struct Results {
  int count;
  int lines[200];
  double values[200];

  constexpr void Add(int line, double value) {
    lines[count] = line;
    values[count++] = value;
  }

  template <typename T>
  constexpr void Add(int line, std::complex<T> value) {
    Add(line, value.real());
    Add(line, value.imag());
  }
};

#define TRY(...) results.Add(__LINE__, __VA_ARGS__)

template <typename T>
__host__ __device__ void Complex(T one, T huge, Results& results) {
  const std::complex<T> a(one, 2), b(3, 4 * one);
  TRY(a + b);
  TRY(a - b);
  TRY(a * b);
  TRY(a * b / a);
  TRY(a * huge / (a * huge));
  TRY(-a * T(2) + T(1));
  TRY(T(8) / std::complex<T>(0, 2 * one));
  TRY(std::conj(a) * std::norm(b));
  TRY(std::complex<float>(a));
  TRY(std::complex<double>(b));
  TRY(a == b);
  std::complex<T> assigned = a;
  TRY(assigned = one);
  TRY(assigned += std::complex<float>(2, 3));
}

__host__ __device__ void Bits(unsigned long word, Results& results) {
  const auto half = static_cast<unsigned>(word);
  TRY(std::countr_zero(half) + 100 * std::countr_zero(word >> 32 << 32));
  TRY(std::countr_one(~static_cast<unsigned long long>(word)));
  TRY(std::popcount(word) + 100 * std::bit_width(word));
  TRY(std::gcd(half, 3072U));
  TRY(__builtin_ffsl(word) + 100 * __builtin_parity(half) + 200 * __builtin_parityl(word));
  TRY(__builtin_parityll(word ^ 1));
  TRY(__builtin_bswap16(half) + 65536.0 * __builtin_bswap32(half));
  TRY(__builtin_bswap64(word) >> 32);
  TRY(__builtin_bswap64(word) & 0xffffffff);
}

template <typename Result, typename T, typename U>
__host__ __device__ void Checked(T a, U b, Results& results) {
  Result sum = 0, difference = 0, product = 0;
  TRY(__builtin_add_overflow(a, b, &sum) + 2 * __builtin_sub_overflow(a, b, &difference) +
      4 * __builtin_mul_overflow(a, b, &product));
  TRY(static_cast<int>(sum ^ (difference * 2UL) ^ (product * 4UL)));
}

// std::copy is written with this builtin. In GCC 13 it calls a host function too, even for AMD.
__host__ __device__ void Copies(int one, Results& results) {
  std::array<int, 6> digits = {one, 2, 3, 4, 5, 6};
  __builtin_memmove(&digits[0], &digits[one], 3 * sizeof(int));
  __builtin_memmove(&digits[one], &digits[0], 5 * sizeof(int));
  TRY(std::accumulate(digits.begin(), digits.end(), 0, [](int a, int b) { return 10 * a + b; }));
}

template <typename T>
__host__ __device__ void Classes(T one, T smallest, Results& results) {
  const T zero = one - 1, infinity = one / zero, nan = zero * infinity;
  const T values[] = {one, -smallest, smallest / 2, zero, -infinity, nan};
  for (const T x : values) {
    TRY(std::isnormal(x) + 2 * std::fpclassify(x));
    TRY(std::isgreater(x, zero) + 2 * std::isgreaterequal(x, zero) + 4 * std::isless(x, zero) +
        8 * std::islessequal(x, zero) + 16 * std::islessgreater(x, zero) +
        32 * std::isunordered(x, zero));
  }
}

// `one` is an argument so that nothing is worked out while compiling.
__host__ __device__ void All(int one, Results& results) {
  Complex<float>(one, 0x1p100F, results);
  Complex<double>(one, 0x1p1000, results);
  Bits(0x0123456789abcd00UL * one, results);
  Copies(one, results);
  TRY(std::lcm(4 * one, 6));
  Checked<int>(INT_MAX * one, -1, results);
  Checked<unsigned char>(16 * one, 17U, results);
  Checked<long>(ULONG_MAX * one, ULONG_MAX - 1, results);
  Checked<long>((1UL << 63) + one, ULONG_MAX, results);
  Checked<unsigned long>(LONG_MIN * one, -1, results);
  Classes<float>(one, FLT_MIN, results);
  Classes<double>(one, DBL_MIN, results);
}

// They must still be constant expressions in the device pass.
static_assert(std::gcd(12, 8) == 4 && std::popcount(7UL) == 3 && std::isnormal(1.0));

__global__ void Kernel(int one, Results* results) { All(one, *results); }

int main(int one, char**) {
  Results expected = {}, found = {}, *device = nullptr;
  All(one, expected);
  if (hipMalloc(&device, sizeof found) != hipSuccess) return 1;
  if (hipMemset(device, 0, sizeof found) != hipSuccess) return 1;
  Kernel<<<1, 1>>>(one, device);
  if (hipMemcpy(&found, device, sizeof found, hipMemcpyDeviceToHost) != hipSuccess) return 1;
  for (int i = 0; i < expected.count; ++i) {
    if (found.values[i] != expected.values[i])
      printf("line %d: %g, not %g\n", expected.lines[i], found.values[i], expected.values[i]);
  }
  printf("done\n");
}

#endif
