// Tables from which kernels draw integers. cuRAND's are for Poisson's distribution only, so these
// are our own: cumulative probabilities, which suit quasirandom generators too.

#ifndef HIPTHRU_LIBRARIES_ROCRAND_NVIDIA_DETAIL_DISCRETE_H_
#define HIPTHRU_LIBRARIES_ROCRAND_NVIDIA_DETAIL_DISCRETE_H_

#include <rocrand/nvidia_detail/types.h>

// In device memory, with its table after it.
typedef struct rocrand_discrete_distribution_st {
  unsigned int size;
  unsigned int offset;
  double* cdf;
}* rocrand_discrete_distribution;

// Draws `offset` + i in proportion to weights[i].
static inline rocrand_status rocrand_create_discrete_distribution(
    const double* weights, unsigned int size, unsigned int offset,
    rocrand_discrete_distribution* distribution) {
  if (!weights || size == 0 || !distribution) return ROCRAND_STATUS_OUT_OF_RANGE;
  double total = 0;
  for (unsigned int i = 0; i < size; ++i) {
    if (!(weights[i] >= 0)) return ROCRAND_STATUS_OUT_OF_RANGE;
    total += weights[i];
  }
  if (total == 0 || __builtin_isinf(total)) return ROCRAND_STATUS_OUT_OF_RANGE;
  const size_t bytes = sizeof **distribution + size * sizeof(double);
  rocrand_discrete_distribution image = (rocrand_discrete_distribution)malloc(bytes);
  rocrand_discrete_distribution made = NULL;
  rocrand_status status = ROCRAND_STATUS_ALLOCATION_FAILED;
  if (image && cudaMalloc((void**)&made, bytes) == cudaSuccess) {
    double sum = 0;
    for (unsigned int i = 0; i < size; ++i) ((double*)(image + 1))[i] = (sum += weights[i]) / total;
    image->size = size;
    image->offset = offset;
    image->cdf = (double*)(made + 1);
    // The copy may return before the table is there for kernels of other streams.
    const int copied = cudaMemcpy(made, image, bytes, cudaMemcpyHostToDevice) == cudaSuccess &&
                       cudaStreamSynchronize(0) == cudaSuccess;
    status = copied ? ROCRAND_STATUS_SUCCESS : ROCRAND_STATUS_INTERNAL_ERROR;
    if (copied) *distribution = made;
    if (!copied) cudaFree(made);
  }
  free(image);
  return status;
}

static inline rocrand_status rocrand_create_poisson_distribution(
    double lambda, rocrand_discrete_distribution* distribution) {
  if (!(lambda > 0 && lambda < 4e9)) return ROCRAND_STATUS_OUT_OF_RANGE;
  // At least nine standard deviations each way, beyond which the weights add nothing to a double.
  const unsigned int mode = (unsigned int)lambda;
  unsigned int reach = 32;
  while ((double)reach * reach < 81 * lambda + 1024) reach *= 2;
  const unsigned int below = mode < reach ? mode : reach, size = below + reach;
  double* weights = (double*)malloc(size * sizeof(double));
  if (!weights) return ROCRAND_STATUS_ALLOCATION_FAILED;
  const unsigned int first = mode - below;
  weights[below] = 1;
  for (unsigned int i = below + 1; i < size; ++i)
    weights[i] = weights[i - 1] * lambda / (first + i);
  for (unsigned int i = below; i > 0; --i) weights[i - 1] = weights[i] * (first + i) / lambda;
  const rocrand_status status =
      rocrand_create_discrete_distribution(weights, size, first, distribution);
  free(weights);
  return status;
}

static inline rocrand_status rocrand_destroy_discrete_distribution(
    rocrand_discrete_distribution distribution) {
  if (!distribution) return ROCRAND_STATUS_OUT_OF_RANGE;
  return cudaFree(distribution) == cudaSuccess ? ROCRAND_STATUS_SUCCESS
                                               : ROCRAND_STATUS_INTERNAL_ERROR;
}

#endif  // HIPTHRU_LIBRARIES_ROCRAND_NVIDIA_DETAIL_DISCRETE_H_
