// A program that also builds as CUDA, and so brings its own versions of what CUDA lacks. Each of
// them gives a result that ours would not, to show which was called.

#include <type_traits>

#define __ballot(predicate) __ballot_sync(0xffffffff, predicate)
#define __match_any(value) __match_any_sync(0xffffffff, value)
#define __reduce_add_sync(mask, value) (value)
#define Max(a, b) ((a) > (b) ? (a) : (b))
#define Add(a, b) ((a) + (b))

#include <hip/hip_bf16.h>
#include <hip/hip_runtime.h>

#define __shfl_xor(value, mask) __shfl_xor_sync(0xffffffff, value, mask)

struct Own {};

// Plain functions, as in the CUDA samples' helper_math.h.
__host__ __device__ Own operator+(float4, float4);
__host__ __device__ Own operator*(const float4&, float);
__host__ __device__ Own operator+=(float3&, float3);
__host__ __device__ Own operator-(int2&);
__host__ __device__ Own operator==(const uint2&, const uint2&);

// Templates for any vector, or any scalar.
template <typename V>
__host__ __device__ Own operator/(const V&, const V&);
template <typename V>
__host__ __device__ Own operator!=(const V&, const V&);

static __device__ Own atomicMax(float*, float) { return {}; }
__device__ Own atomicMin(double*, double);
__device__ Own atomicAdd(unsigned long*, unsigned long);
__device__ Own __lane_id();
__device__ Own __float2bfloat162_rn(float);
__device__ Own __fns32(uint32_t, uint32_t, int32_t);

#define EXPECT_OWN(call) static_assert(std::is_same<decltype(call), Own>::value, #call)

__global__ void Kernel(float4 f4, float3 f3, int2 i2, uint2 u2, float* f, double* d,
                       unsigned long* u) {
  EXPECT_OWN(f4 + f4);
  EXPECT_OWN(f4 * 2.0f);
  EXPECT_OWN(f4 * 2);
  EXPECT_OWN(f3 += f3);
  EXPECT_OWN(-i2);
  EXPECT_OWN(u2 == u2);
  EXPECT_OWN(f3 / f3);
  EXPECT_OWN(f3 != f3);
  EXPECT_OWN(atomicMin(d, 1));
  EXPECT_OWN(atomicAdd(u, 1));
  EXPECT_OWN(__lane_id());
  EXPECT_OWN(__float2bfloat162_rn(1));
  EXPECT_OWN(__fns32(1, 0, 1));
  const Own own = atomicMax(f, 1.0f);
  static_cast<void>(own);

  // What it does not bring is still there.
  atomicMin(f, (f4 - f4 * f4).x + (i2 + u2.x).y + f3.x + __shfl_xor(*d, 1) + __ballot(*u) +
                   __match_any(*u) + __shfl(*f, 0));
}
