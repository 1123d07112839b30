// Includes cuFFT's headers, and declares each name of hipFFT's that is cuFFT's, by the steps that
// real_names.h explains.

#ifndef HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_DECLARE_NAMES_H_
#define HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_DECLARE_NAMES_H_

#include <hipfft/nvidia_detail/names.h>

#define HIPTHRU_ON_NAME_ HIPTHRU_SAVE_NAME_
HIPTHRU_HIPFFT_NAMES_
#undef HIPTHRU_ON_NAME_

#include <hipfft/nvidia_detail/renames.h>
#include <hipfft/nvidia_detail/xt_renames.h>
#include <hipthru_detail/fft/execute.h>

#define HIPTHRU_ON_NAME_ HIPTHRU_DECLARE_NAME_
HIPTHRU_HIPFFT_NAMES_
#undef HIPTHRU_ON_NAME_

#undef HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_RENAMES_H_
#undef HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_XT_RENAMES_H_
#include <hipfft/nvidia_detail/renames.h>
#include <hipfft/nvidia_detail/xt_renames.h>

#endif  // HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_DECLARE_NAMES_H_
