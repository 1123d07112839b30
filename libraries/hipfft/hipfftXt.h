// hipFFT's extensions: plans of any precision, callbacks, and several GPUs.

#ifndef HIPTHRU_LIBRARIES_HIPFFT_HIPFFTXT_H_
#define HIPTHRU_LIBRARIES_HIPFFT_HIPFFTXT_H_

#include <hipfft/hipfft.h>

#define hipXtState cudaXtState  // A field of hipXtDesc.

#endif  // HIPTHRU_LIBRARIES_HIPFFT_HIPFFTXT_H_
