# The shared libraries of the ROCm-compatible prefix, under AMD's names and version. Neither needs
# LLVM to be built.

function(hipthru_add_rocm_library name)
  set(target hipthru_rocm_${name})
  add_library(${target} SHARED ${ARGN})
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/include")
  target_compile_options(${target} PRIVATE -Wall -Wextra)
  target_link_libraries(${target} PRIVATE CUDA::cudart ${CMAKE_DL_LIBS})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} SOVERSION ${hip_major}
    LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/rocm/lib>"
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    INSTALL_RPATH ${hipthru_usual_toolkit}/lib64 INSTALL_RPATH_USE_LINK_PATH OFF)
  install(TARGETS ${target} DESTINATION rocm/lib)
  add_dependencies(hipthru_rocm ${target})
endfunction()

set(script "${PROJECT_SOURCE_DIR}/lib/amdhip64/cuda_runtime_names.sh")
add_custom_command(
  OUTPUT cuda_runtime_names.cc
  COMMAND sh "${script}" "${CMAKE_NM}" "${CUDA_cudart_LIBRARY}" cuda_runtime_names.cc
  DEPENDS "${script}" "${CUDA_cudart_LIBRARY}"
  VERBATIM)
hipthru_add_rocm_library(amdhip64 lib/amdhip64/exports.cc cuda_runtime_names.cc)
# The script says why it is a filter. Its own calls must not be bound to the placeholders either.
target_link_options(hipthru_rocm_amdhip64 PRIVATE
  "LINKER:--filter=libcudart.so.${CUDAToolkit_VERSION_MAJOR}")
if(CMAKE_SHARED_LINKER_FLAGS MATCHES "-Bsymbolic")
  target_link_options(hipthru_rocm_amdhip64 PRIVATE "LINKER:-Bno-symbolic")
endif()
set_property(TARGET hipthru_rocm_amdhip64 PROPERTY INTERPROCEDURAL_OPTIMIZATION OFF)

file(GLOB sources CONFIGURE_DEPENDS lib/hiprtc/*.cc lib/hiprtc/clang/*.cc lib/common/*.cc)
hipthru_add_rocm_library(hiprtc ${sources} $<TARGET_OBJECTS:hipthru_options>)
