// The calls of the generic API that differ from cuSPARSE's.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_GENERIC_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_GENERIC_H_

#include <hipsparse/nvidia_detail/context.h>

// cuSPARSE only reads `data`, but does not declare it const.
static inline hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t matrix,
                                                           hipsparseSpMatAttribute_t attribute,
                                                           const void* data, size_t size) {
  return cusparseSpMatSetAttribute(matrix, attribute, (void*)data, size);
}

// AMD's SpGEMM takes the same steps whatever the algorithm. cuSPARSE's ALG2 and ALG3 need one more,
// which hipSPARSE lacks, and its CSR_ALG ones are for SpGEMMreuse only.
static inline cusparseSpGEMMAlg_t hipthru_detail_spgemm_algorithm(hipsparseSpGEMMAlg_t algorithm) {
  switch (algorithm) {
    case HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC:
    case HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC:
    case HIPSPARSE_SPGEMM_ALG2:
    case HIPSPARSE_SPGEMM_ALG3: return CUSPARSE_SPGEMM_DEFAULT;
    default: return algorithm;
  }
}

#define HIPTHRU_SPGEMM_PARAMETERS_                                                   \
  hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b,    \
      const void *alpha, hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, \
      const void *beta, hipsparseSpMatDescr_t c, cudaDataType type,                  \
      hipsparseSpGEMMAlg_t algorithm, hipsparseSpGEMMDescr_t product
#define HIPTHRU_SPGEMM_ARGUMENTS_                                  \
  HIPTHRU_HANDLE_(handle), op_a, op_b, alpha, a, b, beta, c, type, \
      hipthru_detail_spgemm_algorithm(algorithm), product

static inline hipsparseStatus_t hipsparseSpGEMM_workEstimation(HIPTHRU_SPGEMM_PARAMETERS_,
                                                               size_t* size, void* buffer) {
  return cusparseSpGEMM_workEstimation(HIPTHRU_SPGEMM_ARGUMENTS_, size, buffer);
}

static inline hipsparseStatus_t hipsparseSpGEMM_compute(HIPTHRU_SPGEMM_PARAMETERS_, size_t* size,
                                                        void* buffer) {
  return cusparseSpGEMM_compute(HIPTHRU_SPGEMM_ARGUMENTS_, size, buffer);
}

static inline hipsparseStatus_t hipsparseSpGEMM_copy(HIPTHRU_SPGEMM_PARAMETERS_) {
  return cusparseSpGEMM_copy(HIPTHRU_SPGEMM_ARGUMENTS_);
}

#undef HIPTHRU_SPGEMM_PARAMETERS_
#undef HIPTHRU_SPGEMM_ARGUMENTS_

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_GENERIC_H_
