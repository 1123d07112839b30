// Rearranges items among the lanes of a logical warp.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_EXCHANGE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_EXCHANGE_HPP_

#include <rocprim/intrinsics.hpp>

namespace rocprim {

template <typename T, unsigned int kItems, unsigned int kWidth = HIPTHRU_WAVEFRONT_SIZE_,
          arch::wavefront::target = arch::wavefront::get_target()>
class warp_exchange {
  using Warp = hipthru::detail::LogicalWarp<kWidth>;

  // The place in the tile of a lane's item.
  static HIPTHRU_COLLECTIVE_ int Blocked(int item) { return Warp::Lane() * kItems + item; }
  static HIPTHRU_COLLECTIVE_ int Striped(int item) { return item * kWidth + Warp::Lane(); }

 public:
  // A gap after every 32 items keeps blocked accesses on different banks.
  using storage_type = uninitialized_array<T, kItems * kWidth + kItems * kWidth / 32>;

  template <typename U>
  HIPTHRU_COLLECTIVE_ void blocked_to_striped(const T (&input)[kItems], U (&output)[kItems],
                                              storage_type& storage) {
    Exchange(
        input, output, storage, [](int i) { return Blocked(i); }, [](int i) { return Striped(i); });
  }

  template <typename U>
  HIPTHRU_COLLECTIVE_ void striped_to_blocked(const T (&input)[kItems], U (&output)[kItems],
                                              storage_type& storage) {
    Exchange(
        input, output, storage, [](int i) { return Striped(i); }, [](int i) { return Blocked(i); });
  }

  template <typename U, typename Rank>
  HIPTHRU_COLLECTIVE_ void scatter_to_striped(const T (&input)[kItems], U (&output)[kItems],
                                              const Rank (&ranks)[kItems], storage_type& storage) {
    Exchange(
        input, output, storage, [&](int i) { return ranks[i]; }, [](int i) { return Striped(i); });
  }

  template <typename U>
  HIPTHRU_COLLECTIVE_ void blocked_to_striped_shuffle(const T (&input)[kItems],
                                                      U (&output)[kItems]) {
    Gather(input, output,
           [](int i) { return int2{Striped(i) / int{kItems}, Striped(i) % int{kItems}}; });
  }

  template <typename U>
  HIPTHRU_COLLECTIVE_ void striped_to_blocked_shuffle(const T (&input)[kItems],
                                                      U (&output)[kItems]) {
    Gather(input, output,
           [](int i) { return int2{Blocked(i) % int{kWidth}, Blocked(i) / int{kWidth}}; });
  }

 private:
  template <typename U, typename From, typename To>
  static HIPTHRU_COLLECTIVE_ void Exchange(const T (&input)[kItems], U (&output)[kItems],
                                           storage_type& storage, From from, To to) {
    const auto padded = [](unsigned int place) { return place + place / 32; };
    Warp::Sync();  // AMD's lanes run in step, so a program may reuse the storage at once.
#pragma unroll
    for (int i = 0; i < int{kItems}; ++i) storage.emplace(padded(from(i)), input[i]);
    Warp::Sync();
#pragma unroll
    for (int i = 0; i < int{kItems}; ++i) output[i] = storage.get_unsafe_array()[padded(to(i))];
  }

  // source(i) is the lane that holds output i, and which of that lane's items it is.
  template <typename U, typename Source>
  static HIPTHRU_COLLECTIVE_ void Gather(const T (&input)[kItems], U (&output)[kItems],
                                         Source source) {
    U gathered[kItems] = {};
#pragma unroll
    for (int i = 0; i < int{kItems}; ++i) {
#pragma unroll
      for (int item = 0; item < int{kItems}; ++item) {
        const T value = Warp::Read(input[item], source(i).x);
        if (item == source(i).y) gathered[i] = value;
      }
    }
#pragma unroll
    for (int i = 0; i < int{kItems}; ++i) output[i] = gathered[i];
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_EXCHANGE_HPP_
