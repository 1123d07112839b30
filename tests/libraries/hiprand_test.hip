// hipRAND's C, C++ and device APIs. cuRAND can do all three on the CPU too, so most tests run on
// both sides.

#define QUALIFIERS static __forceinline__ __host__ __device__
#define THREAD_NUM 3

#include <hiprand/hiprand_mtgp32_host.h>

#include <cmath>
#include <hiprand/hiprand.hpp>
#include <vector>

#include "tests/hip/nvidia_detail/device/either_side.h"

#define ASSERT_RAND(call) ASSERT_EQ((call), HIPRAND_STATUS_SUCCESS)

namespace hipthru::testing {
namespace {

static_assert(THREAD_NUM == 3, "cuRAND's macro of that name must not replace the program's");

constexpr int kCount = 1 << 14;

// The bounds are five standard errors for the mean, and looser for the deviation.
template <typename T>
void ExpectMoments(const std::vector<T>& samples, double mean, double deviation) {
  double sum = 0, squares = 0;
  for (const T sample : samples) sum += sample, squares += (sample - mean) * (sample - mean);
  EXPECT_NEAR(sum / samples.size(), mean, 5 * deviation / std::sqrt(samples.size()));
  EXPECT_NEAR(std::sqrt(squares / samples.size()), deviation, deviation / 20);
}

// The moments of the logarithm, for the tests of log-normal distributions.
constexpr double kLogMean = 1, kLogDeviation = 0.25;

template <typename T>
void ExpectLogNormal(std::vector<T> samples) {
  for (T& sample : samples) sample = std::log(sample);
  ExpectMoments(samples, kLogMean, kLogDeviation);
}

class Random : public EitherSideTest {
 protected:
  template <typename Engine>
  Engine Create() const {
    hiprandGenerator_t generator = nullptr;
    (GetParam() == kHost ? hiprandCreateGeneratorHost : hiprandCreateGenerator)(&generator,
                                                                                Engine::type());
    return Engine(generator);
  }

  template <typename Distribution, typename Engine>
  auto Draw(Distribution distribution, Engine& engine, int count = kCount) const {
    std::vector<typename Distribution::result_type> samples(count);
    if (GetParam() == kHost) return distribution(engine, samples.data(), count), samples;
    const DeviceBuffer buffer(samples);
    distribution(engine, buffer.get(), count);
    return buffer.Read();
  }
};

INSTANTIATE_ON_BOTH_SIDES(Random);

// The C++ API is a thin layer, so these are the tests of the C API as well.
TEST_P(Random, DistributionsHaveTheirMoments) {
  using namespace hiprand_cpp;
  auto engine = Create<philox4x32_10>();
  ExpectMoments(Draw(uniform_int_distribution<>(), engine), 0x1p31, 0x1p32 / std::sqrt(12));
  ExpectMoments(Draw(uniform_real_distribution<float>(), engine), 0.5, 1 / std::sqrt(12));
  ExpectMoments(Draw(uniform_real_distribution<double>(), engine), 0.5, 1 / std::sqrt(12));
  ExpectMoments(Draw(normal_distribution<float>(-3, 2), engine), -3, 2);
  ExpectMoments(Draw(normal_distribution<double>(5), engine), 5, 1);
  ExpectLogNormal(Draw(lognormal_distribution<float>(kLogMean, kLogDeviation), engine));
  ExpectLogNormal(Draw(lognormal_distribution<double>(kLogMean, kLogDeviation), engine));
  ExpectMoments(Draw(poisson_distribution<>(9), engine), 9, 3);
}

TEST_P(Random, SeedsRepeatAndOffsetsSkip) {
  const auto bits = [&](int seed, int offset, int count) {
    auto engine = Create<hiprand_cpp::xorwow>();
    engine.seed(seed);
    engine.offset(offset);
    return Draw(hiprand_cpp::uniform_int_distribution<>(), engine, count);
  };
  const std::vector<unsigned int> all = bits(7, 0, 10);
  EXPECT_EQ(bits(7, 4, 6), std::vector(all.begin() + 4, all.end()));
  EXPECT_NE(bits(8, 0, 10), all);
}

TEST_P(Random, SobolFillsOneDimensionAfterAnother) {
  auto engine = Create<hiprand_cpp::sobol64>();
  engine.dimensions(2);
  auto quarters = Draw(hiprand_cpp::uniform_int_distribution<unsigned long long>(), engine, 8);
  for (auto& point : quarters) point >>= 62;
  EXPECT_EQ(quarters, (std::vector<unsigned long long>{0, 2, 3, 1, 0, 2, 1, 3}));
}

TEST_P(Random, PartOfASobolPointThrows) {
  auto engine = Create<hiprand_cpp::sobol32>();
  engine.dimensions(2);
  try {
    Draw(hiprand_cpp::normal_distribution<>(), engine, 3);
    ADD_FAILURE() << "nothing was thrown";
  } catch (const hiprand_cpp::error& error) {
    EXPECT_EQ(error.error_code(), HIPRAND_STATUS_LENGTH_NOT_MULTIPLE);
    EXPECT_STREQ(error.what(), "HIPRAND_STATUS_LENGTH_NOT_MULTIPLE");
  }
}

TEST(RandomDistributions, KeepAndCompareTheirParameters) {
  using Normal = hiprand_cpp::normal_distribution<double>;
  Normal normal;
  EXPECT_TRUE(normal == Normal(0, 1) && normal != Normal(0, 2));
  normal.param(Normal::param_type(3, 4));
  EXPECT_EQ(normal.mean(), 3);
  EXPECT_EQ(Normal(normal.param()).stddev(), 4);
  EXPECT_EQ(hiprand_cpp::uniform_real_distribution<>().min(), _curand_uniform(0U));
  EXPECT_EQ(hiprand_cpp::uniform_real_distribution<double>().min(), _curand_uniform_double(0ULL));
}

using RandomOnGpu = GpuTest;

TEST_F(RandomOnGpu, EnginesStartFromTheirArguments) {
  hiprandGenerator_t generator = nullptr;
  std::vector<unsigned int> expected(8);
  ASSERT_RAND(hiprandCreateGeneratorHost(&generator, HIPRAND_RNG_PSEUDO_XORWOW));
  ASSERT_RAND(hiprandSetPseudoRandomGeneratorSeed(generator, 7));
  ASSERT_RAND(hiprandSetGeneratorOffset(generator, 4));
  ASSERT_RAND(hiprandGenerate(generator, expected.data(), 8));
  ASSERT_RAND(hiprandDestroyGenerator(generator));
  const DeviceBuffer<unsigned int> bits(8);
  hiprand_cpp::default_random_engine engine(7, 4);
  engine(bits.get(), 8);
  EXPECT_EQ(bits.Read(), expected);
}

TEST(RandomTables, ScrambleConstantsAreCurands) {
  const unsigned int* narrow = nullptr;
  const unsigned long long* wide = nullptr;
  unsigned int* expected_narrow = nullptr;
  unsigned long long* expected_wide = nullptr;
  ASSERT_RAND(curandGetScrambleConstants32(&expected_narrow));
  ASSERT_RAND(curandGetScrambleConstants64(&expected_wide));
  ASSERT_RAND(hiprandGetScrambleConstants32(&narrow));
  ASSERT_RAND(hiprandGetScrambleConstants64(&wide));
  EXPECT_EQ(narrow, expected_narrow);
  EXPECT_EQ(wide, expected_wide);
  EXPECT_EQ(hiprandGetScrambleConstants32(nullptr), HIPRAND_STATUS_OUT_OF_RANGE);
}

template <typename State>
__host__ __device__ State Started(int subsequence) {
  State state;
  hiprand_init(0, subsequence, 0, &state);
  return state;
}

__host__ __device__ unsigned int PhiloxWord(int index) {
  auto state = Started<hiprandStatePhilox4_32_10_t>(0);
  skipahead(index, &state);
  return hiprand(&state);
}

// Random123's known answer for a counter and a key of zeros.
TEST_P(Random, PhiloxGivesThePublishedWords) {
  EXPECT_EQ(EachOn<PhiloxWord>(GetParam(), 4),
            (std::vector<unsigned int>{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}));
}

template <typename State>
__host__ __device__ int SkipsToSubsequence(int index) {
  State skipped = Started<State>(0), direct = Started<State>(index);
  skipahead_subsequence(index, &skipped);
  return hiprand(&skipped) == hiprand(&direct);
}

TEST_P(Random, SubsequencesAreThoseOfInit) {
  const std::vector<int> all(3, 1);
  EXPECT_EQ(EachOn<SkipsToSubsequence<hiprandState>>(GetParam(), 3), all);
  EXPECT_EQ(EachOn<SkipsToSubsequence<hiprandStatePhilox4_32_10_t>>(GetParam(), 3), all);
}

enum Law { kUniform, kNormal, kLogNormal };

__host__ __device__ double SampleOf(int index, Law law) {
  auto state = Started<hiprandStatePhilox4_32_10_t>(index);
  if (law == kUniform) return hiprand_uniform4_double(&state).w;
  if (law == kNormal) return hiprand_normal2(&state).y;
  return hiprand_log_normal(&state, kLogMean, kLogDeviation);
}

TEST_P(Random, DeviceDistributionsHaveTheirMoments) {
  ExpectMoments(EachOn<SampleOf>(GetParam(), kCount, kUniform), 0.5, 1 / std::sqrt(12));
  ExpectMoments(EachOn<SampleOf>(GetParam(), kCount, kNormal), 0, 1);
  ExpectLogNormal(EachOn<SampleOf>(GetParam(), kCount, kLogNormal));
}

TEST(RandomStates, OnlyLongLongKeepsAllOfSobol64) {
  hiprandDirectionVectors64_t* directions = nullptr;
  ASSERT_RAND(hiprandGetDirectionVectors64(&directions, HIPRAND_DIRECTION_VECTORS_64_JOEKUO6));
  hiprandStateSobol64_t state;
  hiprand_init(directions[0], 1, &state);
  EXPECT_EQ(hiprand_long_long(&state), 1ULL << 63);
  static_assert(sizeof hiprand(&state) == 4);
}

// Draws from `original`, and from a copy of it that has been given a copy of its parameters.
__device__ int CopyAgrees(int thread, hiprandStateMtgp32_t* original,
                          mtgp32_kernel_params_t* other) {
  __shared__ hiprandStateMtgp32_t copy;
  hiprand_mtgp32_block_copy(original, &copy);
  if (thread == 0) hiprand_mtgp32_set_params(&copy, other);
  __syncthreads();
  const unsigned int word = hiprand(&copy);
  return word == hiprand(original) && word != 0 && copy.k == other;
}

TEST(Mtgp32, HasNoMoreStatesThanParameterSets) {
  EXPECT_EQ(hiprandMakeMTGP32KernelState(nullptr, mtgp32dc_params_fast_11213, nullptr, 201, 7),
            HIPRAND_STATUS_OUT_OF_RANGE);
}

TEST_F(RandomOnGpu, Mtgp32StatesCanBeCopied) {
  const DeviceBuffer<mtgp32_kernel_params_t> parameters(2);
  const DeviceBuffer<hiprandStateMtgp32_t> states(2);
  for (int i = 0; i < 2; ++i)
    ASSERT_RAND(hiprandMakeMTGP32Constants(mtgp32dc_params_fast_11213, parameters.get() + i));
  ASSERT_RAND(hiprandMakeMTGP32KernelState(states.get(), mtgp32dc_params_fast_11213,
                                           parameters.get(), 2, 7));
  EXPECT_EQ(EachThread<CopyAgrees>(96, states.get() + 1, parameters.get() + 1), std::vector(96, 1));
}

}  // namespace
}  // namespace hipthru::testing
