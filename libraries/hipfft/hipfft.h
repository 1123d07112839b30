// hipFFT on cuFFT: plans, work areas and execution.

#ifndef HIPTHRU_LIBRARIES_HIPFFT_HIPFFT_H_
#define HIPTHRU_LIBRARIES_HIPFFT_HIPFFT_H_

#if !__has_include(<cufft.h>)
#error "hipFFT needs NVIDIA's cuFFT, but cufft.h was not found. Install its development package."
#else

#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hipfft/hipfft-version.h>
#include <hipfft/nvidia_detail/execution.h>
#include <hipfft/nvidia_detail/planning.h>
// These come now too, before a program can define the cuFFT names that they call.
#include <hipfft/nvidia_detail/xt.h>

// Numbers, since a ported program may define cuFFT's macros back to these.
#define HIPFFT_FORWARD (-1)
#define HIPFFT_BACKWARD 1

// CUDA 13 dropped these two names, and no longer returns their numbers.
#define HIPFFT_INCOMPLETE_PARAMETER_LIST ((hipfftResult)10)
#define HIPFFT_PARSE_ERROR ((hipfftResult)12)

#endif

#endif  // HIPTHRU_LIBRARIES_HIPFFT_HIPFFT_H_
