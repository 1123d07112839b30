// rocSOLVER's enums, with AMD's numbers, and what the shared routines call each value.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_ENUMS_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_ENUMS_H_

#include <hipsolver/nvidia_detail/call.h>
#include <rocblas/nvidia_detail/types.h>

// Defines the enum rocblas_`name`, whose values count up from `first`. The bracketed list gives
// what each becomes, and -1 is for one that no routine here takes.
#define HIPTHRU_ROCSOLVER_ENUM_(name, meanings, first, ...)                     \
  typedef enum rocblas_##name##_ HIPTHRU_ANY_INT_{__VA_ARGS__} rocblas_##name;  \
  typedef rocblas_##name hipthru_detail_roc_##name;                             \
  static inline int hipthru_detail_cuda_value_of_##name(rocblas_##name value) { \
    const int all[] = {HIPTHRU_SOLVER_LIST_ meanings};                          \
    const unsigned place = (unsigned)value - first;                             \
    return place < sizeof all / sizeof *all ? all[place] : -1;                  \
  }

HIPTHRU_ROCSOLVER_ENUM_(direct, (0, 1), 171, rocblas_forward_direction = 171,
                        rocblas_backward_direction)
HIPTHRU_ROCSOLVER_ENUM_(storev, (CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT), 181,
                        rocblas_column_wise = 181, rocblas_row_wise)
HIPTHRU_ROCSOLVER_ENUM_(svect, ('A', 'S', 'O', 'N'), 191, rocblas_svect_all = 191,
                        rocblas_svect_singular, rocblas_svect_overwrite, rocblas_svect_none)
HIPTHRU_ROCSOLVER_ENUM_(workmode, (0, 1), 201, rocblas_outofplace = 201, rocblas_inplace)
HIPTHRU_ROCSOLVER_ENUM_(evect, (1, -1, 0), 211, rocblas_evect_original = 211,
                        rocblas_evect_tridiagonal, rocblas_evect_none)
HIPTHRU_ROCSOLVER_ENUM_(eform, (1, 2, 3), 221, rocblas_eform_ax = 221, rocblas_eform_abx,
                        rocblas_eform_bax)
HIPTHRU_ROCSOLVER_ENUM_(erange,
                        (CUSOLVER_EIG_RANGE_ALL, CUSOLVER_EIG_RANGE_V, CUSOLVER_EIG_RANGE_I), 231,
                        rocblas_erange_all = 231, rocblas_erange_value, rocblas_erange_index)
HIPTHRU_ROCSOLVER_ENUM_(eorder, (0, 1), 241, rocblas_eorder_blocks = 241, rocblas_eorder_entire)
HIPTHRU_ROCSOLVER_ENUM_(esort, (0, 1), 251, rocblas_esort_none = 251, rocblas_esort_ascending)
HIPTHRU_ROCSOLVER_ENUM_(srange, (0, 1, 2), 261, rocblas_srange_all = 261, rocblas_srange_value,
                        rocblas_srange_index)
#undef HIPTHRU_ROCSOLVER_ENUM_

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_ENUMS_H_
