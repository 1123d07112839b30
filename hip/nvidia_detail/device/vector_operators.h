// AMD's element-wise operators for the vector types, on the host and the device. A scalar is
// converted to the element type and used for every element.
//
// Programs that also build as CUDA bring operators of their own, and ours are written to lose to
// them. Should one still be ambiguous, -DHIPTHRU_NO_VECTOR_OPERATORS removes all of ours.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_VECTOR_OPERATORS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_VECTOR_OPERATORS_H_

#include <hip/nvidia_detail/device/vector_elements.h>

#if defined(__cplusplus) && !defined(HIPTHRU_NO_VECTOR_OPERATORS)

namespace hipthru {
namespace detail {

template <typename VectorType>
using AnyVector = EnableIf<sizeof(ElementOf<VectorType>) != 0, VectorType>;

template <typename VectorType>
using IntegerVector = EnableIf<Number<ElementOf<VectorType>>::kInteger, VectorType>;

template <typename VectorType>
using SignedVector = EnableIf<Number<ElementOf<VectorType>>::kSigned, VectorType>;

// The second of two vectors. It takes a conversion to make one, so any operator of the program's is
// a better match, even a template for all types.
template <typename VectorType>
struct Second {
  HIPTHRU_HOST_DEVICE_ constexpr Second(const VectorType& vector) : value(vector) {}
  VectorType value;
};

struct Negate {
  template <typename T>
  static HIPTHRU_HOST_DEVICE_ constexpr T Of(T a, T /*unused*/) {
    return static_cast<T>(-a);
  }
};

// A namespace of their own keeps the operators from hiding any that other code in detail needs.
namespace vector_operators {

#define HIPTHRU_OPERATOR_        \
  template <typename VectorType> \
  HIPTHRU_HOST_DEVICE_

// `op` and `op=`, for the vectors that `Vector` admits.
#define HIPTHRU_BINARY_(op, Name, Vector)                                                        \
  struct Name {                                                                                  \
    template <typename T>                                                                        \
    static HIPTHRU_HOST_DEVICE_ constexpr T Of(T a, T b) {                                       \
      return static_cast<T>(a op b);                                                             \
    }                                                                                            \
  };                                                                                             \
  HIPTHRU_OPERATOR_ constexpr VectorType operator op(const VectorType& a, Second<Vector> b) {    \
    return Zip<Name>(a, b.value);                                                                \
  }                                                                                              \
  HIPTHRU_OPERATOR_ constexpr Vector operator op(const VectorType& a, ElementOf<VectorType> b) { \
    return Zip<Name>(a, Splat<VectorType>(b));                                                   \
  }                                                                                              \
  HIPTHRU_OPERATOR_ constexpr Vector operator op(ElementOf<VectorType> a, const VectorType& b) { \
    return Zip<Name>(Splat<VectorType>(a), b);                                                   \
  }                                                                                              \
  HIPTHRU_OPERATOR_ VectorType& operator op## = (VectorType & a, Second<Vector> b) {             \
    return a = Zip<Name>(a, b.value);                                                            \
  }                                                                                              \
  HIPTHRU_OPERATOR_ Vector& operator op## = (VectorType & a, ElementOf<VectorType> b) {          \
    return a = Zip<Name>(a, Splat<VectorType>(b));                                               \
  }

HIPTHRU_BINARY_(+, Plus, AnyVector<VectorType>)
HIPTHRU_BINARY_(-, Minus, AnyVector<VectorType>)
HIPTHRU_BINARY_(*, Times, AnyVector<VectorType>)
HIPTHRU_BINARY_(/, Quotient, AnyVector<VectorType>)
HIPTHRU_BINARY_(%, Remainder, IntegerVector<VectorType>)
HIPTHRU_BINARY_(&, BitAnd, IntegerVector<VectorType>)
HIPTHRU_BINARY_(|, BitOr, IntegerVector<VectorType>)
HIPTHRU_BINARY_(^, BitXor, IntegerVector<VectorType>)
HIPTHRU_BINARY_(<<, ShiftLeft, IntegerVector<VectorType>)
HIPTHRU_BINARY_(>>, ShiftRight, IntegerVector<VectorType>)

// `Second` would be ambiguous with its mirror image in C++20. Two type parameters, of which the
// call to Equal demands that they agree, lose to a program's template with one.
#define HIPTHRU_COMPARISON_(op)                                                                \
  template <typename VectorType, typename OtherType, typename = AnyVector<VectorType>>         \
  HIPTHRU_HOST_DEVICE_ constexpr auto operator op(const VectorType& a, const OtherType& b)     \
      ->decltype(detail::Equal(a, b)) {                                                        \
    return detail::Equal(a, b) op true;                                                        \
  }                                                                                            \
  HIPTHRU_OPERATOR_ constexpr bool operator op(const VectorType& a, ElementOf<VectorType> b) { \
    return detail::Equal(a, Splat<VectorType>(b)) op true;                                     \
  }                                                                                            \
  HIPTHRU_OPERATOR_ constexpr bool operator op(ElementOf<VectorType> a, const VectorType& b) { \
    return detail::Equal(Splat<VectorType>(a), b) op true;                                     \
  }

HIPTHRU_COMPARISON_(==)
HIPTHRU_COMPARISON_(!=)

#define HIPTHRU_STEP_(op, Name)                                             \
  HIPTHRU_OPERATOR_ AnyVector<VectorType>& operator op(VectorType& a) {     \
    return a = Zip<Name>(a, Splat<VectorType>(1));                          \
  }                                                                         \
  HIPTHRU_OPERATOR_ AnyVector<VectorType> operator op(VectorType& a, int) { \
    const VectorType old = a;                                               \
    op a;                                                                   \
    return old;                                                             \
  }

HIPTHRU_STEP_(++, Plus)
HIPTHRU_STEP_(--, Minus)

HIPTHRU_OPERATOR_ constexpr SignedVector<VectorType> operator-(const VectorType& a) {
  return Zip<Negate>(a, a);
}

HIPTHRU_OPERATOR_ constexpr IntegerVector<VectorType> operator~(const VectorType& a) {
  return Zip<BitXor>(a, Splat<VectorType>(static_cast<ElementOf<VectorType>>(-1)));
}

#undef HIPTHRU_STEP_
#undef HIPTHRU_COMPARISON_
#undef HIPTHRU_BINARY_
#undef HIPTHRU_OPERATOR_

}  // namespace vector_operators
}  // namespace detail
}  // namespace hipthru

// One by one, because lookup by argument ignores a using-directive.
using hipthru::detail::vector_operators::operator+;
using hipthru::detail::vector_operators::operator-;
using hipthru::detail::vector_operators::operator*;
using hipthru::detail::vector_operators::operator/;
using hipthru::detail::vector_operators::operator%;
using hipthru::detail::vector_operators::operator&;
using hipthru::detail::vector_operators::operator|;
using hipthru::detail::vector_operators::operator^;
using hipthru::detail::vector_operators::operator<<;
using hipthru::detail::vector_operators::operator>>;
using hipthru::detail::vector_operators::operator+=;
using hipthru::detail::vector_operators::operator-=;
using hipthru::detail::vector_operators::operator*=;
using hipthru::detail::vector_operators::operator/=;
using hipthru::detail::vector_operators::operator%=;
using hipthru::detail::vector_operators::operator&=;
using hipthru::detail::vector_operators::operator|=;
using hipthru::detail::vector_operators::operator^=;
using hipthru::detail::vector_operators::operator<<=;
using hipthru::detail::vector_operators::operator>>=;
using hipthru::detail::vector_operators::operator==;
using hipthru::detail::vector_operators::operator!=;
using hipthru::detail::vector_operators::operator++;
using hipthru::detail::vector_operators::operator--;
using hipthru::detail::vector_operators::operator~;

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_VECTOR_OPERATORS_H_
