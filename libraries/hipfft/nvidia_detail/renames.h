// clang-format off
// The names of hipfft.h that are cuFFT's.

#ifndef HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_RENAMES_H_
#define HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_RENAMES_H_

#define hipfftResult cufftResult
#define hipfftResult_t cufftResult_t
#define HIPFFT_SUCCESS CUFFT_SUCCESS
#define HIPFFT_INVALID_PLAN CUFFT_INVALID_PLAN
#define HIPFFT_ALLOC_FAILED CUFFT_ALLOC_FAILED
#define HIPFFT_INVALID_TYPE CUFFT_INVALID_TYPE
#define HIPFFT_INVALID_VALUE CUFFT_INVALID_VALUE
#define HIPFFT_INTERNAL_ERROR CUFFT_INTERNAL_ERROR
#define HIPFFT_EXEC_FAILED CUFFT_EXEC_FAILED
#define HIPFFT_SETUP_FAILED CUFFT_SETUP_FAILED
#define HIPFFT_INVALID_SIZE CUFFT_INVALID_SIZE
#define HIPFFT_UNALIGNED_DATA CUFFT_UNALIGNED_DATA
#define HIPFFT_INVALID_DEVICE CUFFT_INVALID_DEVICE
#define HIPFFT_NO_WORKSPACE CUFFT_NO_WORKSPACE
#define HIPFFT_NOT_IMPLEMENTED CUFFT_NOT_IMPLEMENTED
#define HIPFFT_NOT_SUPPORTED CUFFT_NOT_SUPPORTED

#define hipfftType cufftType
#define hipfftType_t cufftType_t
#define HIPFFT_R2C CUFFT_R2C
#define HIPFFT_C2R CUFFT_C2R
#define HIPFFT_C2C CUFFT_C2C
#define HIPFFT_D2Z CUFFT_D2Z
#define HIPFFT_Z2D CUFFT_Z2D
#define HIPFFT_Z2Z CUFFT_Z2Z

#define hipfftLibraryPropertyType libraryPropertyType
#define hipfftLibraryPropertyType_t libraryPropertyType_t
#define HIPFFT_MAJOR_VERSION MAJOR_VERSION
#define HIPFFT_MINOR_VERSION MINOR_VERSION
#define HIPFFT_PATCH_LEVEL PATCH_LEVEL

#define hipfftReal cufftReal
#define hipfftDoubleReal cufftDoubleReal
#define hipfftComplex cufftComplex
#define hipfftDoubleComplex cufftDoubleComplex

#define hipfftEstimate1d cufftEstimate1d
#define hipfftEstimate2d cufftEstimate2d
#define hipfftEstimate3d cufftEstimate3d
#define hipfftEstimateMany cufftEstimateMany
#define hipfftGetVersion cufftGetVersion
#define hipfftGetProperty cufftGetProperty

#endif  // HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_RENAMES_H_
