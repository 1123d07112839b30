// Applies a function to each item read.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_TRANSFORM_ITERATOR_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_TRANSFORM_ITERATOR_HPP_

#include <rocprim/nvidia_detail/iterator_facade.hpp>

namespace rocprim {

template <typename Input, typename Function,
          typename Value = std::decay_t<invoke_result_t<Function, hipthru::detail::ItemOf<Input>>>>
class transform_iterator
    : public hipthru::detail::IteratorFacade<transform_iterator<Input, Function, Value>, Input,
                                             Value> {
 public:
  using unary_function = Function;

  HIPTHRU_HOST_DEVICE_ transform_iterator(Input input, Function function)
      : transform_iterator::IteratorFacade(input), function_(function) {}
  HIPTHRU_HOST_DEVICE_ Value operator*() const { return function_(*this->position_); }

 private:
  mutable Function function_;
};

template <typename Input, typename Function>
HIPTHRU_HOST_DEVICE_ transform_iterator<Input, Function> make_transform_iterator(
    Input input, Function function) {
  return {input, function};
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_TRANSFORM_ITERATOR_HPP_
