// The path of <rocsparse/rocsparse.h> before ROCm 6.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_H_

#include <rocsparse/rocsparse.h>

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_H_
