// rocRAND's host API, on cuRAND.

#ifndef HIPTHRU_LIBRARIES_ROCRAND_ROCRAND_H_
#define HIPTHRU_LIBRARIES_ROCRAND_ROCRAND_H_

#if !__has_include(<curand.h>)
#error "rocRAND needs NVIDIA's cuRAND, but curand.h was not found. Install its development package."
#else

#include <rocrand/nvidia_detail/discrete.h>
#include <rocrand/nvidia_detail/generator.h>
#include <rocrand/rocrand_version.h>

static inline rocrand_status rocrand_get_version(int* version) {
  if (!version) return ROCRAND_STATUS_OUT_OF_RANGE;
  *version = ROCRAND_VERSION;
  return ROCRAND_STATUS_SUCCESS;
}

static inline rocrand_status rocrand_get_direction_vectors32(const unsigned int** vectors,
                                                             rocrand_direction_vector_set set) {
  if (!vectors) return ROCRAND_STATUS_OUT_OF_RANGE;
  curandDirectionVectors32_t* table = NULL;
  const curandStatus_t status =
      curandGetDirectionVectors32(&table, (curandDirectionVectorSet_t)set);
  *vectors = (const unsigned int*)table;
  return hipthru_detail_rocrand_status(status);
}

static inline rocrand_status rocrand_get_direction_vectors64(const unsigned long long** vectors,
                                                             rocrand_direction_vector_set set) {
  if (!vectors) return ROCRAND_STATUS_OUT_OF_RANGE;
  curandDirectionVectors64_t* table = NULL;
  const curandStatus_t status =
      curandGetDirectionVectors64(&table, (curandDirectionVectorSet_t)set);
  *vectors = (const unsigned long long*)table;
  return hipthru_detail_rocrand_status(status);
}

static inline rocrand_status rocrand_get_scramble_constants32(const unsigned int** constants) {
  return hipthru_detail_rocrand_status(hiprandGetScrambleConstants32(constants));
}

static inline rocrand_status rocrand_get_scramble_constants64(
    const unsigned long long** constants) {
  return hipthru_detail_rocrand_status(hiprandGetScrambleConstants64(constants));
}

#endif

#endif  // HIPTHRU_LIBRARIES_ROCRAND_ROCRAND_H_
