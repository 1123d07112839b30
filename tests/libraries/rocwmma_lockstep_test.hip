// rocWMMA, in lock-step at each wavefront size.

#include "tests/libraries/rocwmma_cases.h"
