// The small types that rocPRIM's algorithms take.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_TYPES_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_TYPES_HPP_

#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>

#include <cuda/std/tuple>
#include <rocprim/config.hpp>
#include <type_traits>

namespace rocprim {

using half = ::__half;
using bfloat16 = ::hip_bfloat16;
using int128_t = __int128_t;
using uint128_t = __uint128_t;
using lane_mask_type =
    std::conditional_t<HIPTHRU_WAVEFRONT_SIZE_ == 32, unsigned int, unsigned long long>;

// CUB takes libcu++'s tuples from a key's decomposer.
using ::cuda::std::get;
using ::cuda::std::make_tuple;
using ::cuda::std::tie;
using ::cuda::std::tuple;
using ::cuda::std::tuple_element;
using ::cuda::std::tuple_element_t;
using ::cuda::std::tuple_size;

struct empty_type {};

template <typename Key, typename Value>
struct key_value_pair {
  using key_type = Key;
  using value_type = Value;

  key_value_pair() = default;
  HIPTHRU_HOST_DEVICE_ key_value_pair(Key first, Value second) : key(first), value(second) {}

  HIPTHRU_HOST_DEVICE_ bool operator==(const key_value_pair& other) const {
    return key == other.key && value == other.value;
  }
  HIPTHRU_HOST_DEVICE_ bool operator!=(const key_value_pair& other) const {
    return !(*this == other);
  }

  Key key;
  Value value;
};

// Two buffers that a sort passes its items between. The result is in current().
template <typename T>
class double_buffer {
 public:
  double_buffer() = default;
  HIPTHRU_HOST_DEVICE_ double_buffer(T* current, T* alternate)
      : current_(current), alternate_(alternate) {}

  HIPTHRU_HOST_DEVICE_ T* current() const { return current_; }
  HIPTHRU_HOST_DEVICE_ T* alternate() const { return alternate_; }
  HIPTHRU_HOST_DEVICE_ void swap() { *this = double_buffer(alternate_, current_); }

 private:
  T* current_ = nullptr;
  T* alternate_ = nullptr;
};

// An initial value that the device reads when the algorithm runs.
template <typename T, typename Iterator = T*>
class future_value {
 public:
  using value_type = T;
  using iterator_type = Iterator;

  HIPTHRU_HOST_DEVICE_ explicit future_value(Iterator place) : place_(place) {}
  HIPTHRU_HOST_DEVICE_ operator T() const { return *place_; }

  Iterator hipthru_detail_place() const { return place_; }

 private:
  Iterator place_;
};

// Room for items in shared memory, which runs no constructor.
template <typename T, unsigned int kCount, size_t kAlignment = alignof(T)>
class uninitialized_array {
 public:
  using c_array_t = T[kCount];

  template <typename... Args>
  HIPTHRU_HOST_DEVICE_ T& emplace(unsigned int index, Args&&... args) {
    return *::new (get_unsafe_array() + index) T(static_cast<Args&&>(args)...);
  }

  HIPTHRU_HOST_DEVICE_ c_array_t& get_unsafe_array() {
    return *reinterpret_cast<c_array_t*>(bytes_);
  }

 private:
  alignas(kAlignment) unsigned char bytes_[sizeof(T) * kCount];
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_TYPES_HPP_
