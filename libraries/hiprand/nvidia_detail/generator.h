// Making and setting up generators.
//
// On AMD, setting a generator's seed, ordering or dimensions starts its sequence again, from the
// offset last set. cuRAND carries on from where it was, and cannot be asked for that offset. So a
// record is attached to each generator. One that cuRAND made has none, and behaves as cuRAND's.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_GENERATOR_H_
#define HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_GENERATOR_H_

#include <curand.h>
#include <hip/hip_runtime.h>
#include <hiprand/nvidia_detail/renames.h>
#include <hipthru_detail/attachment.h>
#include <hipthru_detail/stream_scratch.h>

#if HIPTHRU_ROCM_PREFIX_
// As on AMD, this is rocRAND's handle. It points to cuRAND's generator all the same.
typedef struct rocrand_generator_base_type hiprandGenerator_st;
typedef hiprandGenerator_st* hiprandGenerator_t;
#else
#include <hiprand/nvidia_detail/handle_renames.h>
#endif

typedef struct {
  struct hipthru_detail_attachment attachment;
  curandRngType_t type;
  curandOrdering_t order;
  int on_host, started;
  curandGenerator_t replacement;  // If not null, it does the work in place of the handle's own.
  unsigned long long seed, offset;
  cudaStream_t stream;
  struct hipthru_detail_block* scratch;
} hipthru_detail_generator_record;

HIPTHRU_SINGLE_ struct hipthru_detail_attachments hipthru_detail_generators =
    HIPTHRU_NO_ATTACHMENTS_;

static inline hipthru_detail_generator_record* hipthru_detail_record_of(
    hiprandGenerator_t generator) {
  return (hipthru_detail_generator_record*)hipthru_detail_attached(&hipthru_detail_generators,
                                                                   (uintptr_t)generator, 0);
}

// The generator that does a handle's work. `draws` says that it is about to be drawn from.
static inline curandGenerator_t hipthru_detail_curand(hiprandGenerator_t generator, int draws) {
  hipthru_detail_generator_record* record = hipthru_detail_record_of(generator);
  if (record && draws) record->started = 1;
  return record && record->replacement ? record->replacement : (curandGenerator_t)generator;
}

static inline int hipthru_detail_is_quasi(const hipthru_detail_generator_record* record) {
  return record && record->type >= CURAND_RNG_QUASI_DEFAULT;
}

static inline int hipthru_detail_is_twister(const hipthru_detail_generator_record* record) {
  return record &&
         (record->type == CURAND_RNG_PSEUDO_MTGP32 || record->type == CURAND_RNG_PSEUDO_MT19937);
}

static inline void hipthru_detail_forget_generator(curandGenerator_t generator) {
  hipthru_detail_generator_record* record = (hipthru_detail_generator_record*)hipthru_detail_detach(
      &hipthru_detail_generators, (uintptr_t)generator);
  if (!record) return;
  if (record->replacement) curandDestroyGenerator(record->replacement);
  hipthru_detail_free_blocks(&record->scratch);
  free(record);
}

static inline hiprandStatus_t hipthru_detail_create_generator(hiprandGenerator_t* generator,
                                                              hiprandRngType_t type, int on_host) {
  if (!generator) return HIPRAND_STATUS_NOT_INITIALIZED;
  curandGenerator_t made = NULL;
  const hiprandStatus_t status =
      on_host ? curandCreateGeneratorHost(&made, type) : curandCreateGenerator(&made, type);
  if (status != HIPRAND_STATUS_SUCCESS) return status;
  hipthru_detail_forget_generator(made);  // cuRAND may have destroyed one at this address.
  hipthru_detail_generator_record* record =
      (hipthru_detail_generator_record*)hipthru_detail_attached(&hipthru_detail_generators,
                                                                (uintptr_t)made, sizeof *record);
  if (!record) {
    curandDestroyGenerator(made);
    return HIPRAND_STATUS_ALLOCATION_FAILED;
  }
  record->type = type;
  record->order = CURAND_ORDERING_PSEUDO_DEFAULT;
  record->on_host = on_host;
  *generator = (hiprandGenerator_t)made;
  return HIPRAND_STATUS_SUCCESS;
}

// Once it has been drawn from, cuRAND's MTGP32 on the GPU ignores every setting, even a new seed.
static inline hiprandStatus_t hipthru_detail_replace_generator(
    hipthru_detail_generator_record* record) {
  curandGenerator_t made = NULL;
  hiprandStatus_t status = curandCreateGenerator(&made, record->type);
  if (status != HIPRAND_STATUS_SUCCESS) return status;
  curandSetStream(made, record->stream);
  curandSetGeneratorOrdering(made, record->order);
  status = curandSetPseudoRandomGeneratorSeed(made, record->seed);
  if (record->replacement) curandDestroyGenerator(record->replacement);
  record->replacement = made;
  record->started = 0;
  return status;
}

// Starts the sequence again, if `status`, that of a change of setting, is success.
static inline hiprandStatus_t hipthru_detail_restart(hiprandGenerator_t generator,
                                                     hiprandStatus_t status) {
  hipthru_detail_generator_record* record = hipthru_detail_record_of(generator);
  if (status != HIPRAND_STATUS_SUCCESS || !record) return status;
  if (!hipthru_detail_is_twister(record))
    return curandSetGeneratorOffset(hipthru_detail_curand(generator, 0), record->offset);
  if (record->type == CURAND_RNG_PSEUDO_MTGP32 && !record->on_host && record->started) {
    return hipthru_detail_replace_generator(record);
  }
  // These have no offset, and start again when their seed changes.
  curandSetPseudoRandomGeneratorSeed(hipthru_detail_curand(generator, 0), ~record->seed);
  return curandSetPseudoRandomGeneratorSeed(hipthru_detail_curand(generator, 0), record->seed);
}

static inline hiprandStatus_t hiprandCreateGenerator(hiprandGenerator_t* generator,
                                                     hiprandRngType_t type) {
  return hipthru_detail_create_generator(generator, type, 0);
}

static inline hiprandStatus_t hiprandCreateGeneratorHost(hiprandGenerator_t* generator,
                                                         hiprandRngType_t type) {
  return hipthru_detail_create_generator(generator, type, 1);
}

static inline hiprandStatus_t hiprandDestroyGenerator(hiprandGenerator_t generator) {
  if (!generator) return HIPRAND_STATUS_SUCCESS;
  hipthru_detail_forget_generator((curandGenerator_t)generator);
  return curandDestroyGenerator((curandGenerator_t)generator);
}

static inline hiprandStatus_t hiprandSetStream(hiprandGenerator_t generator, hipStream_t stream) {
  hipthru_detail_generator_record* record = hipthru_detail_record_of(generator);
  const hiprandStatus_t status = curandSetStream(hipthru_detail_curand(generator, 0), stream);
  if (record && status == HIPRAND_STATUS_SUCCESS) record->stream = stream;
  return status;
}

// A quasirandom generator has no seed, and ignores one.
static inline hiprandStatus_t hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t generator,
                                                                  unsigned long long seed) {
  hipthru_detail_generator_record* record = hipthru_detail_record_of(generator);
  if (hipthru_detail_is_quasi(record)) return HIPRAND_STATUS_SUCCESS;
  if (record) record->seed = seed;
  return hipthru_detail_restart(
      generator, curandSetPseudoRandomGeneratorSeed(hipthru_detail_curand(generator, 0), seed));
}

static inline hiprandStatus_t hiprandSetGeneratorOffset(hiprandGenerator_t generator,
                                                        unsigned long long offset) {
  hipthru_detail_generator_record* record = hipthru_detail_record_of(generator);
  const hiprandStatus_t status =
      curandSetGeneratorOffset(hipthru_detail_curand(generator, 0), offset);
  if (record && status == HIPRAND_STATUS_SUCCESS) record->offset = offset;
  return status;
}

// An ordering only trades speed for a sequence that is the same on every GPU, so the default can
// stand in for one that cuRAND lacks for this generator. AMD too has no dynamic one on the host.
static inline hiprandStatus_t hiprandSetGeneratorOrdering(hiprandGenerator_t generator,
                                                          hiprandOrdering_t order) {
  hipthru_detail_generator_record* record = hipthru_detail_record_of(generator);
  hiprandStatus_t status = curandSetGeneratorOrdering(hipthru_detail_curand(generator, 0), order);
  if (status == HIPRAND_STATUS_OUT_OF_RANGE && record && order >= HIPRAND_ORDERING_PSEUDO_BEST &&
      order <=
          (record->on_host ? HIPRAND_ORDERING_PSEUDO_LEGACY : HIPRAND_ORDERING_PSEUDO_DYNAMIC)) {
    order = HIPRAND_ORDERING_PSEUDO_DEFAULT;
    status = curandSetGeneratorOrdering(hipthru_detail_curand(generator, 0), order);
  }
  if (record && status == HIPRAND_STATUS_SUCCESS) record->order = order;
  return hipthru_detail_restart(generator, status);
}

static inline hiprandStatus_t hiprandSetQuasiRandomGeneratorDimensions(hiprandGenerator_t generator,
                                                                       unsigned int dimensions) {
  return hipthru_detail_restart(generator, curandSetQuasiRandomGeneratorDimensions(
                                               hipthru_detail_curand(generator, 0), dimensions));
}

// On AMD this does nothing to a generator that has started, but cuRAND would restart a Mersenne
// Twister. Those are left to set themselves up when they are first used.
static inline hiprandStatus_t hiprandGenerateSeeds(hiprandGenerator_t generator) {
  if (hipthru_detail_is_twister(hipthru_detail_record_of(generator))) return HIPRAND_STATUS_SUCCESS;
  return curandGenerateSeeds(hipthru_detail_curand(generator, 0));
}

#endif  // HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_GENERATOR_H_
