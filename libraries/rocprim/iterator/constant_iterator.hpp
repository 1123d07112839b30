// Gives the same value everywhere.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_CONSTANT_ITERATOR_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_CONSTANT_ITERATOR_HPP_

#include <rocprim/nvidia_detail/iterator_facade.hpp>

namespace rocprim {

template <typename T, typename Difference = std::ptrdiff_t>
class constant_iterator
    : public hipthru::detail::IteratorFacade<constant_iterator<T, Difference>, size_t,
                                             std::remove_const_t<T>, std::remove_const_t<T>,
                                             Difference> {
 public:
  HIPTHRU_HOST_DEVICE_ explicit constant_iterator(T value, size_t index = 0)
      : constant_iterator::IteratorFacade(index), value_(value) {}
  HIPTHRU_HOST_DEVICE_ std::remove_const_t<T> operator*() const { return value_; }

 private:
  std::remove_const_t<T> value_;
};

template <typename T, typename Difference = std::ptrdiff_t>
HIPTHRU_HOST_DEVICE_ constant_iterator<T, Difference> make_constant_iterator(T value,
                                                                             size_t index = 0) {
  return constant_iterator<T, Difference>(value, index);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_CONSTANT_ITERATOR_HPP_
