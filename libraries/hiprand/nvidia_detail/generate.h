// Filling an array with random numbers.
//
// AMD takes any count, any address aligned to its element, and integers of any width. Where cuRAND
// does not, it fills scratch memory, which is then copied.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_GENERATE_H_
#define HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_GENERATE_H_

#include <hiprand/nvidia_detail/generator.h>
#include <string.h>

typedef enum {
  hipthru_detail_bits,
  hipthru_detail_uniform,
  hipthru_detail_normal,
  hipthru_detail_log_normal
} hipthru_detail_law;

// A call to one of cuRAND's functions, but for where it writes and how many numbers.
typedef struct {
  hipthru_detail_law law;
  size_t size;  // Of one number: 4 bytes or 8.
  double mean, stddev;
} hipthru_detail_draw;

static inline hiprandStatus_t hipthru_detail_draw_into(hiprandGenerator_t generator,
                                                       hipthru_detail_draw draw, void* output,
                                                       size_t count) {
  curandGenerator_t cuda = hipthru_detail_curand(generator, 1);
  const int wide = draw.size == 8;
  switch (draw.law) {
    case hipthru_detail_bits:
      return wide ? curandGenerateLongLong(cuda, (unsigned long long*)output, count)
                  : curandGenerate(cuda, (unsigned int*)output, count);
    case hipthru_detail_uniform:
      return wide ? curandGenerateUniformDouble(cuda, (double*)output, count)
                  : curandGenerateUniform(cuda, (float*)output, count);
    case hipthru_detail_normal:
      return wide ? curandGenerateNormalDouble(cuda, (double*)output, count, draw.mean, draw.stddev)
                  : curandGenerateNormal(cuda, (float*)output, count, (float)draw.mean,
                                         (float)draw.stddev);
    default:
      return wide ? curandGenerateLogNormalDouble(cuda, (double*)output, count, draw.mean,
                                                  draw.stddev)
                  : curandGenerateLogNormal(cuda, (float*)output, count, (float)draw.mean,
                                            (float)draw.stddev);
  }
}

// Draws into scratch memory on the generator's side. The caller frees it if that is the host.
static inline hiprandStatus_t hipthru_detail_draw_scratch(hiprandGenerator_t generator,
                                                          hipthru_detail_generator_record* record,
                                                          hipthru_detail_draw draw, size_t count,
                                                          void** scratch) {
  if (count > SIZE_MAX / draw.size) return HIPRAND_STATUS_OUT_OF_RANGE;
  *scratch = record->on_host ? malloc(count * draw.size)
                             : hipthru_detail_stream_block(&record->scratch, record->stream, 0,
                                                           count * draw.size);
  return *scratch ? hipthru_detail_draw_into(generator, draw, *scratch, count)
                  : HIPRAND_STATUS_ALLOCATION_FAILED;
}

// Draws `drawn` numbers, and copies the first `bytes` of them all or, if `tops` is not 0, the top
// `bytes` of each of that many.
static inline hiprandStatus_t hipthru_detail_draw_and_copy(hiprandGenerator_t generator,
                                                           hipthru_detail_draw draw, size_t drawn,
                                                           void* output, size_t bytes,
                                                           size_t tops) {
  hipthru_detail_generator_record* record = hipthru_detail_record_of(generator);
  void* scratch = NULL;
  hiprandStatus_t status = hipthru_detail_draw_scratch(generator, record, draw, drawn, &scratch);
  if (status == HIPRAND_STATUS_SUCCESS) {
    const char* from = (const char*)scratch + (tops ? draw.size - bytes : 0);
    cudaStream_t stream = hipthru_detail_library_stream(record->stream);
    if (record->on_host) {
      for (size_t i = 0; i < (tops ? tops : 1); ++i)
        memcpy((char*)output + i * bytes, from + i * draw.size, bytes);
    } else if ((tops ? cudaMemcpy2DAsync(output, bytes, from, draw.size, bytes, tops,
                                         cudaMemcpyDefault, stream)
                     : cudaMemcpyAsync(output, from, bytes, cudaMemcpyDefault, stream)) !=
               cudaSuccess) {
      status = HIPRAND_STATUS_LAUNCH_FAILURE;
    }
  }
  if (record->on_host) free(scratch);
  return status;
}

// cuRAND's pseudorandom generators make normal numbers in pairs, and store each pair at once.
static inline hiprandStatus_t hipthru_detail_draw_pairs(hiprandGenerator_t generator,
                                                        hipthru_detail_draw draw, void* output,
                                                        size_t count) {
  const size_t odd = count % 2;
  const int aligned = (uintptr_t)output % (2 * draw.size) == 0;
  const hipthru_detail_generator_record* record =
      count == 0 || (aligned && !odd) ? NULL : hipthru_detail_record_of(generator);
  if (!record || hipthru_detail_is_quasi(record))
    return hipthru_detail_draw_into(generator, draw, output, count);
  const size_t direct = aligned ? count - odd : 0;
  const hiprandStatus_t status = hipthru_detail_draw_into(generator, draw, output, direct);
  if (status != HIPRAND_STATUS_SUCCESS || direct == count) return status;
  return hipthru_detail_draw_and_copy(generator, draw, count - direct + odd,
                                      (char*)output + direct * draw.size,
                                      (count - direct) * draw.size, 0);
}

// Integers narrower than the generator's. A pseudorandom word is cut into several. A quasirandom
// point gives one, from its top bits.
static inline hiprandStatus_t hipthru_detail_draw_narrow(hiprandGenerator_t generator, void* output,
                                                         size_t count, size_t size) {
  const hipthru_detail_generator_record* record = hipthru_detail_record_of(generator);
  if (!record) return generator ? HIPRAND_STATUS_TYPE_ERROR : HIPRAND_STATUS_NOT_INITIALIZED;
  if (count == 0) return HIPRAND_STATUS_SUCCESS;
  const hipthru_detail_draw draw = {hipthru_detail_bits,
                                    record->type >= CURAND_RNG_QUASI_SOBOL64 ? 8U : 4U, 0, 0};
  if (hipthru_detail_is_quasi(record))
    return hipthru_detail_draw_and_copy(generator, draw, count, output, size, count);
  return hipthru_detail_draw_and_copy(generator, draw, (count - 1) / (4 / size) + 1, output,
                                      count * size, 0);
}

static inline hiprandStatus_t hiprandGenerate(hiprandGenerator_t generator, unsigned int* output,
                                              size_t count) {
  const hiprandStatus_t status = curandGenerate(hipthru_detail_curand(generator, 1), output, count);
  return status == HIPRAND_STATUS_TYPE_ERROR
             ? hipthru_detail_draw_narrow(generator, output, count, 4)
             : status;
}

static inline hiprandStatus_t hiprandGenerateChar(hiprandGenerator_t generator,
                                                  unsigned char* output, size_t count) {
  return hipthru_detail_draw_narrow(generator, output, count, 1);
}

static inline hiprandStatus_t hiprandGenerateShort(hiprandGenerator_t generator,
                                                   unsigned short* output, size_t count) {
  return hipthru_detail_draw_narrow(generator, output, count, 2);
}

static inline hiprandStatus_t hiprandGenerateLongLong(hiprandGenerator_t generator,
                                                      unsigned long long* output, size_t count) {
  return curandGenerateLongLong(hipthru_detail_curand(generator, 1), output, count);
}

static inline hiprandStatus_t hiprandGenerateUniform(hiprandGenerator_t generator, float* output,
                                                     size_t count) {
  return curandGenerateUniform(hipthru_detail_curand(generator, 1), output, count);
}

static inline hiprandStatus_t hiprandGenerateUniformDouble(hiprandGenerator_t generator,
                                                           double* output, size_t count) {
  return curandGenerateUniformDouble(hipthru_detail_curand(generator, 1), output, count);
}

static inline hiprandStatus_t hiprandGeneratePoisson(hiprandGenerator_t generator,
                                                     unsigned int* output, size_t count,
                                                     double lambda) {
  return curandGeneratePoisson(hipthru_detail_curand(generator, 1), output, count, lambda);
}

#define HIPTHRU_IN_PAIRS_(name, T, law)                                                     \
  static inline hiprandStatus_t name(hiprandGenerator_t generator, T* output, size_t count, \
                                     T mean, T stddev) {                                    \
    const hipthru_detail_draw draw = {law, sizeof(T), mean, stddev};                        \
    return hipthru_detail_draw_pairs(generator, draw, output, count);                       \
  }

HIPTHRU_IN_PAIRS_(hiprandGenerateNormal, float, hipthru_detail_normal)
HIPTHRU_IN_PAIRS_(hiprandGenerateNormalDouble, double, hipthru_detail_normal)
HIPTHRU_IN_PAIRS_(hiprandGenerateLogNormal, float, hipthru_detail_log_normal)
HIPTHRU_IN_PAIRS_(hiprandGenerateLogNormalDouble, double, hipthru_detail_log_normal)

#undef HIPTHRU_IN_PAIRS_

#endif  // HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_GENERATE_H_
