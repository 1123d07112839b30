// What AMD honours in a product of wider numbers, and cuBLASLt only in one of 8-bit floats.
//
// cuBLASLt ignores the bias's type and the scale pointers there. So a bias is converted to the
// result's type, and the scales are folded into alpha and beta.

#ifndef HIPTHRU_LIBRARIES_HIPBLASLT_NVIDIA_DETAIL_ADAPTATION_H_
#define HIPTHRU_LIBRARIES_HIPBLASLT_NVIDIA_DETAIL_ADAPTATION_H_

#include <hipblas-common/nvidia_detail/blas_call.h>
#include <hipblaslt/nvidia_detail/types.h>

#define HIPTHRU_LT_GET_(descriptor, attribute, value)                                  \
  cublasLtMatmulDescGetAttribute(descriptor, CUBLASLT_MATMUL_DESC_##attribute, &value, \
                                 sizeof value, &written)
#define HIPTHRU_LT_SET_(descriptor, attribute, value) \
  cublasLtMatmulDescSetAttribute(descriptor, CUBLASLT_MATMUL_DESC_##attribute, &value, sizeof value)
#define HIPTHRU_LT_LAYOUT_(layout, attribute, value)                                   \
  cublasLtMatrixLayoutGetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_##attribute, &value, \
                                   sizeof value, &written)

typedef struct {
  const float* scales[4];  // Of A, B, C and D.
  void* largest;
  void* bias;
  int32_t bias_type;  // -1 unless the bias must be converted.
  uint32_t result_type;
  uint32_t epilogue;
} hipthru_detail_lt_extras;

// Says whether the product asks for any of this.
static inline int hipthru_detail_lt_find_extras(cublasLtMatmulDesc_t product,
                                                cublasLtMatrixLayout_t A, cublasLtMatrixLayout_t D,
                                                hipthru_detail_lt_extras* extras) {
  const uint32_t with_bias = CUBLASLT_EPILOGUE_BIAS;
  uint32_t input_type = CUDA_R_8F_E4M3;
  size_t written = 0;
  if (!product || !A || !D) return 0;
  HIPTHRU_LT_LAYOUT_(A, TYPE, input_type);
  if (hipthru_detail_element_size((int)input_type) < 2) return 0;
  __builtin_memset(extras, 0, sizeof *extras);
  extras->bias_type = -1;
  HIPTHRU_LT_GET_(product, A_SCALE_POINTER, extras->scales[0]);
  HIPTHRU_LT_GET_(product, B_SCALE_POINTER, extras->scales[1]);
  HIPTHRU_LT_GET_(product, C_SCALE_POINTER, extras->scales[2]);
  HIPTHRU_LT_GET_(product, D_SCALE_POINTER, extras->scales[3]);
  HIPTHRU_LT_GET_(product, AMAX_D_POINTER, extras->largest);
  HIPTHRU_LT_GET_(product, EPILOGUE, extras->epilogue);
  if ((extras->epilogue & with_bias) || extras->epilogue == CUBLASLT_EPILOGUE_DGELU_BGRAD ||
      extras->epilogue == CUBLASLT_EPILOGUE_BGRADA ||
      extras->epilogue == CUBLASLT_EPILOGUE_BGRADB) {
    HIPTHRU_LT_GET_(product, BIAS_DATA_TYPE, extras->bias_type);
    HIPTHRU_LT_GET_(product, BIAS_POINTER, extras->bias);
    HIPTHRU_LT_LAYOUT_(D, TYPE, extras->result_type);
    if (extras->bias_type == (int32_t)extras->result_type) extras->bias_type = -1;
  }
  return extras->bias_type != -1 || extras->scales[0] || extras->scales[1] || extras->scales[2] ||
         extras->scales[3] || extras->largest;
}

// Makes `plain` a copy of the product that asks for none of it.
static inline void hipthru_detail_lt_strip(cublasLtMatmulDesc_t product,
                                           cublasLtMatmulDesc_t plain) {
  const void* none = NULL;
  const int32_t default_type = -1;
  *plain = *product;
  HIPTHRU_LT_SET_(plain, A_SCALE_POINTER, none);
  HIPTHRU_LT_SET_(plain, B_SCALE_POINTER, none);
  HIPTHRU_LT_SET_(plain, C_SCALE_POINTER, none);
  HIPTHRU_LT_SET_(plain, D_SCALE_POINTER, none);
  HIPTHRU_LT_SET_(plain, BIAS_DATA_TYPE, default_type);
}

// Puts the scaled alpha and beta in `scalars`, and has `plain` read them on the host. This waits
// for the stream. Says whether the scales can be honoured.
static inline int hipthru_detail_lt_fold_scales(hipthru_detail_work* work,
                                                cublasLtMatmulDesc_t plain,
                                                const hipthru_detail_lt_extras* extras,
                                                const void* alpha, const void* beta,
                                                float scalars[2]) {
  float scales[4] = {1, 1, 1, 1};
  int32_t scalar_type = 0, mode = 0;
  size_t written = 0;
  HIPTHRU_LT_GET_(plain, SCALE_TYPE, scalar_type);
  HIPTHRU_LT_GET_(plain, POINTER_MODE, mode);
  if (scalar_type != CUDA_R_32F || mode > CUBLASLT_POINTER_MODE_DEVICE || !alpha || !beta) return 0;
#if HIPTHRU_CUDA_13_
  int32_t a_mode = 0, b_mode = 0;
  HIPTHRU_LT_GET_(plain, A_SCALE_MODE, a_mode);
  HIPTHRU_LT_GET_(plain, B_SCALE_MODE, b_mode);
  if (a_mode != 0 || b_mode != 0) return 0;
#endif
  for (int i = 0; i < 4; ++i) {
    if (extras->scales[i])
      hipthru_detail_transfer(work, &scales[i], extras->scales[i], sizeof(float));
  }
  hipthru_detail_transfer(work, &scalars[0], alpha, sizeof(float));
  hipthru_detail_transfer(work, &scalars[1], beta, sizeof(float));
  scalars[0] *= scales[0] * scales[1] * scales[3];
  scalars[1] *= scales[2] * scales[3];
  mode = CUBLASLT_POINTER_MODE_HOST;
  HIPTHRU_LT_SET_(plain, POINTER_MODE, mode);
  // D's scale applies after the epilogue.
  return scales[3] == 1 || extras->epilogue == CUBLASLT_EPILOGUE_DEFAULT;
}

static inline cublasStatus_t hipthru_detail_lt_convert(cublasLtHandle_t handle, uint64_t length,
                                                       const void* from, int from_type, void* to,
                                                       int to_type, cudaStream_t stream) {
  const float one = 1, zero = 0;
  cublasLtMatrixTransformDescOpaque_t copy;
  cublasLtMatrixLayoutOpaque_t source, target;
  cublasLtMatrixTransformDescInit(&copy, CUDA_R_32F);
  cublasLtMatrixLayoutInit(&source, (cudaDataType_t)from_type, length, 1, (int64_t)length);
  cublasLtMatrixLayoutInit(&target, (cudaDataType_t)to_type, length, 1, (int64_t)length);
  return cublasLtMatrixTransform(handle, &copy, &one, from, &source, &zero, NULL, NULL, to, &target,
                                 stream);
}

// Borrows a bias of the result's type for `plain`, and gives its length.
static inline void* hipthru_detail_lt_borrow_bias(hipthru_detail_work* work,
                                                  cublasLtMatmulDesc_t plain,
                                                  cublasLtMatrixLayout_t D,
                                                  const hipthru_detail_lt_extras* extras,
                                                  uint64_t* length) {
  uint64_t rows = 0, columns = 0;
  size_t written = 0;
  HIPTHRU_LT_LAYOUT_(D, ROWS, rows);
  HIPTHRU_LT_LAYOUT_(D, COLS, columns);
  *length = extras->epilogue == CUBLASLT_EPILOGUE_BGRADB ? columns : rows;
  void* bias = hipthru_detail_borrow(work, *length * sizeof(double));
  HIPTHRU_LT_SET_(plain, BIAS_POINTER, bias);
  return bias;
}

// Whether D has no element, which AMD takes as nothing to do.
static inline int hipthru_detail_lt_is_empty(cublasLtMatrixLayout_t D) {
  uint64_t rows = 1, columns = 1;
  size_t written = 0;
  if (D) HIPTHRU_LT_LAYOUT_(D, ROWS, rows);
  if (D) HIPTHRU_LT_LAYOUT_(D, COLS, columns);
  return rows == 0 || columns == 0;
}

#undef HIPTHRU_LT_GET_
#undef HIPTHRU_LT_SET_
#undef HIPTHRU_LT_LAYOUT_

#endif  // HIPTHRU_LIBRARIES_HIPBLASLT_NVIDIA_DETAIL_ADAPTATION_H_
