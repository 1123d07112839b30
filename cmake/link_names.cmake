# Lets g++ and pkg-config take the library names that hipcc takes. Where a library is all in its
# headers, a linker script under its name gives the CUDA library that does the work.

function(hipthru_add_linker_script folder name libraries)
  set(inputs "")
  if(libraries)
    set(inputs "INPUT(${libraries})")
  endif()
  hipthru_add_file(linker_script.in ${folder}/lib${name}.so)
endfunction()

function(hipthru_add_pkg_config folder name version libraries)
  hipthru_add_file(library.pc.in ${folder}/pkgconfig/${name}.pc)
endfunction()

# `folder` is a prefix's lib/, and `platform` is NVIDIA or AMD.
function(hipthru_add_link_names folder platform)
  if(platform STREQUAL "NVIDIA")  # The other prefix has a real library of this name.
    hipthru_add_linker_script(${folder} amdhip64 "-lcudart_static -ldl -lrt -lpthread")
  endif()
  hipthru_add_pkg_config(${folder} hip ${hip_version} -lamdhip64)
  # The static library, since the shared one could bring a second CUDA runtime.
  hipthru_add_pkg_config(${folder} hipthru ${PROJECT_VERSION} "-l:libhipthru.a -lamdhip64")

  foreach(name ${hipthru_libraries})
    if(NOT hipthru_${name}_kind STREQUAL "linked")
      continue()
    endif()
    if(NOT hipthru_${name}_our_archive)
      list(TRANSFORM hipthru_${name}_cuda_libraries PREPEND -l OUTPUT_VARIABLE libraries)
      if(libraries)  # The headers call the runtime too, in programs that never name it.
        list(APPEND libraries "AS_NEEDED(-lcudart)")
      endif()
      list(JOIN libraries " " libraries)
      hipthru_add_linker_script(${folder} ${name} "${libraries}")
    endif()
    # hiprtc is not built where the toolkit lacks NVRTC.
    if(hipthru_${name}_cuda_libraries AND (NOT hipthru_${name}_our_archive OR TARGET ${name}))
      hipthru_add_pkg_config(${folder} ${name} ${hip_version} "-l${name} -lamdhip64")
    endif()
  endforeach()
endfunction()
