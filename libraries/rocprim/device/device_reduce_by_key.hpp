// Reduces each run of equal keys in device memory.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_REDUCE_BY_KEY_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_REDUCE_BY_KEY_HPP_

#include <cub/device/device_reduce.cuh>
#include <rocprim/device/device_select.hpp>

namespace rocprim {

template <typename Config = default_config, typename Keys, typename Input, typename Unique,
          typename Output, typename Count, typename Op = plus<hipthru::detail::ItemOf<Input>>,
          typename Equal = equal_to<hipthru::detail::ItemOf<Keys>>>
hipError_t reduce_by_key(HIPTHRU_STORAGE_PARAMETERS_, Keys keys, Input input, size_t size,
                         Unique unique_keys, Output output, Count runs, Op op = Op(),
                         Equal equal = Equal(), HIPTHRU_STREAM_PARAMETERS_) {
  using namespace hipthru::detail;
  using Sum = accumulator_t<Op, ItemOf<Input>>;
  HIPTHRU_REQUIRE_COUNT_FITS_(size, int);
  auto cub_op = ForCub<Sum>(op);
  Workspace workspace(storage, bytes);
  const auto reduce_runs = [&](auto run_keys) {
    using Dispatch = ::cub::DispatchReduceByKey<Keys, decltype(run_keys), Input, Output, Count,
                                                Equal, decltype(cub_op), int, Sum>;
    return workspace.Run([&](void* rest, size_t& rest_bytes) {
      return Dispatch::Dispatch(rest, rest_bytes, keys, run_keys, input, output, runs, equal,
                                cub_op, static_cast<int>(size), stream);
    });
  };
  if constexpr (kIsObjectFor<equal_to, Equal, ItemOf<Keys>> && std::is_scalar_v<ItemOf<Keys>>) {
    HIPTHRU_TRY_(reduce_runs(unique_keys));
  } else {
    // The keys of a run may differ. CUB would give the last of them, and rocPRIM gives the first.
    HIPTHRU_TRY_(reduce_runs(discard_iterator()));
    HIPTHRU_TRY_(workspace.Run([&](void* rest, size_t& rest_bytes) {
      return rocprim::unique(rest, rest_bytes, keys, unique_keys, runs, size, equal, stream);
    }));
  }
  return Finish(storage, bytes, stream, debug_synchronous);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_REDUCE_BY_KEY_HPP_
