// rocSPARSE on cuSPARSE.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_H_

#if !__has_include(<cusparse.h>)
#error \
    "rocSPARSE needs NVIDIA's cuSPARSE, but cusparse.h was not found. Install its development package."
#else

#include <rocsparse/rocsparse-types.h>
#include <rocsparse/rocsparse-version.h>

// cuSPARSE's deprecations are in force if the program included cusparse.h before us.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#include <hipthru_detail/sparse/compression.h>
#include <rocsparse/nvidia_detail/ell.h>
#include <rocsparse/nvidia_detail/generic.h>
#include <rocsparse/nvidia_detail/generic_sparse_results.h>
#include <rocsparse/nvidia_detail/mat_info.h>
#include <rocsparse/nvidia_detail/result_pattern.h>
#include <rocsparse/nvidia_detail/spmv_descr.h>
#include <rocsparse/nvidia_detail/staging.h>

#define HIPTHRU_T_ HIPTHRU_PICK_(float, double, rocsparse_float_complex, rocsparse_double_complex)
#define HIPTHRU_TYPED_HEADER_ <rocsparse/nvidia_detail/typed.h>
#include <hipthru_detail/sparse/each_type.h>

#pragma GCC diagnostic pop

#endif

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_H_
