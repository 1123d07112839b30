// A load with a hint for the caches.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_THREAD_THREAD_LOAD_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_THREAD_THREAD_LOAD_HPP_

#include <rocprim/config.hpp>

#include <cub/thread/thread_load.cuh>

namespace rocprim {

enum cache_load_modifier : int {
  load_default = ::cub::LOAD_DEFAULT,
  load_ca = ::cub::LOAD_CA,
  load_cg = ::cub::LOAD_CG,
  load_nontemporal = ::cub::LOAD_CS,
  load_cv = ::cub::LOAD_CV,
  load_ldg = ::cub::LOAD_LDG,
  load_volatile = ::cub::LOAD_VOLATILE,
};

template <cache_load_modifier kHint = load_default, typename Input>
HIPTHRU_COLLECTIVE_ auto thread_load(Input place) {
  return ::cub::ThreadLoad<static_cast<::cub::CacheLoadModifier>(
      std::is_pointer_v<Input> ? kHint : load_default)>(place);
}

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_THREAD_THREAD_LOAD_HPP_
