// hipSPARSE on cuSPARSE: the generic API, the older calls that CUDA still has, and those that it
// removed.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_HIPSPARSE_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_HIPSPARSE_H_

#if !__has_include(<cusparse.h>)
#error \
    "hipSPARSE needs NVIDIA's cuSPARSE, but cusparse.h was not found. Install its development package."
#else

#include <hip/hip_complex.h>
#include <hip/hip_runtime.h>
#include <hipsparse/hipsparse-version.h>

// cuSPARSE's deprecations are in force if the program included cusparse.h before us.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#include <hipsparse/nvidia_detail/declare_names.h>
// The rest uses those names.
#include <hipsparse/nvidia_detail/auxiliary.h>
#include <hipsparse/nvidia_detail/generic.h>
#include <hipsparse/nvidia_detail/generic_analyses.h>
#include <hipsparse/nvidia_detail/generic_vectors.h>
#include <hipsparse/nvidia_detail/lenient.h>
#include <hipsparse/nvidia_detail/removed.h>

#define HIPTHRU_T_ HIPTHRU_PICK_(float, double, hipComplex, hipDoubleComplex)
#define HIPTHRU_TYPED_HEADER_ <hipsparse/nvidia_detail/typed.h>
#include <hipthru_detail/sparse/each_type.h>

#pragma GCC diagnostic pop

#endif

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_HIPSPARSE_H_
