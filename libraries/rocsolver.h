// rocSOLVER, by the path that it had before ROCm 6.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_H_

#include <rocsolver/rocsolver.h>

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_H_
