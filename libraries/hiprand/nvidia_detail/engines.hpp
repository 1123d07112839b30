// The engines of the C++ API, for hipRAND and rocRAND. Each owns a generator.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_ENGINES_HPP_
#define HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_ENGINES_HPP_

#include <hiprand/hiprand_kernel.h>

#include <hiprand/nvidia_detail/error.hpp>
#include <limits>

namespace hipthru {
namespace detail {

#define HIPTHRU_GENERATE_BITS_(T, function)                                                   \
  inline hiprandStatus_t GenerateBits(hiprandGenerator_t generator, T* output, size_t size) { \
    return function(generator, output, size);                                                 \
  }
HIPTHRU_GENERATE_BITS_(unsigned char, hiprandGenerateChar)
HIPTHRU_GENERATE_BITS_(unsigned short, hiprandGenerateShort)
HIPTHRU_GENERATE_BITS_(unsigned int, hiprandGenerate)
HIPTHRU_GENERATE_BITS_(unsigned long long, hiprandGenerateLongLong)
#undef HIPTHRU_GENERATE_BITS_

template <typename Library, typename Library::Type kType, typename Result>
class RandomEngine {
 public:
  using result_type = Result;
  using order_type = typename Library::Order;
  using offset_type = unsigned long long;

  // Takes the generator over, and leaves the caller's handle null.
  RandomEngine(typename Library::Generator& generator)
      : generator_(reinterpret_cast<hiprandGenerator_t>(generator)) {
    if (generator == nullptr) hipthru_detail_check(HIPRAND_STATUS_NOT_INITIALIZED);
    generator = nullptr;
  }

  RandomEngine(RandomEngine&& other) noexcept : generator_(other.generator_) {
    other.generator_ = nullptr;
  }

  RandomEngine& operator=(RandomEngine&& other) noexcept {
    std::swap(generator_, other.generator_);
    return *this;
  }

  ~RandomEngine() { hiprandDestroyGenerator(generator_); }

  void stream(hipStream_t value) { hipthru_detail_check(hiprandSetStream(generator_, value)); }
  void offset(offset_type value) {
    hipthru_detail_check(hiprandSetGeneratorOffset(generator_, value));
  }
  void order(order_type value) {
    hipthru_detail_check(
        hiprandSetGeneratorOrdering(generator_, static_cast<hiprandOrdering_t>(value)));
  }
  void operator()(Result* output, size_t size) {
    hipthru_detail_check(GenerateBits(generator_, output, size));
  }

  static constexpr Result min() { return Library::SkipsZero(kType) ? 1 : 0; }
  static constexpr Result max() { return std::numeric_limits<Result>::max(); }
  static constexpr typename Library::Type type() { return kType; }

  hiprandGenerator_t hipthru_detail_generator() const { return generator_; }
  static void hipthru_detail_check(hiprandStatus_t status) { CheckRand<Library>(status); }

 protected:
  RandomEngine() {
    hipthru_detail_check(hiprandCreateGenerator(&generator_, Library::HipType(kType)));
  }

 private:
  hiprandGenerator_t generator_ = nullptr;
};

template <typename Library, typename Library::Type kType, unsigned long long kSeed>
class PseudoRandomEngine : public RandomEngine<Library, kType, unsigned int> {
 public:
  using seed_type = unsigned long long;
  static constexpr seed_type default_seed = kSeed;

  using RandomEngine<Library, kType, unsigned int>::RandomEngine;

  PseudoRandomEngine(seed_type value = kSeed, unsigned long long skip = 0) {
    seed(value);
    if (skip != 0) this->offset(skip);  // The Mersenne Twisters refuse even 0.
  }

  PseudoRandomEngine(seed_type value, unsigned long long skip, typename Library::Order order)
      : PseudoRandomEngine(value, skip) {
    this->order(order);
  }

  PseudoRandomEngine(seed_type value, typename Library::Order order)
      : PseudoRandomEngine(value, 0, order) {}

  void seed(seed_type value) {
    CheckRand<Library>(
        hiprandSetPseudoRandomGeneratorSeed(this->hipthru_detail_generator(), value));
  }
};

template <typename Library, typename Library::Type kType, typename Result, unsigned int kDimensions>
class QuasiRandomEngine : public RandomEngine<Library, kType, Result> {
 public:
  using dimensions_num_type = unsigned int;
  static constexpr dimensions_num_type default_num_dimensions = kDimensions;

  using RandomEngine<Library, kType, Result>::RandomEngine;

  QuasiRandomEngine(dimensions_num_type count = kDimensions, unsigned long long skip = 0) {
    dimensions(count);
    this->offset(skip);
  }

  QuasiRandomEngine(dimensions_num_type count, unsigned long long skip,
                    typename Library::Order order)
      : QuasiRandomEngine(count, skip) {
    this->order(order);
  }

  void dimensions(dimensions_num_type count) {
    CheckRand<Library>(
        hiprandSetQuasiRandomGeneratorDimensions(this->hipthru_detail_generator(), count));
  }
};

#if __cplusplus < 201703L
template <typename Library, typename Library::Type kType, unsigned long long kSeed>
constexpr unsigned long long PseudoRandomEngine<Library, kType, kSeed>::default_seed;
template <typename Library, typename Library::Type kType, typename Result, unsigned int kDimensions>
constexpr unsigned int
    QuasiRandomEngine<Library, kType, Result, kDimensions>::default_num_dimensions;
#endif

}  // namespace detail
}  // namespace hipthru

#define HIPTHRU_PSEUDO_ENGINE_(engine, name, Library, type, seed)                            \
  template <unsigned long long kSeed = seed>                                                 \
  using engine = hipthru::detail::PseudoRandomEngine<hipthru::detail::Library, type, kSeed>; \
  using name = engine<>;

#define HIPTHRU_QUASI_ENGINE_(engine, name, Library, type, Result)                             \
  template <unsigned int kDimensions = 1>                                                      \
  using engine =                                                                               \
      hipthru::detail::QuasiRandomEngine<hipthru::detail::Library, type, Result, kDimensions>; \
  using name = engine<>;

// Declares a library's engines. `PREFIX` begins the names of its constants.
#define HIPTHRU_RANDOM_ENGINES_(Library, PREFIX)                                              \
  HIPTHRU_PSEUDO_ENGINE_(philox4x32_10_engine, philox4x32_10, Library,                        \
                         PREFIX##_RNG_PSEUDO_PHILOX4_32_10, PREFIX##_PHILOX4x32_DEFAULT_SEED) \
  HIPTHRU_PSEUDO_ENGINE_(xorwow_engine, xorwow, Library, PREFIX##_RNG_PSEUDO_XORWOW,          \
                         PREFIX##_XORWOW_DEFAULT_SEED)                                        \
  HIPTHRU_PSEUDO_ENGINE_(mrg32k3a_engine, mrg32k3a, Library, PREFIX##_RNG_PSEUDO_MRG32K3A,    \
                         PREFIX##_MRG32K3A_DEFAULT_SEED)                                      \
  HIPTHRU_PSEUDO_ENGINE_(mtgp32_engine, mtgp32, Library, PREFIX##_RNG_PSEUDO_MTGP32, 0)       \
  HIPTHRU_PSEUDO_ENGINE_(mt19937_engine, mt19937, Library, PREFIX##_RNG_PSEUDO_MT19937, 0)    \
  HIPTHRU_QUASI_ENGINE_(sobol32_engine, sobol32, Library, PREFIX##_RNG_QUASI_SOBOL32,         \
                        unsigned int)                                                         \
  HIPTHRU_QUASI_ENGINE_(scrambled_sobol32_engine, scrambled_sobol32, Library,                 \
                        PREFIX##_RNG_QUASI_SCRAMBLED_SOBOL32, unsigned int)                   \
  HIPTHRU_QUASI_ENGINE_(sobol64_engine, sobol64, Library, PREFIX##_RNG_QUASI_SOBOL64,         \
                        unsigned long long)                                                   \
  HIPTHRU_QUASI_ENGINE_(scrambled_sobol64_engine, scrambled_sobol64, Library,                 \
                        PREFIX##_RNG_QUASI_SCRAMBLED_SOBOL64, unsigned long long)             \
  using default_random_engine = xorwow;

#endif  // HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_ENGINES_HPP_
