#include <hip/hip_vector_types.h>

#include <functional>
#include <type_traits>

#include "tests/hip/nvidia_detail/device/either_side.h"

namespace hipthru::testing {
namespace {

static_assert(std::is_same_v<HIP_vector_type<float, 4>, float4>);
static_assert(std::is_same_v<HIP_vector_type<char, 2>, char2>);
static_assert(int2{9, 4} - int2{2, 1} == int2{7, 3});

// As on AMD, floats have no bit operators and unsigned vectors no negation.
static_assert(!std::is_invocable_v<std::modulus<>, float2, float2>);
static_assert(!std::is_invocable_v<std::bit_and<>, double3, int>);
static_assert(!std::is_invocable_v<std::bit_not<>, float4>);
static_assert(!std::is_invocable_v<std::negate<>, uint2>);
static_assert(!std::is_invocable_v<std::plus<>, float2, float3>);
static_assert(!std::is_invocable_v<std::equal_to<>, int2, uint2>);

template <typename V>
using Element = decltype(V::x);

template <typename V>
constexpr int kCount = sizeof(V) / sizeof(Element<V>);

// The results of every operator. T is a vector, or for the reference one of its elements.
template <typename T>
struct Results {
  __host__ __device__ void Add(T result) { at[count++] = result; }

  T at[57];
  int count;
};

#define ADD_BINARY(op)           \
  results.Add(a op b);           \
  results.Add(a op s);           \
  results.Add(s op b);           \
  results.Add((c = a) op## = b); \
  results.Add((c = a) op## = s)

template <typename T, typename Scalar>
__host__ __device__ Results<T> Operate(int, T a, T b, Scalar s) {
  Results<T> results = {};
  T c;
  ADD_BINARY(+);
  ADD_BINARY(-);
  ADD_BINARY(*);
  ADD_BINARY(/);
  results.Add(++(c = a));
  results.Add(c++);
  results.Add(--c);
  results.Add(c--);
  results.Add(c);
  if constexpr (std::is_signed_v<Scalar>) results.Add(-a);
  if constexpr (std::is_integral_v<Scalar>) {
    ADD_BINARY(%);
    ADD_BINARY(&);
    ADD_BINARY(|);
    ADD_BINARY(^);
    ADD_BINARY(<<);
    ADD_BINARY(>>);
    results.Add(~a);
  }
  return results;
}

class VectorOperatorsTest : public EitherSideTest {
 protected:
  template <typename V>
  void ExpectElementWise() {
    using T = Element<V>;
    const T as[] = {101, 37, 0, 58};
    const T bs[] = {7, 2, 5, 4};
    V a;
    V b;
    memcpy(&a, as, sizeof(V));
    memcpy(&b, bs, sizeof(V));
    const Results<V> results = EachOn<Operate<V, T>>(GetParam(), 1, a, b, T(3))[0];
    for (size_t i = 0; i < sizeof(V) / sizeof(T); ++i) {
      const Results<T> expected = Operate<T, T>(0, as[i], bs[i], 3);
      for (int k = 0; k < expected.count; ++k) {
        ASSERT_EQ(ToBits(reinterpret_cast<const T*>(&results.at[k])[i]), ToBits(expected.at[k]))
            << "result " << k << ", element " << i << " in " << __PRETTY_FUNCTION__;
      }
    }
  }

  template <typename... Vs>
  void ExpectAllElementWise() {
    (ExpectElementWise<Vs>(), ...);
  }
};

TEST_P(VectorOperatorsTest, WorkOnEachElement) {
  ExpectAllElementWise<char1, uchar4, short2, ushort3, int4, uint1, long3, ulong2, longlong4,
                       ulonglong1, float3, double4>();
}

__host__ __device__ float4 Blend(int, float4 a, float4 b) {
  float4 r = a * b + a;
  r -= b;
  return r * 2;
}

TEST_P(VectorOperatorsTest, ChainAndConvertTheScalar) {
  const float4 r =
      EachOn<Blend>(GetParam(), 1, make_float4(1, 2, 3, 4), make_float4(5, 6, 7, 8))[0];
  EXPECT_TRUE(r.x == 2 && r.y == 16 && r.z == 34 && r.w == 56);
}

// A bit for each form of == that holds, and above them one for each form of !=.
template <typename V>
__host__ __device__ int Compare(int differing) {
  V a = {};
  const V zero = {};
  if (differing < kCount<V>) reinterpret_cast<Element<V>*>(&a)[differing] = 1;
  return (a == zero) | (a == 0) << 1 | (0 == a) << 2 | (a != zero) << 3 | (a != 0) << 4 |
         (0 != a) << 5;
}

TEST_P(VectorOperatorsTest, AreEqualOnlyIfEveryElementIs) {
  EXPECT_EQ(EachOn<Compare<char1>>(GetParam(), 2), (std::vector{070, 007}));
  EXPECT_EQ(EachOn<Compare<double2>>(GetParam(), 3), (std::vector{070, 070, 007}));
  EXPECT_EQ(EachOn<Compare<uint3>>(GetParam(), 4), (std::vector{070, 070, 070, 007}));
  EXPECT_EQ(EachOn<Compare<float4>>(GetParam(), 5), (std::vector{070, 070, 070, 070, 007}));
}

INSTANTIATE_ON_BOTH_SIDES(VectorOperatorsTest);

template <typename... Ts>
constexpr bool kAllAdd =
    (... &&
     (HIP_vector_type<Ts, 1>{1} + 1 == 2 && HIP_vector_type<Ts, 2>{1, 1} + 1 == 2 &&
      HIP_vector_type<Ts, 3>{1, 1, 1} + 1 == 2 && HIP_vector_type<Ts, 4>{1, 1, 1, 1} + 1 == 2));

static_assert(kAllAdd<signed char, unsigned char, short, unsigned short, int, unsigned int, long,
                      unsigned long, long long, unsigned long long, float, double>);

}  // namespace
}  // namespace hipthru::testing
