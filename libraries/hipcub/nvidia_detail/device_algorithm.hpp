// Forwards a device-wide algorithm to CUB, so that it returns a hipError_t.
//
// The arguments are passed on whatever they are, so each of the toolkit's overloads is there.
// Forwarding turns a literal 0 or NULL into an integer, which is put right here for the stream.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_DEVICE_ALGORITHM_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_DEVICE_ALGORITHM_HPP_

#include <hipcub/config.hpp>
#include <hipcub/thread/thread_operators.hpp>
#include <hipcub/util_type.hpp>

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace hipthru::detail {

template <typename Algorithm, typename... Args>
hipError_t CallCub(Algorithm algorithm, Args&... args);

template <typename Algorithm, typename Tuple, std::size_t... kIndices, typename... Tail>
hipError_t CallCubOnFirst(Algorithm algorithm, Tuple args, std::index_sequence<kIndices...>,
                          Tail... tail) {
  return CallCub(algorithm, std::get<kIndices>(args)..., tail...);
}

// A last bool is debug_synchronous only after a stream. Otherwise it is data, as an initial value.
template <typename... Args>
constexpr bool EndsWithDebugFlag() {
  using Types = std::tuple<std::nullptr_t, std::decay_t<Args>...>;
  using Before = std::tuple_element_t<sizeof...(Args) - 1, Types>;
  return std::is_same_v<std::tuple_element_t<sizeof...(Args), Types>, bool> &&
         (std::is_integral_v<Before> || std::is_convertible_v<Before, hipStream_t>);
}

template <typename Algorithm, typename... Args>
hipError_t CallCub(Algorithm algorithm, Args&... args) {
  using AllButLast = std::make_index_sequence<sizeof...(Args) - 1>;
  using Last = std::decay_t<std::tuple_element_t<sizeof...(Args) - 1, std::tuple<Args...>>>;
  if constexpr (EndsWithDebugFlag<Args...>()) {
    // debug_synchronous, which hipCUB has come to ignore and CUDA 13 has dropped.
    return CallCubOnFirst(algorithm, std::tie(args...), AllButLast());
  } else if constexpr (std::is_integral_v<Last> && !std::is_invocable_v<Algorithm, Args&...>) {
    HIPTHRU_REQUIRE_(std::get<sizeof...(Args) - 1>(std::tie(args...)) == 0, hipErrorInvalidValue);
    return CallCubOnFirst(algorithm, std::tie(args...), AllButLast(), hipStream_t());
  } else {
    return static_cast<hipError_t>(algorithm(args...));
  }
}

}  // namespace hipthru::detail

// The body of a forward. The call is spelled twice so that CallCub can ask whether it is valid.
#define HIPTHRU_CUB_FORWARD_(...)    \
  return ::hipthru::detail::CallCub( \
      [&](auto&... rest) -> decltype(__VA_ARGS__) { return __VA_ARGS__; }, args...)

// `Types` holds any template arguments that the caller gives.
#define HIPTHRU_CUB_ALGORITHM_(Class, Name)                                              \
  template <typename... Types, typename... Args>                                         \
  static hipError_t Name(void* storage, size_t& storage_bytes, Args&&... args) {         \
    HIPTHRU_CUB_FORWARD_(::cub::Class::Name<Types...>(storage, storage_bytes, rest...)); \
  }

#define HIPTHRU_CUB_CHANNEL_ALGORITHM_(Class, Name)                                       \
  template <int kChannels, int kActiveChannels, typename... Args>                         \
  static hipError_t Name(void* storage, size_t& storage_bytes, Args&&... args) {          \
    HIPTHRU_CUB_FORWARD_(                                                                 \
        ::cub::Class::Name<kChannels, kActiveChannels>(storage, storage_bytes, rest...)); \
  }

#define HIPTHRU_CUB_STORAGELESS_ALGORITHM_(Class, Name) \
  template <typename... Args>                           \
  static hipError_t Name(Args&&... args) {              \
    HIPTHRU_CUB_FORWARD_(::cub::Class::Name(rest...));  \
  }

#endif  // HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_DEVICE_ALGORITHM_HPP_
