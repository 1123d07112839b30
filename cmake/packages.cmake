# The packages for find_package, under the names and with the targets that ROCm gives them. Each
# is a row of the manifest.

include(CMakePackageConfigHelpers)

# Every HIP package has HIP's version, which is above that of each of AMD's libraries.
function(hipthru_add_package_version folder name version)
  set(file "${PROJECT_BINARY_DIR}/${folder}/cmake/${name}/${name}-config-version.cmake")
  write_basic_package_version_file("${file}" VERSION ${version} COMPATIBILITY AnyNewerVersion
                                   ARCH_INDEPENDENT)
  install(FILES "${file}" DESTINATION ${folder}/cmake/${name})
  set_property(DIRECTORY APPEND PROPERTY hipthru_packages ${name})
endfunction()

function(hipthru_add_package folder name version)
  set(base hip::host)
  if(hipthru_${name}_kind STREQUAL "kernels")
    set(base hip::device)
  endif()
  foreach(column our_archive cuda_libraries cuda_header cmake_targets)
    list(JOIN hipthru_${name}_${column} " " ${column})
  endforeach()
  if(folder STREQUAL "rocm/lib" AND name STREQUAL "hiprtc")  # It runs amdclang++, not NVRTC.
    set(our_archive libhiprtc.so)
    set(cuda_libraries "")
    set(cuda_header "")
  endif()
  list(GET hipthru_${name}_cmake_targets 0 target)
  hipthru_add_file(library-config.cmake.in ${folder}/cmake/${name}/${name}-config.cmake)
  hipthru_add_package_version(${folder} ${name} ${version})
endfunction()

# `folder` is a prefix's lib/, and `platform` is nvidia or amd.
function(hipthru_add_packages folder platform)
  foreach(file hip-config.cmake FindHIP.cmake hip_add.cmake hip_targets.cmake library_targets.cmake
               platform_${platform}.cmake toolkit.cmake)
    hipthru_add_file(${file} ${folder}/cmake/hip/${file})
  endforeach()
  hipthru_add_package_version(${folder} hip ${hip_version})

  foreach(name ${hipthru_libraries})
    if(name STREQUAL PROJECT_NAME)
      hipthru_add_package(${folder} ${name} ${PROJECT_VERSION})
    elseif(hipthru_${name}_cmake_targets)
      hipthru_add_package(${folder} ${name} ${hip_version})
    endif()
  endforeach()
endfunction()
