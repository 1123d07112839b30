// All of rocPRIM, on CUB.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_ROCPRIM_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_ROCPRIM_HPP_

#include <rocprim/block/block_adjacent_difference.hpp>
#include <rocprim/block/block_discontinuity.hpp>
#include <rocprim/block/block_exchange.hpp>
#include <rocprim/block/block_histogram.hpp>
#include <rocprim/block/block_load.hpp>
#include <rocprim/block/block_load_func.hpp>
#include <rocprim/block/block_radix_sort.hpp>
#include <rocprim/block/block_reduce.hpp>
#include <rocprim/block/block_scan.hpp>
#include <rocprim/block/block_shuffle.hpp>
#include <rocprim/block/block_sort.hpp>
#include <rocprim/block/block_store.hpp>
#include <rocprim/block/block_store_func.hpp>
#include <rocprim/device/config_types.hpp>
#include <rocprim/device/device_adjacent_difference.hpp>
#include <rocprim/device/device_binary_search.hpp>
#include <rocprim/device/device_copy.hpp>
#include <rocprim/device/device_histogram.hpp>
#include <rocprim/device/device_memcpy.hpp>
#include <rocprim/device/device_merge.hpp>
#include <rocprim/device/device_merge_sort.hpp>
#include <rocprim/device/device_nth_element.hpp>
#include <rocprim/device/device_partial_sort.hpp>
#include <rocprim/device/device_partition.hpp>
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_reduce.hpp>
#include <rocprim/device/device_reduce_by_key.hpp>
#include <rocprim/device/device_run_length_encode.hpp>
#include <rocprim/device/device_scan.hpp>
#include <rocprim/device/device_scan_by_key.hpp>
#include <rocprim/device/device_segmented_radix_sort.hpp>
#include <rocprim/device/device_segmented_reduce.hpp>
#include <rocprim/device/device_segmented_scan.hpp>
#include <rocprim/device/device_select.hpp>
#include <rocprim/device/device_transform.hpp>
#include <rocprim/functional.hpp>
#include <rocprim/intrinsics.hpp>
#include <rocprim/iterator.hpp>
#include <rocprim/type_traits.hpp>
#include <rocprim/types.hpp>
#include <rocprim/warp/warp_exchange.hpp>
#include <rocprim/warp/warp_load.hpp>
#include <rocprim/warp/warp_reduce.hpp>
#include <rocprim/warp/warp_scan.hpp>
#include <rocprim/warp/warp_sort.hpp>
#include <rocprim/warp/warp_store.hpp>

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_ROCPRIM_HPP_
