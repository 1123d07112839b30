// On AMD this is a part of rocsparse.h. Here it is the whole.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_AUXILIARY_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_AUXILIARY_H_

#include <rocsparse/rocsparse.h>

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_AUXILIARY_H_
