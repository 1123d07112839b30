// Goes backwards, from the item before the one that it is given.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_REVERSE_ITERATOR_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_REVERSE_ITERATOR_HPP_

#include <rocprim/nvidia_detail/iterator_facade.hpp>

namespace rocprim {

template <typename Base>
class reverse_iterator
    : public hipthru::detail::IteratorFacade<
          reverse_iterator<Base>, Base, hipthru::detail::ItemOf<Base>,
          typename std::iterator_traits<Base>::reference, std::ptrdiff_t, /*kDirection=*/-1> {
 public:
  HIPTHRU_HOST_DEVICE_ explicit reverse_iterator(Base end = Base())
      : reverse_iterator::IteratorFacade(end) {}
  HIPTHRU_HOST_DEVICE_ Base base() const { return this->position_; }
  HIPTHRU_HOST_DEVICE_ typename std::iterator_traits<Base>::reference operator*() const {
    return *(base() - 1);
  }
};

template <typename Base>
HIPTHRU_HOST_DEVICE_ reverse_iterator<Base> make_reverse_iterator(Base end) {
  return reverse_iterator<Base>(end);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_REVERSE_ITERATOR_HPP_
