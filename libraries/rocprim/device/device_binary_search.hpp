// Looks for each of many needles in a sorted haystack in device memory.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_BINARY_SEARCH_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_BINARY_SEARCH_HPP_

#include <rocprim/device/device_transform.hpp>
#include <rocprim/nvidia_detail/partition_point.hpp>

namespace hipthru::detail {

enum class Sought { kLowerBound, kUpperBound, kPresence };

template <Sought kSought, typename Haystack, typename Less>
struct SearchFor {
  template <typename Needle>
  HIPTHRU_COLLECTIVE_ size_t operator()(const Needle& needle) {
    if constexpr (kSought == Sought::kUpperBound) {
      return PartitionPoint(size, [&](size_t i) { return !is_less(needle, haystack[i]); });
    } else {
      const size_t place =
          PartitionPoint(size, [&](size_t i) { return is_less(haystack[i], needle); });
      if constexpr (kSought == Sought::kPresence) {
        return place < size && !is_less(needle, haystack[place]);
      } else {
        return place;
      }
    }
  }

  Haystack haystack;
  size_t size;
  Less is_less;
};

}  // namespace hipthru::detail

namespace rocprim {

#define HIPTHRU_BINARY_SEARCH_(name, kSought)                                                      \
  template <typename Config = default_config, typename Haystack, typename Needles,                 \
            typename Output, typename Less = less<>>                                               \
  hipError_t name(HIPTHRU_STORAGE_PARAMETERS_, Haystack haystack, Needles needles, Output output,  \
                  size_t haystack_size, size_t needles_size, Less is_less = Less(),                \
                  HIPTHRU_STREAM_PARAMETERS_) {                                                    \
    using namespace hipthru::detail;                                                               \
    const SearchFor<Sought::kSought, Haystack, Less> search{haystack, haystack_size, is_less};     \
    HIPTHRU_RETURN_CALL_(                                                                          \
        storage ? rocprim::transform(needles, output, needles_size, search, stream) : hipSuccess); \
  }

HIPTHRU_BINARY_SEARCH_(lower_bound, kLowerBound)
HIPTHRU_BINARY_SEARCH_(upper_bound, kUpperBound)
HIPTHRU_BINARY_SEARCH_(binary_search, kPresence)

#undef HIPTHRU_BINARY_SEARCH_

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_BINARY_SEARCH_HPP_
