// The function objects. Each takes its operands' type, or void to deduce it.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_FUNCTIONAL_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_FUNCTIONAL_HPP_

#include <rocprim/config.hpp>

namespace rocprim {

template <typename T>
HIPTHRU_HOST_DEVICE_ constexpr T max(const T& a, const T& b) {
  return a < b ? b : a;
}

template <typename T>
HIPTHRU_HOST_DEVICE_ constexpr T min(const T& a, const T& b) {
  return a < b ? a : b;
}

template <typename T>
HIPTHRU_HOST_DEVICE_ void swap(T& a, T& b) noexcept {
  const T first = a;
  a = b;
  b = first;
}

#define HIPTHRU_FUNCTION_OBJECT_(name, Result, expression)                           \
  template <typename T = void>                                                       \
  struct name {                                                                      \
    HIPTHRU_HOST_DEVICE_ constexpr Result operator()(const T& a, const T& b) const { \
      return expression;                                                             \
    }                                                                                \
  };                                                                                 \
  template <>                                                                        \
  struct name<void> {                                                                \
    template <typename T, typename U>                                                \
    HIPTHRU_HOST_DEVICE_ constexpr Result operator()(const T& a, const U& b) const { \
      return expression;                                                             \
    }                                                                                \
  };

HIPTHRU_FUNCTION_OBJECT_(less, bool, a < b)
HIPTHRU_FUNCTION_OBJECT_(less_equal, bool, a <= b)
HIPTHRU_FUNCTION_OBJECT_(greater, bool, a > b)
HIPTHRU_FUNCTION_OBJECT_(greater_equal, bool, a >= b)
HIPTHRU_FUNCTION_OBJECT_(equal_to, bool, a == b)
HIPTHRU_FUNCTION_OBJECT_(not_equal_to, bool, a != b)
HIPTHRU_FUNCTION_OBJECT_(plus, T, a + b)
HIPTHRU_FUNCTION_OBJECT_(minus, T, a - b)
HIPTHRU_FUNCTION_OBJECT_(multiplies, T, (a * b))
HIPTHRU_FUNCTION_OBJECT_(maximum, T, a < b ? b : a)
HIPTHRU_FUNCTION_OBJECT_(minimum, T, a < b ? a : b)

#undef HIPTHRU_FUNCTION_OBJECT_

template <typename T = void>
struct identity {
  HIPTHRU_HOST_DEVICE_ constexpr T operator()(const T& value) const { return value; }
};

template <>
struct identity<void> {
  template <typename T>
  HIPTHRU_HOST_DEVICE_ constexpr T operator()(const T& value) const {
    return value;
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_FUNCTIONAL_HPP_
