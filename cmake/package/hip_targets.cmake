# hip::host, for sources that call the API, and hip::device, for those that hold kernels.

# hipcc's flags for the GPUs that the project names, in the variables that ROCm reads.
function(hipthru_detail_offload_flags result)
  set(flags ${GPU_TARGETS})
  if(NOT flags)
    set(flags ${AMDGPU_TARGETS})
  endif()
  list(TRANSFORM flags PREPEND --offload-arch=)
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# A run path as hipcc gives it. CMake's own is lost on installing, and for folders that the
# compiler searches by itself.
function(hipthru_detail_link_cuda_library target file)
  # conda's lib/ has links to CUDA's libraries, beside others that would hide the system's.
  file(REAL_PATH "${file}" real_file)
  cmake_path(GET real_file PARENT_PATH real_folder)
  cmake_path(GET file FILENAME name)
  if(EXISTS "${real_folder}/${name}")
    set(file "${real_folder}/${name}")
  endif()
  cmake_path(GET file PARENT_PATH folder)
  target_link_libraries(${target} INTERFACE "${file}")
  if(NOT folder MATCHES "^(/usr)?/lib(64|/${CMAKE_LIBRARY_ARCHITECTURE})?$")
    target_link_options(${target} INTERFACE "$<HOST_LINK:LINKER:-rpath=${folder}>")
  endif()
endfunction()

function(hipthru_detail_add_hip_targets)
  foreach(target hip::amdhip64 hip::host hip::device)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
  endforeach()

  target_include_directories(hip::amdhip64 INTERFACE
    "${HIP_ROOT_DIR}/include" ${CUDAToolkit_INCLUDE_DIRS})
  # The shared runtime, so that a program and its libraries have one last error, as on AMD.
  hipthru_detail_link_cuda_library(hip::amdhip64 "${CUDA_cudart_LIBRARY}")
  target_link_libraries(hip::amdhip64 INTERFACE ${CMAKE_DL_LIBS})
  # A plug-in that the program loads with dlopen must find our part of that state too.
  set(list "${HIP_ROOT_DIR}/include/hip/nvidia_detail/base/shared_state.list")
  target_link_options(hip::amdhip64 INTERFACE
    "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<HOST_LINK:LINKER:--dynamic-list=${list}>>")

  target_link_libraries(hip::host INTERFACE hip::amdhip64)
  target_link_libraries(hip::device INTERFACE hip::host)
  hipthru_detail_complete_hip_targets()
endfunction()
