// Moves several iterators together, and reads or writes a tuple of their items.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_ZIP_ITERATOR_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_ZIP_ITERATOR_HPP_

#include <rocprim/nvidia_detail/iterator_facade.hpp>
#include <utility>

namespace hipthru::detail {

template <typename Indices, typename... Iterators>
struct ZipPosition;

template <size_t... kIndices, typename... Iterators>
struct ZipPosition<std::index_sequence<kIndices...>, Iterators...> {
  // An output that has no value type, as discard_iterator, stands for itself.
  using Value =
      rocprim::tuple<std::conditional_t<std::is_void_v<ItemOf<Iterators>>,
                                        typename std::iterator_traits<Iterators>::reference,
                                        ItemOf<Iterators>>...>;
  using Reference = rocprim::tuple<typename std::iterator_traits<Iterators>::reference...>;

  HIPTHRU_HOST_DEVICE_ Reference operator*() const {
    return Reference(*rocprim::get<kIndices>(iterators)...);
  }
  HIPTHRU_HOST_DEVICE_ void operator+=(std::ptrdiff_t steps) {
    ((rocprim::get<kIndices>(iterators) += steps), ...);
  }
  HIPTHRU_HOST_DEVICE_ std::ptrdiff_t operator-(const ZipPosition& other) const {
    return rocprim::get<0>(iterators) - rocprim::get<0>(other.iterators);
  }

  rocprim::tuple<Iterators...> iterators;
};

template <typename... Iterators>
using Zipped = ZipPosition<std::index_sequence_for<Iterators...>, Iterators...>;

}  // namespace hipthru::detail

namespace rocprim {

template <typename Tuple>
class zip_iterator;

template <typename... Iterators>
class zip_iterator<tuple<Iterators...>>
    : public hipthru::detail::IteratorFacade<
          zip_iterator<tuple<Iterators...>>, hipthru::detail::Zipped<Iterators...>,
          typename hipthru::detail::Zipped<Iterators...>::Value,
          typename hipthru::detail::Zipped<Iterators...>::Reference> {
 public:
  HIPTHRU_HOST_DEVICE_ zip_iterator(tuple<Iterators...> iterators)
      : zip_iterator::IteratorFacade({iterators}) {}
  HIPTHRU_HOST_DEVICE_ auto operator*() const { return *this->position_; }
};

template <typename Tuple>
HIPTHRU_HOST_DEVICE_ zip_iterator<Tuple> make_zip_iterator(Tuple iterators) {
  return iterators;
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_ZIP_ITERATOR_HPP_
