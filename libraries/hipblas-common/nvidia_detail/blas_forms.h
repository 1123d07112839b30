// Defines one thing for each row of blas_routines.h, at both widths. The file that includes this
// says what, in HIPTHRU_BLAS_ROW_(how, signature, T, R, cuda, hip, roc, hip_tail, roc_tail, width),
// and in HIPTHRU_BLAS_MORE_(width) for routines that have no row. So there is no include guard.

#define HIPTHRU_BLAS_INT_ int
#define HIPTHRU_BLAS_INDEX_ R_32I
#define HIPTHRU_BLAS_WIDTH_
#include <hipblas-common/nvidia_detail/blas_width.h>
HIPTHRU_BLAS_NARROW_(HIPTHRU_BLAS_EACH_ROW_)
HIPTHRU_BLAS_MORE_()
#undef HIPTHRU_BLAS_INT_
#undef HIPTHRU_BLAS_INDEX_
#undef HIPTHRU_BLAS_WIDTH_

#define HIPTHRU_BLAS_INT_ int64_t
#define HIPTHRU_BLAS_INDEX_ R_64I
#define HIPTHRU_BLAS_WIDTH_ _64
#include <hipblas-common/nvidia_detail/blas_width.h>
HIPTHRU_BLAS_MORE_(_64)
#undef HIPTHRU_BLAS_INT_
#undef HIPTHRU_BLAS_INDEX_
#undef HIPTHRU_BLAS_WIDTH_

#undef HIPTHRU_BLAS_ROW_
#undef HIPTHRU_BLAS_MORE_
