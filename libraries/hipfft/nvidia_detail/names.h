// clang-format off
// The names in the tables of renames, as a list that declare_names.h can walk. Each entry becomes a
// call of HIPTHRU_ON_NAME_. The tags of structs and enums are left out.

#ifndef HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_NAMES_H_
#define HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_NAMES_H_

#include <hipthru_detail/real_names.h>

// T is a type, C a constant and F a function, each without its prefix. X has both names in full.
#define HIPTHRU_HIPFFT_LIST_(T, C, F, X) \
  T(Result) C(SUCCESS) C(INVALID_PLAN) C(ALLOC_FAILED) C(INVALID_TYPE) C(INVALID_VALUE) \
  C(INTERNAL_ERROR) C(EXEC_FAILED) C(SETUP_FAILED) C(INVALID_SIZE) C(UNALIGNED_DATA) \
  C(INVALID_DEVICE) C(NO_WORKSPACE) C(NOT_IMPLEMENTED) C(NOT_SUPPORTED) T(Type) C(R2C) C(C2R) \
  C(C2C) C(D2Z) C(Z2D) C(Z2Z) X(TYPE, hipfftLibraryPropertyType, libraryPropertyType, ) \
  X(CONSTANT, HIPFFT_MAJOR_VERSION, MAJOR_VERSION, ) \
  X(CONSTANT, HIPFFT_MINOR_VERSION, MINOR_VERSION, ) \
  X(CONSTANT, HIPFFT_PATCH_LEVEL, PATCH_LEVEL, ) T(Real) T(DoubleReal) T(Complex) \
  T(DoubleComplex) F(Estimate1d) F(Estimate2d) F(Estimate3d) F(EstimateMany) F(GetVersion) \
  F(GetProperty) T(XtCallbackType) C(CB_LD_COMPLEX) C(CB_LD_COMPLEX_DOUBLE) C(CB_LD_REAL) \
  C(CB_LD_REAL_DOUBLE) C(CB_ST_COMPLEX) C(CB_ST_COMPLEX_DOUBLE) C(CB_ST_REAL) \
  C(CB_ST_REAL_DOUBLE) C(CB_UNDEFINED) T(CallbackLoadC) T(CallbackLoadZ) T(CallbackLoadR) \
  T(CallbackLoadD) T(CallbackStoreC) T(CallbackStoreZ) T(CallbackStoreR) T(CallbackStoreD) \
  X(TYPE, hipXtDesc, cudaXtDesc, ) X(TYPE, hipLibXtDesc, cudaLibXtDesc, ) \
  X(TYPE, hiplibFormat, libFormat, ) X(CONSTANT, HIPLIB_FORMAT_HIPFFT, LIB_FORMAT_CUFFT, ) \
  X(CONSTANT, HIPLIB_FORMAT_UNDEFINED, LIB_FORMAT_UNDEFINED, ) T(XtCopyType) \
  C(COPY_HOST_TO_DEVICE) C(COPY_DEVICE_TO_HOST) C(COPY_DEVICE_TO_DEVICE) C(COPY_UNDEFINED) \
  T(XtSubFormat) C(XT_FORMAT_INPUT) C(XT_FORMAT_OUTPUT) C(XT_FORMAT_INPLACE) \
  C(XT_FORMAT_INPLACE_SHUFFLED) C(XT_FORMAT_1D_INPUT_SHUFFLED) C(FORMAT_UNDEFINED) F(XtFree)

#define HIPTHRU_HIPFFT_T_(x) HIPTHRU_ON_NAME_(TYPE, hipfft##x, cufft##x, )
#define HIPTHRU_HIPFFT_C_(x) HIPTHRU_ON_NAME_(CONSTANT, HIPFFT_##x, CUFFT_##x, )
#define HIPTHRU_HIPFFT_F_(x) HIPTHRU_ON_NAME_(FUNCTION, hipfft##x, cufft##x, )
#define HIPTHRU_HIPFFT_NAMES_ \
  HIPTHRU_HIPFFT_LIST_(HIPTHRU_HIPFFT_T_, HIPTHRU_HIPFFT_C_, HIPTHRU_HIPFFT_F_, HIPTHRU_ON_NAME_)

#endif  // HIPTHRU_LIBRARIES_HIPFFT_NVIDIA_DETAIL_NAMES_H_
