// rocWMMA, under nvcc.

#include "tests/libraries/rocwmma_cases.h"
