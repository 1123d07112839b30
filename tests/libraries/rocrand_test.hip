// rocRAND, and through it the ways in which hipRAND's generators follow AMD's rather than cuRAND.
// Most tests run on both the CPU and the GPU.

#include <rocrand/rocrand.hpp>

#include <cmath>
#include <vector>

#include "tests/hip/nvidia_detail/device/either_side.h"

#define EXPECT_RAND(call) EXPECT_EQ((call), ROCRAND_STATUS_SUCCESS)

namespace hipthru::testing {
namespace {

class Rocrand : public EitherSideTest {
 protected:
  ~Rocrand() override { rocrand_destroy_generator(generator_); }

  void Create(rocrand_rng_type type) {
    EXPECT_RAND(rocrand_destroy_generator(generator_));
    EXPECT_RAND((GetParam() == kHost ? rocrand_create_generator_host : rocrand_create_generator)(
        &generator_, type));
  }

  // What `generate` writes, `skip` elements into a buffer. It must write nothing around them.
  template <typename T, typename... Parameters>
  std::vector<T> Draw(rocrand_status (*generate)(rocrand_generator, T*, size_t, Parameters...),
                      size_t count, size_t skip = 0, std::common_type_t<Parameters>... parameters) {
    std::vector<T> all(skip + count + 4, T(77));
    if (GetParam() == kHost) {
      EXPECT_RAND(generate(generator_, all.data() + skip, count, parameters...));
    } else {
      const DeviceBuffer buffer(all);
      EXPECT_RAND(generate(generator_, buffer.get() + skip, count, parameters...));
      all = buffer.Read();
    }
    for (size_t i = 0; i < all.size(); ++i) {
      EXPECT_TRUE((i >= skip && i < skip + count) || all[i] == T(77)) << "element " << i;
    }
    return {all.begin() + skip, all.end() - 4};
  }

  // On the CPU, cuRAND takes seconds to start each of the others.
  std::vector<rocrand_rng_type> PseudorandomTypes() const {
    if (GetParam() == kHost) return {ROCRAND_RNG_PSEUDO_PHILOX4_32_10, ROCRAND_RNG_PSEUDO_MTGP32};
    return {ROCRAND_RNG_PSEUDO_DEFAULT, ROCRAND_RNG_PSEUDO_MRG32K3A,
            ROCRAND_RNG_PSEUDO_PHILOX4_32_10, ROCRAND_RNG_PSEUDO_MTGP32,
            ROCRAND_RNG_PSEUDO_MT19937};
  }

  std::vector<unsigned int> Words(size_t count = 8) { return Draw(rocrand_generate, count); }

  rocrand_generator generator_ = nullptr;
};

INSTANTIATE_ON_BOTH_SIDES(Rocrand);

// The bounds are five standard errors for the mean, and looser for the deviation.
template <typename T>
void ExpectSpread(const std::vector<T>& samples, double mean, double deviation) {
  double sum = 0, squares = 0;
  for (const double sample : samples) sum += sample - mean, squares += std::pow(sample - mean, 2);
  EXPECT_LT(std::abs(sum), 5 * deviation * std::sqrt(samples.size()));
  EXPECT_NEAR(std::sqrt(squares / samples.size()), deviation, deviation / 10);
}

TEST_P(Rocrand, ASeedOrAnOrderingRestartsTheSequenceAndNothingElseDoes) {
  for (const rocrand_rng_type type : PseudorandomTypes()) {
    SCOPED_TRACE(type);
    Create(type);
    const auto unseeded = Words();
    EXPECT_RAND(rocrand_set_ordering(generator_, ROCRAND_ORDERING_PSEUDO_DEFAULT));
    EXPECT_EQ(Words(), unseeded);
    EXPECT_RAND(rocrand_set_seed(generator_, 42));
    const auto first = Words();
    EXPECT_RAND(rocrand_initialize_generator(generator_));
    EXPECT_RAND(rocrand_set_stream(generator_, nullptr));
    EXPECT_NE(Words(), first);
    EXPECT_RAND(rocrand_set_seed(generator_, 42));
    EXPECT_EQ(Words(), first);
    EXPECT_NE(first, unseeded);
    EXPECT_RAND(rocrand_set_seed(generator_, 43));
    EXPECT_NE(Words(), first);
    EXPECT_RAND(rocrand_set_ordering(generator_, ROCRAND_ORDERING_PSEUDO_SEEDED));
    EXPECT_EQ(rocrand_set_ordering(generator_, ROCRAND_ORDERING_QUASI_DEFAULT),
              ROCRAND_STATUS_OUT_OF_RANGE);
  }
}

TEST_P(Rocrand, ARestartKeepsTheOffset) {
  Create(PseudorandomTypes().front());
  EXPECT_RAND(rocrand_set_seed(generator_, 5));
  const auto all = Words(11);
  EXPECT_RAND(rocrand_set_offset(generator_, 3));
  Words();
  EXPECT_RAND(rocrand_set_seed(generator_, 5));
  EXPECT_EQ(Words(), std::vector(all.begin() + 3, all.end()));
}

TEST_P(Rocrand, SobolGivesTheTopBitsOfEachPoint) {
  for (const auto type : {ROCRAND_RNG_QUASI_SOBOL32, ROCRAND_RNG_QUASI_SOBOL64}) {
    Create(type);
    EXPECT_RAND(rocrand_set_seed(generator_, 1));
    EXPECT_EQ(Words(3), (std::vector{0U, 2U << 30, 3U << 30}));
    EXPECT_RAND(rocrand_set_quasi_random_generator_dimensions(generator_, 2));
    EXPECT_EQ(Draw(rocrand_generate_char, 6, 1),
              (std::vector<unsigned char>{0, 128, 192, 0, 128, 64}));
  }
}

TEST_P(Rocrand, AnyCountGoesToAnyElement) {
  for (const rocrand_rng_type type : PseudorandomTypes()) {
    Create(type);
    for (const auto& [count, skip] : {std::pair{4097, 0}, std::pair{4097, 1}, std::pair{4096, 1}}) {
      SCOPED_TRACE(::testing::Message() << type << ": " << count << " at " << skip);
      ExpectSpread(Draw(rocrand_generate_normal, count, skip, 3, 2), 3, 2);
      ExpectSpread(Draw(rocrand_generate_normal_double, count, skip, -3, 1), -3, 1);
      ExpectSpread(Draw(rocrand_generate_normal_half, count, skip, 3, 2), 3, 2);
      ExpectSpread(Draw(rocrand_generate_log_normal, count, skip, 0, 0.1), 1.005, 0.1);
      ExpectSpread(Draw(rocrand_generate_log_normal_double, count, skip, 0, 0.1), 1.005, 0.1);
      ExpectSpread(Draw(rocrand_generate_log_normal_half, count, skip, 0, 0.1), 1.005, 0.1);
      ExpectSpread(Draw(rocrand_generate_uniform, count, skip), 0.5, 0.289);
      ExpectSpread(Draw(rocrand_generate_uniform_double, count, skip), 0.5, 0.289);
      ExpectSpread(Draw(rocrand_generate_uniform_half, count, skip), 0.5, 0.289);
      ExpectSpread(Draw(rocrand_generate, count, skip), 0x1p31, 0.289 * 0x1p32);
      ExpectSpread(Draw(rocrand_generate_short, count, skip), 32767.5, 0.289 * 65536);
      ExpectSpread(Draw(rocrand_generate_char, count, skip), 127.5, 0.289 * 256);
      ExpectSpread(Draw(rocrand_generate_poisson, count, skip, 9), 9, 3);
    }
    EXPECT_NEAR(Draw(rocrand_generate_normal, 1, 0, 1000, 1)[0], 1000, 7);
    Draw(rocrand_generate_char, 0);
  }
}

TEST_P(Rocrand, EnginesThrowRocrandsError) {
  Create(rocrand_cpp::mtgp32::type());
  rocrand_cpp::mtgp32 first(generator_);
  rocrand_cpp::mtgp32 engine(std::move(first));
  EXPECT_EQ(generator_, nullptr);
  rocrand_cpp::normal_distribution<__half> normal(1, 2);
  normal(engine, nullptr, 0);
  EXPECT_EQ(static_cast<float>(normal.min()), -65504);
  try {
    engine.offset(1);
    ADD_FAILURE() << "nothing was thrown";
  } catch (const rocrand_cpp::error& error) {
    EXPECT_STREQ(error.what(), "ROCRAND_STATUS_TYPE_ERROR");
  }
}

TEST(RocrandArguments, BadOnesAreRefused) {
  rocrand_generator generator = nullptr;
  rocrand_discrete_distribution distribution = nullptr;
  const double weights[] = {1, -1};
  EXPECT_EQ(rocrand_create_generator(&generator, rocrand_rng_type(405)), ROCRAND_STATUS_TYPE_ERROR);
  EXPECT_EQ(rocrand_set_seed(nullptr, 1), ROCRAND_STATUS_NOT_CREATED);
  EXPECT_EQ(rocrand_generate_normal(nullptr, nullptr, 3, 0, 1), ROCRAND_STATUS_NOT_CREATED);
  EXPECT_EQ(rocrand_generate_char(nullptr, nullptr, 3), ROCRAND_STATUS_NOT_CREATED);
  EXPECT_EQ(rocrand_create_poisson_distribution(0, &distribution), ROCRAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(rocrand_create_discrete_distribution(weights, 2, 0, &distribution),
            ROCRAND_STATUS_OUT_OF_RANGE);
}

__host__ __device__ unsigned int PhiloxWord(int index) {
  rocrand_state_philox4x32_10 state;
  rocrand_init(0, 0, index, &state);
  return rocrand(&state);
}

// Random123's known answer for a counter and a key of zeros.
TEST_P(Rocrand, PhiloxGivesThePublishedWords) {
  EXPECT_EQ(EachOn<PhiloxWord>(GetParam(), 2), (std::vector{0x6627e8d5U, 0xe169c58dU}));
}

TEST(RocrandStates, SobolTakesTheLibrarysVectors) {
  const unsigned long long* vectors = nullptr;
  EXPECT_RAND(rocrand_get_direction_vectors64(&vectors, ROCRAND_DIRECTION_VECTORS_64_JOEKUO6));
  rocrand_state_scrambled_sobol64 state;
  rocrand_init(vectors, 5, 1, &state);
  EXPECT_EQ(rocrand(&state), (1ULL << 63) + 5);
}

__device__ unsigned int DrawFrom(int thread, rocrand_discrete_distribution distribution) {
  rocrand_state_philox4x32_10 state;
  rocrand_init(1, thread, 0, &state);
  return rocrand_discrete4(&state, distribution).w;
}

using RocrandOnGpu = GpuTest;

TEST_F(RocrandOnGpu, TablesHaveTheirMoments) {
  rocrand_discrete_distribution table = nullptr;
  const double weights[] = {0, 3, 0, 1, 0};
  EXPECT_RAND(rocrand_create_discrete_distribution(weights, 5, 10, &table));
  ExpectSpread(EachThread<DrawFrom>(1 << 14, table), 11.5, std::sqrt(0.75));
  EXPECT_RAND(rocrand_destroy_discrete_distribution(table));
  for (const double lambda : {0.3, 20.0, 1e6}) {
    EXPECT_RAND(rocrand_create_poisson_distribution(lambda, &table));
    ExpectSpread(EachThread<DrawFrom>(1 << 14, table), lambda, std::sqrt(lambda));
    EXPECT_RAND(rocrand_destroy_discrete_distribution(table));
  }
}

}  // namespace
}  // namespace hipthru::testing
