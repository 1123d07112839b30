// Pairs each item with its index.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_ARG_INDEX_ITERATOR_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_ARG_INDEX_ITERATOR_HPP_

#include <rocprim/nvidia_detail/iterator_facade.hpp>

namespace rocprim {

template <typename Input, typename Difference = std::ptrdiff_t,
          typename Item = hipthru::detail::ItemOf<Input>>
class arg_index_iterator
    : public hipthru::detail::IteratorFacade<arg_index_iterator<Input, Difference, Item>, Input,
                                             key_value_pair<Difference, Item>,
                                             key_value_pair<Difference, Item>, Difference> {
 public:
  HIPTHRU_HOST_DEVICE_ arg_index_iterator(Input input, Difference first_index = 0)
      : arg_index_iterator::IteratorFacade(input), first_(input), first_index_(first_index) {}

  HIPTHRU_HOST_DEVICE_ key_value_pair<Difference, Item> operator*() const {
    return {static_cast<Difference>(first_index_ + (this->position_ - first_)), *this->position_};
  }

  // Makes this item's index 0.
  HIPTHRU_HOST_DEVICE_ void normalize() { *this = arg_index_iterator(this->position_); }

 private:
  Input first_;
  Difference first_index_;
};

template <typename Input, typename Difference = std::ptrdiff_t,
          typename Item = hipthru::detail::ItemOf<Input>>
HIPTHRU_HOST_DEVICE_ arg_index_iterator<Input, Difference, Item> make_arg_index_iterator(
    Input input, Difference first_index = 0) {
  return {input, first_index};
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_ARG_INDEX_ITERATOR_HPP_
