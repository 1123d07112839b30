// The load and store classes, of both warps and blocks.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_TILE_IO_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_TILE_IO_HPP_

#include <rocprim/nvidia_detail/items.hpp>
#include <rocprim/nvidia_detail/tile_access.hpp>
#include <rocprim/types.hpp>

namespace hipthru::detail {

// In the order of rocPRIM's four enums of methods.
enum class TileMethod { kDirect, kStriped, kVectorize, kTranspose, kWarpTranspose };

// `Group` is a warp or a block. It has kThreads, Thread() and an Exchange class for the items.
template <typename T, unsigned int kItems, TileMethod kMethod, typename Group>
class TileIo {
  using Exchange = typename Group::Exchange;
  static constexpr bool kTransposes = kMethod >= TileMethod::kTranspose;
  static_assert(kMethod != TileMethod::kWarpTranspose || Group::kThreads % HIPTHRU_WARP_SIZE_ == 0,
                "A warp transpose needs a block of whole wavefronts.");

 public:
  using storage_type =
      std::conditional_t<kTransposes, typename Exchange::storage_type, rocprim::empty_type>;

 protected:
  static HIPTHRU_COLLECTIVE_ storage_type& OwnStorage() { return GivenOrOwn<storage_type>(); }

  // `bounds` is nothing, or the count of valid items, or that and a value for the others.
  template <typename Input, typename... Bounds>
  static HIPTHRU_COLLECTIVE_ void Load(Input tile, T (&items)[kItems],
                                       [[maybe_unused]] storage_type& storage, Bounds... bounds) {
    if constexpr (kMethod == TileMethod::kVectorize && sizeof...(Bounds) == 0) {
      LoadVectorized(Group::Thread(), tile, items);
    } else {
      OwnPlaces().Load(tile, items, bounds...);
    }
    if constexpr (kTransposes) Transpose</*kToBlocked=*/true>(items, storage);
  }

  template <typename Output, typename... Bounds>
  static HIPTHRU_COLLECTIVE_ void Store(Output tile, T (&items)[kItems],
                                        [[maybe_unused]] storage_type& storage, Bounds... bounds) {
    if constexpr (kTransposes) Transpose</*kToBlocked=*/false>(items, storage);
    if constexpr (kMethod == TileMethod::kVectorize && sizeof...(Bounds) == 0) {
      StoreVectorized(Group::Thread(), tile, items);
    } else {
      OwnPlaces().Store(tile, items, bounds...);
    }
  }

 private:
  // A warp transpose ends blocked whatever its width, so it stays within NVIDIA's warps.
  static HIPTHRU_COLLECTIVE_ auto OwnPlaces() {
    if constexpr (kMethod == TileMethod::kWarpTranspose) {
      return WarpStripedPlaces<kItems, HIPTHRU_WARP_SIZE_>(Group::Thread());
    } else if constexpr (kMethod == TileMethod::kStriped || kMethod == TileMethod::kTranspose) {
      return Places<Group::kThreads>{Group::Thread()};
    } else {
      return BlockedPlaces<kItems>(Group::Thread());
    }
  }

  template <bool kToBlocked>
  static HIPTHRU_COLLECTIVE_ void Transpose(T (&items)[kItems], storage_type& storage) {
    if constexpr (kMethod == TileMethod::kWarpTranspose) {
      typename Group::CubExchange exchange(storage.cub);
      kToBlocked ? exchange.WarpStripedToBlocked(items, items)
                 : exchange.BlockedToWarpStriped(items, items);
    } else {
      kToBlocked ? Exchange().striped_to_blocked(items, items, storage)
                 : Exchange().blocked_to_striped(items, items, storage);
    }
  }
};

template <typename T, unsigned int kItems, TileMethod kMethod, typename Group>
class TileLoad : TileIo<T, kItems, kMethod, Group> {
  using Io = TileIo<T, kItems, kMethod, Group>;

 public:
  using storage_type = typename Io::storage_type;

  template <typename Input>
  HIPTHRU_COLLECTIVE_ void load(Input tile, T (&items)[kItems],
                                storage_type& storage = Io::OwnStorage()) {
    Io::Load(tile, items, storage);
  }

  template <typename Input>
  HIPTHRU_COLLECTIVE_ void load(Input tile, T (&items)[kItems], unsigned int valid,
                                storage_type& storage = Io::OwnStorage()) {
    Io::Load(tile, items, storage, valid);
  }

  template <typename Input, typename Fill,
            std::enable_if_t<!std::is_same_v<Fill, storage_type>, int> = 0>
  HIPTHRU_COLLECTIVE_ void load(Input tile, T (&items)[kItems], unsigned int valid, Fill fill,
                                storage_type& storage = Io::OwnStorage()) {
    Io::Load(tile, items, storage, valid, fill);
  }
};

template <typename T, unsigned int kItems, TileMethod kMethod, typename Group>
class TileStore : TileIo<T, kItems, kMethod, Group> {
  using Io = TileIo<T, kItems, kMethod, Group>;

 public:
  using storage_type = typename Io::storage_type;

  template <typename Output>
  HIPTHRU_COLLECTIVE_ void store(Output tile, T (&items)[kItems],
                                 storage_type& storage = Io::OwnStorage()) {
    Io::Store(tile, items, storage);
  }

  template <typename Output>
  HIPTHRU_COLLECTIVE_ void store(Output tile, T (&items)[kItems], unsigned int valid,
                                 storage_type& storage = Io::OwnStorage()) {
    Io::Store(tile, items, storage, valid);
  }
};

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_TILE_IO_HPP_
