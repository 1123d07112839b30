// The warp and block algorithms, under nvcc.

#include "tests/libraries/primitives_cases.h"
