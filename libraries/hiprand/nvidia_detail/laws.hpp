// The `param_type` of each distribution of the C++ API, with the call that draws from it.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_LAWS_HPP_
#define HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_LAWS_HPP_

#include <hiprand/nvidia_detail/engines.hpp>
#include <tuple>

namespace hiprand_cpp {
template <typename>
class normal_distribution;
template <typename>
class lognormal_distribution;
template <typename>
class poisson_distribution;
}  // namespace hiprand_cpp

namespace hipthru {
namespace detail {

// The one of three calls, for half, float and double, that suits the output.
template <typename T, typename... Calls>
typename std::tuple_element<sizeof(T) / 4, std::tuple<Calls...>>::type ForPrecision(
    T* /*output*/, Calls... calls) {
  return std::get<sizeof(T) / 4>(std::make_tuple(calls...));
}

template <typename Distribution, typename... Values>
class RandomLaw {
 public:
  using distribution_type = Distribution;

  explicit RandomLaw(Values... values) : values_(values...) {}
  bool operator==(const RandomLaw& other) const { return values_ == other.values_; }
  bool operator!=(const RandomLaw& other) const { return values_ != other.values_; }

 protected:
  std::tuple<Values...> values_;
};

struct UniformIntegerLaw : RandomLaw<void> {
  template <typename T>
  hiprandStatus_t Draw(hiprandGenerator_t generator, T* output, size_t size) const {
    return GenerateBits(generator, output, size);
  }
};

struct UniformRealLaw : RandomLaw<void> {
  template <typename T>
  hiprandStatus_t Draw(hiprandGenerator_t generator, T* output, size_t size) const {
    return ForPrecision(output, hiprandGenerateUniformHalf, hiprandGenerateUniform,
                        hiprandGenerateUniformDouble)(generator, output, size);
  }
};

template <typename T>
class NormalLaw : public RandomLaw<hiprand_cpp::normal_distribution<T>, T, T> {
 public:
  NormalLaw(T mean = 0, T stddev = 1) : NormalLaw::RandomLaw(mean, stddev) {}
  T mean() const { return std::get<0>(this->values_); }
  T stddev() const { return std::get<1>(this->values_); }

  hiprandStatus_t Draw(hiprandGenerator_t generator, T* output, size_t size) const {
    return ForPrecision(output, hiprandGenerateNormalHalf, hiprandGenerateNormal,
                        hiprandGenerateNormalDouble)(generator, output, size, mean(), stddev());
  }
};

template <typename T>
class LogNormalLaw : public RandomLaw<hiprand_cpp::lognormal_distribution<T>, T, T> {
 public:
  LogNormalLaw(T m = 0, T s = 1) : LogNormalLaw::RandomLaw(m, s) {}
  T m() const { return std::get<0>(this->values_); }
  T s() const { return std::get<1>(this->values_); }

  hiprandStatus_t Draw(hiprandGenerator_t generator, T* output, size_t size) const {
    return ForPrecision(output, hiprandGenerateLogNormalHalf, hiprandGenerateLogNormal,
                        hiprandGenerateLogNormalDouble)(generator, output, size, m(), s());
  }
};

template <typename T>
class PoissonLaw : public RandomLaw<hiprand_cpp::poisson_distribution<T>, double> {
 public:
  PoissonLaw(double mean = 1) : PoissonLaw::RandomLaw(mean) {}
  double mean() const { return std::get<0>(this->values_); }

  hiprandStatus_t Draw(hiprandGenerator_t generator, T* output, size_t size) const {
    return hiprandGeneratePoisson(generator, output, size, mean());
  }
};

}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_LAWS_HPP_
