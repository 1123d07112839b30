// rocFFT on cuFFT: plans, their descriptions, and execution.

#ifndef HIPTHRU_LIBRARIES_ROCFFT_ROCFFT_H_
#define HIPTHRU_LIBRARIES_ROCFFT_ROCFFT_H_

#if !__has_include(<cufft.h>)
#error "rocFFT needs NVIDIA's cuFFT, but cufft.h was not found. Install its development package."
#else

#include <rocfft/nvidia_detail/execution.h>
#include <rocfft/rocfft-version.h>
#include <stdio.h>

// cuFFT needs neither step.
static inline rocfft_status rocfft_setup(void) { return rocfft_status_success; }
static inline rocfft_status rocfft_cleanup(void) { return rocfft_status_success; }

static inline rocfft_status rocfft_get_version_string(char* text, size_t size) {
  if (!text) return rocfft_status_failure;
  const int length = snprintf(text, size, "%d.%d.%d", rocfft_version_major, rocfft_version_minor,
                              rocfft_version_patch);
  return (size_t)length < size ? rocfft_status_success : rocfft_status_invalid_arg_value;
}

#endif

#endif  // HIPTHRU_LIBRARIES_ROCFFT_ROCFFT_H_
