# Finds the CUDA toolkit, for hipthru's own build and for its packages alike.

# It is that of the project's HIP or CUDA language, else the one that hipcc would choose. The
# arguments are find_package's.
macro(hipthru_detail_find_toolkit)
  if(NOT DEFINED CUDAToolkit_ROOT)
    if(CMAKE_HIP_COMPILER_CUDA_TOOLKIT_ROOT)
      set(CUDAToolkit_ROOT "${CMAKE_HIP_COMPILER_CUDA_TOOLKIT_ROOT}")
    elseif(NOT "$ENV{CUDA_PATH}" STREQUAL "")
      set(CUDAToolkit_ROOT "$ENV{CUDA_PATH}")
    endif()
  endif()
  # From 3.28, CMake scans C++20 sources for modules, even those with which it probes the toolkit.
  # For clang it needs clang-scan-deps, and without that every scan fails.
  if(CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS MATCHES "-NOTFOUND$" AND NOT DEFINED CMAKE_CXX_SCAN_FOR_MODULES)
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  endif()
  find_package(CUDAToolkit 12.6 ${ARGN})
endmacro()
