// The path of <rocfft/rocfft.h> before ROCm 6.

#ifndef HIPTHRU_LIBRARIES_ROCFFT_H_
#define HIPTHRU_LIBRARIES_ROCFFT_H_

#include <rocfft/rocfft.h>

#endif  // HIPTHRU_LIBRARIES_ROCFFT_H_
