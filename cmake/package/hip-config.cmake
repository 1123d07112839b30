# find_package(hip): the targets hip::host and hip::device, and the variables that ROCm's sets.

if(CMAKE_VERSION VERSION_LESS 3.20)
  set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
  set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE "hipthru needs CMake 3.20 or later.")
  return()
endif()
cmake_policy(VERSION 3.20...4.0)

include("${CMAKE_CURRENT_LIST_DIR}/toolkit.cmake")
hipthru_detail_find_toolkit(QUIET)
if(NOT CUDAToolkit_FOUND)
  set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
  set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE
      "hipthru needs CUDA 12.6 or later: put its nvcc on PATH, or set CUDA_PATH.")
  return()
endif()

get_filename_component(HIP_ROOT_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(HIP_VERSION @hip_version@)
set(HIP_VERSION_MAJOR @hip_major@)
set(HIP_VERSION_MINOR @hip_minor@)
set(HIP_VERSION_PATCH @hip_patch@)
set(HIP_HIPCC_EXECUTABLE "${HIP_ROOT_DIR}/bin/hipcc")
set(HIP_HIPCONFIG_EXECUTABLE "${HIP_ROOT_DIR}/bin/hipconfig")
set(hip_HIPCC_EXECUTABLE "${HIP_HIPCC_EXECUTABLE}")
set(hip_HIPCONFIG_EXECUTABLE "${HIP_HIPCONFIG_EXECUTABLE}")
set(HIP_BIN_INSTALL_DIR "${HIP_ROOT_DIR}/bin")
set(HIP_LIB_INSTALL_DIR "${HIP_ROOT_DIR}/lib")
set(hip_BIN_INSTALL_DIR "${HIP_ROOT_DIR}/bin")
set(hip_LIB_INSTALL_DIR "${HIP_ROOT_DIR}/lib")

include("${CMAKE_CURRENT_LIST_DIR}/platform_@platform@.cmake")

# So that a later enable_language needs no hipconfig on PATH.
set(CMAKE_HIP_PLATFORM ${HIP_PLATFORM} CACHE STRING "HIP platform")
set(CMAKE_HIP_COMPILER_ROCM_ROOT "${HIP_ROOT_DIR}" CACHE PATH "The prefix of HIP")

include("${CMAKE_CURRENT_LIST_DIR}/hip_add.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hip_targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/library_targets.cmake")
if(NOT TARGET hip::host)
  hipthru_detail_add_hip_targets()
  # hip_add_executable may be called where these variables are out of scope.
  get_filename_component(hipthru_detail_toolkit "${CUDAToolkit_BIN_DIR}" DIRECTORY)
  set_property(GLOBAL PROPERTY hipthru_detail_toolkit "${hipthru_detail_toolkit}")
  set_property(GLOBAL PROPERTY hipthru_detail_compiler ${HIP_COMPILER})
  set_property(GLOBAL PROPERTY hipthru_detail_hipcc "${HIP_HIPCC_EXECUTABLE}")
endif()
hipthru_detail_set_package_variables(hip "hip::host;hip::device")
