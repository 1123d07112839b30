// A store with a hint for the caches.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_THREAD_THREAD_STORE_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_THREAD_THREAD_STORE_HPP_

#include <rocprim/config.hpp>

#include <cub/thread/thread_store.cuh>

namespace rocprim {

enum cache_store_modifier : int {
  store_default = ::cub::STORE_DEFAULT,
  store_wb = ::cub::STORE_WB,
  store_cg = ::cub::STORE_CG,
  store_nontemporal = ::cub::STORE_CS,
  store_wt = ::cub::STORE_WT,
  store_volatile = ::cub::STORE_VOLATILE,
};

template <cache_store_modifier kHint = store_default, typename Output, typename T>
HIPTHRU_COLLECTIVE_ void thread_store(Output place, T value) {
  ::cub::ThreadStore<static_cast<::cub::CacheStoreModifier>(
      std::is_pointer_v<Output> ? kHint : store_default)>(place, value);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_THREAD_THREAD_STORE_HPP_
