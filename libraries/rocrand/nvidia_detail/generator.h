// rocRAND's generators, which are hipRAND's.

#ifndef HIPTHRU_LIBRARIES_ROCRAND_NVIDIA_DETAIL_GENERATOR_H_
#define HIPTHRU_LIBRARIES_ROCRAND_NVIDIA_DETAIL_GENERATOR_H_

#include <rocrand/nvidia_detail/types.h>

static inline rocrand_status hipthru_detail_create_rocrand(rocrand_generator* generator,
                                                           rocrand_rng_type type, int on_host) {
  const curandRngType_t cuda_type = hipthru_detail_curand_type(type);
  if (!generator) return ROCRAND_STATUS_NOT_CREATED;
  if (cuda_type == CURAND_RNG_TEST) return ROCRAND_STATUS_TYPE_ERROR;
  hiprandGenerator_t made = NULL;
  const hiprandStatus_t status = hipthru_detail_create_generator(&made, cuda_type, on_host);
  *generator = (rocrand_generator)made;
  return hipthru_detail_rocrand_status(status);
}

static inline rocrand_status rocrand_create_generator(rocrand_generator* generator,
                                                      rocrand_rng_type type) {
  return hipthru_detail_create_rocrand(generator, type, 0);
}

// On AMD this one works in its stream. Here it has finished when each call returns.
static inline rocrand_status rocrand_create_generator_host(rocrand_generator* generator,
                                                           rocrand_rng_type type) {
  return hipthru_detail_create_rocrand(generator, type, 1);
}

static inline rocrand_status rocrand_create_generator_host_blocking(rocrand_generator* generator,
                                                                    rocrand_rng_type type) {
  return hipthru_detail_create_rocrand(generator, type, 1);
}

// `call` has hipRAND's handle as `hip`.
#define HIPTHRU_ON_HIPRAND_(signature, call)                \
  static inline rocrand_status signature {                  \
    hiprandGenerator_t hip = (hiprandGenerator_t)generator; \
    return hipthru_detail_rocrand_status(call);             \
  }

#define HIPTHRU_GENERATE_(name, hip_name, T)                                      \
  HIPTHRU_ON_HIPRAND_(name(rocrand_generator generator, T* output, size_t count), \
                      hip_name(hip, output, count))

#define HIPTHRU_GENERATE_AROUND_(name, hip_name, T)                                 \
  HIPTHRU_ON_HIPRAND_(                                                              \
      name(rocrand_generator generator, T* output, size_t count, T mean, T stddev), \
      hip_name(hip, output, count, mean, stddev))

HIPTHRU_ON_HIPRAND_(rocrand_destroy_generator(rocrand_generator generator),
                    hiprandDestroyGenerator(hip))
HIPTHRU_ON_HIPRAND_(rocrand_initialize_generator(rocrand_generator generator),
                    hiprandGenerateSeeds(hip))
HIPTHRU_ON_HIPRAND_(rocrand_set_stream(rocrand_generator generator, hipStream_t stream),
                    hiprandSetStream(hip, stream))
HIPTHRU_ON_HIPRAND_(rocrand_set_seed(rocrand_generator generator, unsigned long long seed),
                    hiprandSetPseudoRandomGeneratorSeed(hip, seed))
HIPTHRU_ON_HIPRAND_(rocrand_set_offset(rocrand_generator generator, unsigned long long offset),
                    hiprandSetGeneratorOffset(hip, offset))
HIPTHRU_ON_HIPRAND_(rocrand_set_ordering(rocrand_generator generator, rocrand_ordering order),
                    hiprandSetGeneratorOrdering(hip, (hiprandOrdering_t)order))
HIPTHRU_ON_HIPRAND_(rocrand_set_quasi_random_generator_dimensions(rocrand_generator generator,
                                                                  unsigned int dimensions),
                    hiprandSetQuasiRandomGeneratorDimensions(hip, dimensions))
HIPTHRU_ON_HIPRAND_(rocrand_generate_poisson(rocrand_generator generator, unsigned int* output,
                                             size_t count, double lambda),
                    hiprandGeneratePoisson(hip, output, count, lambda))

HIPTHRU_GENERATE_(rocrand_generate, hiprandGenerate, unsigned int)
HIPTHRU_GENERATE_(rocrand_generate_char, hiprandGenerateChar, unsigned char)
HIPTHRU_GENERATE_(rocrand_generate_short, hiprandGenerateShort, unsigned short)
HIPTHRU_GENERATE_(rocrand_generate_long_long, hiprandGenerateLongLong, unsigned long long)
HIPTHRU_GENERATE_(rocrand_generate_uniform, hiprandGenerateUniform, float)
HIPTHRU_GENERATE_(rocrand_generate_uniform_double, hiprandGenerateUniformDouble, double)
HIPTHRU_GENERATE_AROUND_(rocrand_generate_normal, hiprandGenerateNormal, float)
HIPTHRU_GENERATE_AROUND_(rocrand_generate_normal_double, hiprandGenerateNormalDouble, double)
HIPTHRU_GENERATE_AROUND_(rocrand_generate_log_normal, hiprandGenerateLogNormal, float)
HIPTHRU_GENERATE_AROUND_(rocrand_generate_log_normal_double, hiprandGenerateLogNormalDouble, double)

#ifdef __cplusplus
HIPTHRU_GENERATE_(rocrand_generate_uniform_half, hiprandGenerateUniformHalf, __half)
HIPTHRU_GENERATE_AROUND_(rocrand_generate_normal_half, hiprandGenerateNormalHalf, __half)
HIPTHRU_GENERATE_AROUND_(rocrand_generate_log_normal_half, hiprandGenerateLogNormalHalf, __half)
#endif

#undef HIPTHRU_GENERATE_AROUND_
#undef HIPTHRU_GENERATE_
#undef HIPTHRU_ON_HIPRAND_

#endif  // HIPTHRU_LIBRARIES_ROCRAND_NVIDIA_DETAIL_GENERATOR_H_
