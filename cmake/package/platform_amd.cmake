# What find_package(hip) does for the ROCm-compatible prefix, whose compiler is amdclang++.

set(HIP_PLATFORM amd)
set(HIP_COMPILER clang)
set(HIP_RUNTIME rocclr)
set(HIP_CLANG_ROOT "${HIP_ROOT_DIR}/llvm")
set(HIP_CLANG_PATH "${HIP_CLANG_ROOT}/bin")
if(NOT DEFINED ROCM_PATH)
  set(ROCM_PATH "${HIP_ROOT_DIR}")
endif()

# So that a later enable_language takes this prefix's compiler.
if("$ENV{HIPCXX}" STREQUAL "")
  set(ENV{HIPCXX} "${HIP_CLANG_PATH}/clang++")
endif()

# This prefix has no clang-scan-deps, which CMake would run on every C++20 source.
if(NOT DEFINED CMAKE_CXX_SCAN_FOR_MODULES AND CMAKE_CXX_COMPILER MATCHES "/(hipcc|amdclang\\+\\+)$")
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
endif()

# As on AMD, a project that names no GPU gets the one that the tools report.
if(NOT GPU_TARGETS)
  if(NOT AMDGPU_TARGETS)
    execute_process(COMMAND "${HIP_ROOT_DIR}/bin/amdgpu-arch" OUTPUT_VARIABLE hipthru_detail_target
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(AMDGPU_TARGETS ${hipthru_detail_target} CACHE STRING "The AMD GPUs to compile for")
  endif()
  set(GPU_TARGETS "${AMDGPU_TARGETS}" CACHE STRING "The GPUs to compile for")
endif()

function(hipthru_detail_complete_hip_targets)
  target_compile_definitions(hip::host INTERFACE __HIP_PLATFORM_AMD__=1)
  # For Fortran and other languages that call HIP by its C names. As on AMD, hiprtc comes with it.
  # With another major version of CUDA they would bring a second runtime.
  if(CUDAToolkit_VERSION_MAJOR EQUAL @CUDAToolkit_VERSION_MAJOR@)
    target_link_libraries(hip::amdhip64 INTERFACE
      "${HIP_ROOT_DIR}/lib/libamdhip64.so" "${HIP_ROOT_DIR}/lib/libhiprtc.so")
  endif()

  # As on AMD, the C++ compiler must be hipcc or amdclang++ for a target that links hip::device.
  hipthru_detail_offload_flags(gpus)
  target_compile_options(hip::device INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-x hip;${gpus}>")
  target_link_options(hip::device INTERFACE "$<$<LINK_LANGUAGE:CXX>:--hip-link;${gpus}>")
endfunction()
