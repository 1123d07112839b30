# What find_package(hip) does for PREFIX itself, whose compiler is nvcc.

set(HIP_PLATFORM nvidia)
set(HIP_COMPILER nvcc)
set(HIP_RUNTIME cuda)

# So that a later enable_language takes the same toolkit.
if("$ENV{HIPCXX}" STREQUAL "")
  set(ENV{HIPCXX} "${CUDAToolkit_NVCC_EXECUTABLE}")
endif()
if("$ENV{CUDACXX}" STREQUAL "")
  set(ENV{CUDACXX} "${CUDAToolkit_NVCC_EXECUTABLE}")
endif()

function(hipthru_detail_complete_hip_targets)
  target_compile_definitions(hip::host INTERFACE
    __HIP_PLATFORM_NVIDIA__ __NV_NO_VECTOR_DEPRECATION_DIAG)

  # As a system folder, ours would come after the toolkit's Thrust.
  target_compile_options(hip::device INTERFACE "-I${HIP_ROOT_DIR}/lib/hipthru/include")
  # CMake's HIP and CUDA languages run nvcc itself, which needs what hipcc would have added.
  set(nvcc_flags -D__HIPCC__ --expt-relaxed-constexpr --extended-lambda
      -Xcompiler=-includehip/nvidia_detail/nvcc/preinclude.h)
  if(CUDAToolkit_VERSION_MAJOR GREATER_EQUAL 13)
    list(APPEND nvcc_flags
         -static-global-template-stub=false -device-entity-has-hidden-visibility=false)
  endif()
  target_compile_options(hip::device INTERFACE "$<$<COMPILE_LANGUAGE:HIP,CUDA>:${nvcc_flags}>")

  get_filename_component(compiler "${CMAKE_CXX_COMPILER}" NAME)
  if(compiler STREQUAL "hipcc")
    hipthru_detail_offload_flags(gpus)
    # CMake says -x c++ of a source whose LANGUAGE is set to CXX.
    target_compile_options(hip::device INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:-xhip;${gpus}>")
    target_link_options(hip::device INTERFACE "$<$<LINK_LANGUAGE:CXX>:${gpus}>")
  elseif(CMAKE_CXX_COMPILER_LOADED AND NOT ${CMAKE_FIND_PACKAGE_NAME}_FIND_QUIETLY)
    message(STATUS "hipthru: the C++ compiler is not hipcc, so C++ sources cannot hold kernels")
  endif()
endfunction()
