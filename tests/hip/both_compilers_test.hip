// The cases that must hold under nvcc and under clang. both_compilers_rocm_test.hip has them too.

#include "tests/hip/nvidia_detail/device/builtin_cases.h"
#include "tests/hip/nvidia_detail/runtime/shared_memory_cases.h"
