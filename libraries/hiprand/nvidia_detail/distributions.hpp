// The distributions of the C++ API, for hipRAND and rocRAND. Each fills an array from an engine.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_DISTRIBUTIONS_HPP_
#define HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_DISTRIBUTIONS_HPP_

#include <hiprand/nvidia_detail/laws.hpp>
#include <limits>

namespace hipthru {
namespace detail {

template <typename T>
T Greatest(T /*type*/) {
  return std::numeric_limits<T>::max();
}

inline __half Greatest(const __half& /*type*/) { return __float2half(65504); }

template <typename T, typename Law>
class RandomDistribution {
 public:
  using result_type = T;
  using param_type = Law;

  RandomDistribution() = default;
  RandomDistribution(const Law& law) : law_(law) {}

  Law param() const { return law_; }
  void param(const Law& law) { law_ = law; }
  void reset() {}  // All of the state is the engine's.
  T min() const { return 0; }
  T max() const { return Greatest(T()); }

  template <typename Engine>
  void operator()(Engine& engine, T* output, size_t size) const {
    Engine::hipthru_detail_check(law_.Draw(engine.hipthru_detail_generator(), output, size));
  }

  bool operator==(const RandomDistribution& other) const { return law_ == other.law_; }
  bool operator!=(const RandomDistribution& other) const { return law_ != other.law_; }

 private:
  Law law_;
};

}  // namespace detail
}  // namespace hipthru

namespace hiprand_cpp {

template <typename T = unsigned int>
class uniform_int_distribution
    : public hipthru::detail::RandomDistribution<T, hipthru::detail::UniformIntegerLaw> {};

template <typename T = float>
class uniform_real_distribution
    : public hipthru::detail::RandomDistribution<T, hipthru::detail::UniformRealLaw> {
 public:
  // Half of cuRAND's finest step, which is 2^-32 for a float and 2^-53 for a double.
  // Halves stop at 2^-16.
  T min() const {
    return sizeof(T) == 2 ? 1.0 / 65536 : 0.5 / (1ULL << (sizeof(T) == 4 ? 32 : 53));
  }
  T max() const { return 1; }
};

template <typename T = float>
class normal_distribution
    : public hipthru::detail::RandomDistribution<T, hipthru::detail::NormalLaw<T>> {
 public:
  using normal_distribution::RandomDistribution::RandomDistribution;
  normal_distribution(T mean = 0, T stddev = 1) { this->param({mean, stddev}); }
  T mean() const { return this->param().mean(); }
  T stddev() const { return this->param().stddev(); }
  T min() const { return -static_cast<double>(this->max()); }
};

template <typename T = float>
class lognormal_distribution
    : public hipthru::detail::RandomDistribution<T, hipthru::detail::LogNormalLaw<T>> {
 public:
  using lognormal_distribution::RandomDistribution::RandomDistribution;
  lognormal_distribution(T m = 0, T s = 1) { this->param({m, s}); }
  T m() const { return this->param().m(); }
  T s() const { return this->param().s(); }
};

template <typename T = unsigned int>
class poisson_distribution
    : public hipthru::detail::RandomDistribution<T, hipthru::detail::PoissonLaw<T>> {
 public:
  using poisson_distribution::RandomDistribution::RandomDistribution;
  poisson_distribution(double mean = 1) { this->param(mean); }
  double mean() const { return this->param().mean(); }
};

}  // namespace hiprand_cpp

#endif  // HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_DISTRIBUTIONS_HPP_
