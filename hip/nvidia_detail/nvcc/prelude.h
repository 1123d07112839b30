// What hipcc includes before the first line of every HIP source.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_PRELUDE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_PRELUDE_H_

#define HIPTHRU_IN_PRELUDE_
#include <hip/hip_runtime.h>
#undef HIPTHRU_IN_PRELUDE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_PRELUDE_H_
