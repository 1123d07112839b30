# Lets g++ and pkg-config take the library names that hipcc takes. Where a library is all in its
# headers, a linker script under its name gives the CUDA library that does the work.

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS hip/hip_version.h)
file(STRINGS hip/hip_version.h hip_version REGEX "^#define HIP_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM hip_version REPLACE ".* " "")
list(JOIN hip_version . hip_version)

function(hipthru_add_linker_script name libraries)
  set(inputs "")
  if(libraries)
    set(inputs "INPUT(${libraries})")
  endif()
  hipthru_add_file(linker_script.in lib/lib${name}.so)
endfunction()

function(hipthru_add_pkg_config name version libraries)
  hipthru_add_file(library.pc.in lib/pkgconfig/${name}.pc)
endfunction()

hipthru_add_linker_script(amdhip64 "-lcudart_static -ldl -lrt -lpthread")
hipthru_add_pkg_config(hip ${hip_version} -lamdhip64)
# The static library, since the shared one would bring a second CUDA runtime.
hipthru_add_pkg_config(hipthru ${PROJECT_VERSION} "-l:libhipthru.a -lamdhip64")

foreach(name ${hipthru_libraries})
  if(NOT hipthru_${name}_kind STREQUAL "linked")
    continue()
  endif()
  if(NOT hipthru_${name}_our_archive)
    list(TRANSFORM hipthru_${name}_cuda_libraries PREPEND -l OUTPUT_VARIABLE libraries)
    list(JOIN libraries " " libraries)
    hipthru_add_linker_script(${name} "${libraries}")
  endif()
  # hiprtc is not built where the toolkit lacks NVRTC.
  if(hipthru_${name}_cuda_libraries AND (NOT hipthru_${name}_our_archive OR TARGET ${name}))
    hipthru_add_pkg_config(${name} ${hip_version} "-l${name} -lamdhip64")
  endif()
endforeach()
