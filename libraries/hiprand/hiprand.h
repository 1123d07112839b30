// hipRAND's host API, on cuRAND.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_HIPRAND_H_
#define HIPTHRU_LIBRARIES_HIPRAND_HIPRAND_H_

#if !__has_include(<curand.h>)
#error "hipRAND needs NVIDIA's cuRAND, but curand.h was not found. Install its development package."
#else

#include <curand.h>
#include <hip/hip_runtime.h>
#include <hiprand/hiprand_version.h>
#include <hiprand/nvidia_detail/generate.h>
#include <hiprand/nvidia_detail/renames.h>

#ifdef __cplusplus
#include <hiprand/nvidia_detail/generate_half.h>
#endif

// cuRAND never returns this.
#define HIPRAND_STATUS_NOT_IMPLEMENTED ((hiprandStatus_t)1000)

#define HIPRAND_DEFAULT_MAX_BLOCK_SIZE 256
#define HIPRAND_DEFAULT_MIN_WARPS_PER_EU 1

// cuRAND hands out these tables without const.
static inline hiprandStatus_t hiprandGetScrambleConstants32(const unsigned int** constants) {
  if (!constants) return HIPRAND_STATUS_OUT_OF_RANGE;
  unsigned int* table = NULL;
  const hiprandStatus_t status = curandGetScrambleConstants32(&table);
  *constants = table;
  return status;
}

static inline hiprandStatus_t hiprandGetScrambleConstants64(const unsigned long long** constants) {
  if (!constants) return HIPRAND_STATUS_OUT_OF_RANGE;
  unsigned long long* table = NULL;
  const hiprandStatus_t status = curandGetScrambleConstants64(&table);
  *constants = table;
  return status;
}

#endif

#endif  // HIPTHRU_LIBRARIES_HIPRAND_HIPRAND_H_
