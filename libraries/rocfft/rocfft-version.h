// The version of rocFFT whose interface these headers follow.

#ifndef HIPTHRU_LIBRARIES_ROCFFT_ROCFFT_VERSION_H_
#define HIPTHRU_LIBRARIES_ROCFFT_ROCFFT_VERSION_H_

#define rocfft_version_major 1
#define rocfft_version_minor 0
#define rocfft_version_patch 34

#endif  // HIPTHRU_LIBRARIES_ROCFFT_ROCFFT_VERSION_H_
