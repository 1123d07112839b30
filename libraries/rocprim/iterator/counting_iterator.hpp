// Counts upwards.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_COUNTING_ITERATOR_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_COUNTING_ITERATOR_HPP_

#include <rocprim/nvidia_detail/iterator_facade.hpp>

namespace rocprim {

template <typename T, typename Difference = std::ptrdiff_t>
class counting_iterator
    : public hipthru::detail::IteratorFacade<counting_iterator<T, Difference>,
                                             std::remove_const_t<T>, std::remove_const_t<T>,
                                             std::remove_const_t<T>, Difference> {
 public:
  HIPTHRU_HOST_DEVICE_ explicit counting_iterator(T first = T())
      : counting_iterator::IteratorFacade(first) {}
  HIPTHRU_HOST_DEVICE_ std::remove_const_t<T> operator*() const { return this->position_; }
};

template <typename T, typename Difference = std::ptrdiff_t>
HIPTHRU_HOST_DEVICE_ counting_iterator<T, Difference> make_counting_iterator(T first) {
  return counting_iterator<T, Difference>(first);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_COUNTING_ITERATOR_HPP_
