// Prefix scans of segments of device memory, which are given by their offsets or by head flags.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEGMENTED_SCAN_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEGMENTED_SCAN_HPP_

#include <rocprim/block/block_load.hpp>
#include <rocprim/block/block_scan.hpp>
#include <rocprim/block/block_store.hpp>
#include <rocprim/device/device_scan_by_key.hpp>

namespace hipthru::detail {

// Head flags, taken as keys, are in one run for as long as no flag is set.
struct NotAHead {
  template <typename Flag>
  HIPTHRU_HOST_DEVICE_ bool operator()(const Flag& /*previous*/, const Flag& flag) const {
    return !flag;
  }
};

constexpr int kSegmentThreads = 256;

// CUB has no such scan. Each block takes one segment, a tile at a time.
template <typename Sum, bool kInclusive, typename Input, typename Output, typename Offsets,
          typename Op>
__global__ __launch_bounds__(kSegmentThreads) void ScanSegments(Input input, Output output,
                                                                Offsets begins, Offsets ends,
                                                                Sum carried, Op op) {
  using BlockScan = rocprim::block_scan<Sum, kSegmentThreads>;
  constexpr unsigned int kItems = sizeof(Sum) <= 8 ? 4 : 1, kTile = kSegmentThreads * kItems;
  __shared__ typename BlockScan::storage_type storage;
  const size_t begin = begins[blockIdx.x], end = ends[blockIdx.x];
  for (size_t tile = begin; tile < end; tile += kTile) {
    const auto valid = static_cast<unsigned int>(rocprim::min<size_t>(end - tile, kTile));
    Sum items[kItems];
    Sum total;
    // What lies beyond the segment changes only the last tile's total, which nothing uses.
    rocprim::block_load_direct_blocked(threadIdx.x, input + tile, items, valid, input[tile]);
    const bool continues = !kInclusive || tile != begin;
    if constexpr (kInclusive) {
      BlockScan().inclusive_scan(items, items, total, storage, op);
      for (Sum& item : items) item = continues ? static_cast<Sum>(op(carried, item)) : item;
    } else {
      BlockScan().exclusive_scan(items, items, carried, total, storage, op);
    }
    carried = continues ? static_cast<Sum>(op(carried, total)) : total;
    rocprim::block_store_direct_blocked(threadIdx.x, output + tile, items, valid);
    __syncthreads();
  }
}

template <bool kInclusive, typename Input, typename Output, typename Offsets, typename Sum,
          typename Op>
hipError_t SegmentedScan(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output,
                         unsigned int segments, Offsets begins, Offsets ends, Sum init, Op op,
                         hipStream_t stream, bool debug_synchronous) {
  if (storage == nullptr || segments == 0) {
    HIPTHRU_RETURN_CALL_(hipSuccess);
  }
  void* arguments[] = {&input, &output, &begins, &ends, &init, &op};
  const auto kernel = ScanSegments<Sum, kInclusive, Input, Output, Offsets, Op>;
  HIPTHRU_RETURN_CALL_(hipLaunchKernel(reinterpret_cast<const void*>(kernel), segments,
                                       kSegmentThreads, arguments, 0, stream));
}

}  // namespace hipthru::detail

namespace rocprim {

template <typename Config = default_config, typename Input, typename Output, typename Offsets,
          typename Op = plus<hipthru::detail::ItemOf<Input>>>
hipError_t segmented_inclusive_scan(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output,
                                    unsigned int segments, Offsets begins, Offsets ends,
                                    Op op = Op(), HIPTHRU_STREAM_PARAMETERS_) {
  return hipthru::detail::SegmentedScan<true>(storage, bytes, input, output, segments, begins, ends,
                                              hipthru::detail::ItemOf<Input>(), op, stream,
                                              debug_synchronous);
}

template <typename Config = default_config, typename Input, typename Output, typename Offsets,
          typename Init, typename Op = plus<hipthru::detail::ItemOf<Input>>>
hipError_t segmented_exclusive_scan(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output,
                                    unsigned int segments, Offsets begins, Offsets ends, Init init,
                                    Op op = Op(), HIPTHRU_STREAM_PARAMETERS_) {
  return hipthru::detail::SegmentedScan<false>(storage, bytes, input, output, segments, begins,
                                               ends, init, op, stream, debug_synchronous);
}

template <typename Config = default_config, typename Input, typename Output, typename Flags,
          typename Op = plus<hipthru::detail::ItemOf<Input>>>
hipError_t segmented_inclusive_scan(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output,
                                    Flags heads, size_t size, Op op = Op(),
                                    HIPTHRU_STREAM_PARAMETERS_) {
  return rocprim::inclusive_scan_by_key(storage, bytes, heads, input, output, size, op,
                                        hipthru::detail::NotAHead(), stream, debug_synchronous);
}

template <typename Config = default_config, typename Input, typename Output, typename Init,
          typename Flags, typename Op = plus<hipthru::detail::ItemOf<Input>>>
hipError_t segmented_exclusive_scan(HIPTHRU_STORAGE_PARAMETERS_, Input input, Output output,
                                    Flags heads, Init init, size_t size, Op op = Op(),
                                    HIPTHRU_STREAM_PARAMETERS_) {
  return rocprim::exclusive_scan_by_key(storage, bytes, heads, input, output, init, size, op,
                                        hipthru::detail::NotAHead(), stream, debug_synchronous);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_DEVICE_DEVICE_SEGMENTED_SCAN_HPP_
