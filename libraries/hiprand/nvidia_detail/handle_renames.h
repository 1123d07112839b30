// clang-format off
// hipRAND's generator is cuRAND's, except in the ROCm-compatible prefix.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_HANDLE_RENAMES_H_
#define HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_HANDLE_RENAMES_H_

#define hiprandGenerator_t curandGenerator_t
#define hiprandGenerator_st curandGenerator_st

#endif  // HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_HANDLE_RENAMES_H_
