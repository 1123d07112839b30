// An output that keeps nothing.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_DISCARD_ITERATOR_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_DISCARD_ITERATOR_HPP_

#include <rocprim/nvidia_detail/iterator_facade.hpp>

namespace hipthru::detail {

struct Discarded {
  Discarded() = default;

  template <typename T>
  HIPTHRU_HOST_DEVICE_ Discarded(const T& /*value*/) {}
};

}  // namespace hipthru::detail

namespace rocprim {

// CUB computes in an output's value type, unless that is void.
class discard_iterator : public hipthru::detail::IteratorFacade<discard_iterator, size_t, void,
                                                                hipthru::detail::Discarded> {
 public:
  HIPTHRU_HOST_DEVICE_ discard_iterator(size_t index = 0) : IteratorFacade(index) {}
  HIPTHRU_HOST_DEVICE_ reference operator*() const { return {}; }
};

HIPTHRU_HOST_DEVICE_ discard_iterator make_discard_iterator(size_t index = 0) { return index; }

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_DISCARD_ITERATOR_HPP_
