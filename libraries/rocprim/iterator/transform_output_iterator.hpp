// Applies a function to each item written.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_TRANSFORM_OUTPUT_ITERATOR_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_TRANSFORM_OUTPUT_ITERATOR_HPP_

#include <rocprim/nvidia_detail/iterator_facade.hpp>

namespace hipthru::detail {

template <typename Output, typename Function>
struct TransformedPlace {
  template <typename T>
  HIPTHRU_HOST_DEVICE_ TransformedPlace& operator=(const T& value) {
    *place = function(value);
    return *this;
  }

  Output place;
  Function function;
};

}  // namespace hipthru::detail

namespace rocprim {

template <typename Output, typename Function>
class transform_output_iterator
    : public hipthru::detail::IteratorFacade<transform_output_iterator<Output, Function>, Output,
                                             void,
                                             hipthru::detail::TransformedPlace<Output, Function>> {
 public:
  HIPTHRU_HOST_DEVICE_ transform_output_iterator(Output output, Function function)
      : transform_output_iterator::IteratorFacade(output), function_(function) {}
  HIPTHRU_HOST_DEVICE_ hipthru::detail::TransformedPlace<Output, Function> operator*() const {
    return {this->position_, function_};
  }

 private:
  Function function_;
};

template <typename Output, typename Function>
HIPTHRU_HOST_DEVICE_ transform_output_iterator<Output, Function> make_transform_output_iterator(
    Output output, Function function) {
  return {output, function};
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_TRANSFORM_OUTPUT_ITERATOR_HPP_
