// All of a random-access iterator but what it points to.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_ITERATOR_FACADE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_ITERATOR_FACADE_HPP_

#include <cstddef>
#include <iterator>
#include <rocprim/type_traits.hpp>

namespace hipthru::detail {

// `Position` is an integer or another iterator. `Derived` adds operator*.
template <typename Derived, typename Position, typename Value, typename Reference = Value,
          typename Difference = std::ptrdiff_t, int kDirection = 1>
class IteratorFacade {
 public:
  using value_type = Value;
  using reference = Reference;
  using pointer = const Value*;
  using difference_type = Difference;
  using iterator_category = std::random_access_iterator_tag;

  HIPTHRU_HOST_DEVICE_ Derived& operator+=(Difference steps) {
    position_ += kDirection * steps;
    return static_cast<Derived&>(*this);
  }
  HIPTHRU_HOST_DEVICE_ Derived& operator-=(Difference steps) { return *this += -steps; }
  HIPTHRU_HOST_DEVICE_ Derived& operator++() { return *this += 1; }
  HIPTHRU_HOST_DEVICE_ Derived& operator--() { return *this -= 1; }
  HIPTHRU_HOST_DEVICE_ Derived operator++(int) { return ++*this - 1; }
  HIPTHRU_HOST_DEVICE_ Derived operator--(int) { return --*this + 1; }

  HIPTHRU_HOST_DEVICE_ Derived operator+(Difference steps) const {
    Derived moved = static_cast<const Derived&>(*this);
    return moved += steps;
  }
  HIPTHRU_HOST_DEVICE_ Derived operator-(Difference steps) const { return *this + -steps; }
  HIPTHRU_HOST_DEVICE_ Reference operator[](Difference steps) const { return *(*this + steps); }

  friend HIPTHRU_HOST_DEVICE_ Derived operator+(Difference steps, const Derived& from) {
    return from + steps;
  }

  HIPTHRU_HOST_DEVICE_ Difference operator-(const IteratorFacade& other) const {
    if constexpr (std::is_integral_v<Position>) {  // It may be unsigned, and narrow.
      return kDirection *
             (static_cast<Difference>(position_) - static_cast<Difference>(other.position_));
    } else {
      return kDirection * static_cast<Difference>(position_ - other.position_);
    }
  }

  HIPTHRU_HOST_DEVICE_ bool operator==(const IteratorFacade& other) const {
    return *this - other == 0;
  }
  HIPTHRU_HOST_DEVICE_ bool operator!=(const IteratorFacade& other) const {
    return *this - other != 0;
  }
  HIPTHRU_HOST_DEVICE_ bool operator<(const IteratorFacade& other) const {
    return *this - other < 0;
  }
  HIPTHRU_HOST_DEVICE_ bool operator>(const IteratorFacade& other) const {
    return *this - other > 0;
  }
  HIPTHRU_HOST_DEVICE_ bool operator<=(const IteratorFacade& other) const {
    return *this - other <= 0;
  }
  HIPTHRU_HOST_DEVICE_ bool operator>=(const IteratorFacade& other) const {
    return *this - other >= 0;
  }

 private:
  friend Derived;

  HIPTHRU_HOST_DEVICE_ explicit IteratorFacade(Position position) : position_(position) {}

  Position position_;
};

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_ITERATOR_FACADE_HPP_
