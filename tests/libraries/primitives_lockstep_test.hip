// The warp and block algorithms, in lock-step at each wavefront size.

#include "tests/libraries/primitives_cases.h"
