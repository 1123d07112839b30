// The options and inputs of hipLink* and hiprtcLink*.

#ifndef HIPTHRU_HIP_LINKER_TYPES_H_
#define HIPTHRU_HIP_LINKER_TYPES_H_

#include <hip/nvidia_detail/runtime/jit_types.h>

#endif  // HIPTHRU_HIP_LINKER_TYPES_H_
