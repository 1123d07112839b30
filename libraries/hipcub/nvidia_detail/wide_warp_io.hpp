// WarpLoad and WarpStore for wavefronts of 64 lanes, on rocPRIM's. CUB's stop at 32.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_IO_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_IO_HPP_

#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_store.cuh>
#include <hipcub/config.hpp>
#include <rocprim/warp/warp_load.hpp>
#include <rocprim/warp/warp_store.hpp>

namespace hipcub {

static_assert(::cub::WARP_LOAD_TRANSPOSE ==
                      static_cast<int>(rocprim::warp_load_method::warp_load_transpose) &&
                  ::cub::WARP_STORE_STRIPED ==
                      static_cast<int>(rocprim::warp_store_method::warp_store_striped),
              "CUB lists its algorithms in rocPRIM's order");

// Each logical warp of a block needs storage of its own, so there is no constructor without any.
template <typename T, int kItems, ::cub::WarpLoadAlgorithm kAlgorithm = ::cub::WARP_LOAD_DIRECT,
          int kWidth = HIPCUB_DEVICE_WARP_THREADS, int kArch = 0>
class WarpLoad {
  using Prim =
      rocprim::warp_load<T, kItems, kWidth, static_cast<rocprim::warp_load_method>(kAlgorithm)>;

 public:
  using TempStorage = typename Prim::storage_type;

  HIPTHRU_COLLECTIVE_ WarpLoad(TempStorage& storage) : storage_(storage) {}

  template <typename Input, typename... Bounds>
  HIPTHRU_COLLECTIVE_ void Load(Input tile, T (&items)[kItems], Bounds... bounds) {
    Prim().load(tile, items, bounds..., storage_);
  }

 private:
  TempStorage& storage_;
};

template <typename T, int kItems, ::cub::WarpStoreAlgorithm kAlgorithm = ::cub::WARP_STORE_DIRECT,
          int kWidth = HIPCUB_DEVICE_WARP_THREADS, int kArch = 0>
class WarpStore {
  using Prim =
      rocprim::warp_store<T, kItems, kWidth, static_cast<rocprim::warp_store_method>(kAlgorithm)>;

 public:
  using TempStorage = typename Prim::storage_type;

  HIPTHRU_COLLECTIVE_ WarpStore(TempStorage& storage) : storage_(storage) {}

  template <typename Output, typename... Valid>
  HIPTHRU_COLLECTIVE_ void Store(Output tile, T (&items)[kItems], Valid... valid) {
    Prim().store(tile, items, valid..., storage_);
  }

 private:
  TempStorage& storage_;
};

}  // namespace hipcub

#endif  // HIPTHRU_LIBRARIES_HIPCUB_NVIDIA_DETAIL_WIDE_WARP_IO_HPP_
