// Moves a thread's items between its registers and a tile in memory.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_TILE_ACCESS_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_TILE_ACCESS_HPP_

#include <cstdint>
#include <cstring>
#include <rocprim/config.hpp>
#include <type_traits>

namespace hipthru::detail {

// Where a thread's items lie in a tile: item i is at first + i * kStride.
template <unsigned int kStride>
struct Places {
  template <typename Input, typename T, int kItems>
  HIPTHRU_COLLECTIVE_ void Load(Input tile, T (&items)[kItems]) const {
    const Input own = tile + first;
#pragma unroll
    for (int i = 0; i < kItems; ++i) items[i] = *(own + i * kStride);
  }

  template <typename Input, typename T, int kItems>
  HIPTHRU_COLLECTIVE_ void Load(Input tile, T (&items)[kItems], unsigned int valid) const {
#pragma unroll
    for (int i = 0; i < kItems; ++i) {
      if (first + i * kStride < valid) items[i] = tile[first + i * kStride];
    }
  }

  template <typename Input, typename T, int kItems, typename Fill>
  HIPTHRU_COLLECTIVE_ void Load(Input tile, T (&items)[kItems], unsigned int valid,
                                Fill fill) const {
    for (T& item : items) item = static_cast<T>(fill);
    Load(tile, items, valid);
  }

  template <typename Output, typename T, int kItems>
  HIPTHRU_COLLECTIVE_ void Store(Output tile, T (&items)[kItems]) const {
    Output own = tile + first;
#pragma unroll
    for (int i = 0; i < kItems; ++i) own[i * kStride] = items[i];
  }

  template <typename Output, typename T, int kItems>
  HIPTHRU_COLLECTIVE_ void Store(Output tile, T (&items)[kItems], unsigned int valid) const {
#pragma unroll
    for (int i = 0; i < kItems; ++i) {
      if (first + i * kStride < valid) tile[first + i * kStride] = items[i];
    }
  }

  unsigned int first;
};

template <int kItems>
HIPTHRU_COLLECTIVE_ Places<1> BlockedPlaces(unsigned int thread) {
  return {thread * kItems};
}

template <int kItems, unsigned int kWidth>
HIPTHRU_COLLECTIVE_ Places<kWidth> WarpStripedPlaces(unsigned int thread) {
  return {thread / kWidth * kWidth * kItems + thread % kWidth};
}

// A thread's items, aligned so that they move in the widest accesses that their size allows.
template <typename T, int kItems>
struct alignas(sizeof(T) * kItems % 16 == 0  ? 16
               : sizeof(T) * kItems % 8 == 0 ? 8
               : sizeof(T) * kItems % 4 == 0 ? 4
                                             : 1) alignas(T) ItemVector {
  // AMD's wide accesses take any address. NVIDIA's fault on one that is not aligned.
  static HIPTHRU_COLLECTIVE_ bool Fits(const T* tile) {
    return reinterpret_cast<uintptr_t>(tile) % alignof(ItemVector) == 0;
  }

  T items[kItems];
};

template <typename Input, typename U, int kItems>
HIPTHRU_COLLECTIVE_ void LoadVectorized(unsigned int thread, Input tile, U (&items)[kItems]) {
  if constexpr (std::is_pointer_v<Input>) {
    using Vector = ItemVector<std::remove_const_t<std::remove_pointer_t<Input>>, kItems>;
    if (Vector::Fits(tile)) {
      const Vector vector = reinterpret_cast<const Vector*>(tile)[thread];
      return Places<1>{0}.Load(vector.items, items);
    }
  }
  BlockedPlaces<kItems>(thread).Load(tile, items);
}

template <typename Output, typename U, int kItems>
HIPTHRU_COLLECTIVE_ void StoreVectorized(unsigned int thread, Output tile, U (&items)[kItems]) {
  if constexpr (std::is_pointer_v<Output>) {
    using Vector = ItemVector<std::remove_pointer_t<Output>, kItems>;
    if (Vector::Fits(tile)) {
      Vector vector;
      Places<1>{0}.Store(vector.items, items);
      reinterpret_cast<Vector*>(tile)[thread] = vector;
      return;
    }
  }
  BlockedPlaces<kItems>(thread).Store(tile, items);
}

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_TILE_ACCESS_HPP_
