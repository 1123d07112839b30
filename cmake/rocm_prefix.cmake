# PREFIX/rocm, which a build written for AMD takes for /opt/rocm. Its headers are links to PREFIX's
# own, and one marker file among them tells the headers and the tools which prefix they are in.

set(rocm "${PROJECT_BINARY_DIR}/rocm")

# Makes rocm/`path` a link to `target`, which is relative to the link.
function(hipthru_add_rocm_link path target)
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY "${rocm}/${folder}")
  file(CREATE_LINK "${target}" "${rocm}/${path}" SYMBOLIC)
  install(CODE "
    set(link \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/rocm/${path}\")
    file(MAKE_DIRECTORY \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/rocm/${folder}\")
    file(CREATE_LINK \"${target}\" \"\${link}\" SYMBOLIC)
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES \"\${CMAKE_INSTALL_PREFIX}/rocm/${path}\")")
endfunction()

# Links each entry of PREFIX/`folder`, but for `except`. `up` leads from the links to PREFIX.
function(hipthru_mirror_folder folder up except)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE "${PROJECT_BINARY_DIR}/${folder}"
       "${PROJECT_BINARY_DIR}/${folder}/*")
  list(REMOVE_ITEM names ${except} BUILD.bazel)
  foreach(name ${names})
    hipthru_add_rocm_link(${folder}/${name} ${up}/${folder}/${name})
  endforeach()
endfunction()

hipthru_mirror_folder(include ../.. hip)
hipthru_mirror_folder(include/hip ../../.. nvidia_detail)
hipthru_mirror_folder(include/hip/nvidia_detail ../../../.. "")
hipthru_add_file(rocm_prefix.h.in rocm/include/hip/nvidia_detail/rocm_prefix.h)

hipthru_add_file(rocm_version.h.in rocm/include/rocm-core/rocm_version.h)
hipthru_add_rocm_link(include/rocm_version.h rocm-core/rocm_version.h)
hipthru_add_file(rocm_version.in rocm/.info/version)
hipthru_add_rocm_link(.info/version-dev version)
hipthru_add_file(hip_version.in rocm/share/hip/version)
hipthru_add_rocm_link(bin/.hipVersion ../share/hip/version)

# Programs of their own and not links, since each finds its prefix from where it really is, and
# builds resolve the links to a compiler.
function(hipthru_add_rocm_program name source)
  string(MAKE_C_IDENTIFIER "hipthru_rocm_${name}" target)
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE hipthru_driver)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "$<1:${rocm}/bin>")
  install(TARGETS ${target} DESTINATION rocm/bin)
  add_dependencies(hipthru_rocm ${target})
endfunction()

add_custom_target(hipthru_rocm)
if(hipthru_llvm)
  add_dependencies(hipthru_rocm hipthru_frontend hipthru_lockstep)
endif()
hipthru_add_rocm_program(hipcc $<TARGET_OBJECTS:hipthru_hipcc_main>)
hipthru_add_rocm_program(amdclang++ $<TARGET_OBJECTS:hipthru_hipcc_main>)
hipthru_add_rocm_program(amdclang $<TARGET_OBJECTS:hipthru_hipcc_main>)
hipthru_add_rocm_program(hipconfig $<TARGET_OBJECTS:hipthru_hipconfig_main>)
hipthru_add_rocm_program(amdgpu-arch tools/hipcc/amdgpu_arch.cc)
foreach(name offload-arch rocm_agent_enumerator rocminfo)
  hipthru_add_rocm_link(bin/${name} amdgpu-arch)
endforeach()
foreach(name amdclang amdclang++ amdgpu-arch offload-arch)
  hipthru_add_rocm_link(llvm/bin/${name} ../../bin/${name})
endforeach()
hipthru_add_rocm_link(llvm/bin/clang ../../bin/amdclang)
hipthru_add_rocm_link(llvm/bin/clang++ ../../bin/amdclang++)
hipthru_add_rocm_link(lib/llvm ../llvm)

hipthru_add_rocm_link(lib/hipthru ../../lib/hipthru)
foreach(name libhipthru.a libhipthru.so libhipthru.so.${PROJECT_VERSION_MAJOR})
  hipthru_add_rocm_link(lib/${name} ../../lib/${name})
endforeach()

hipthru_add_link_names(rocm/lib AMD)
hipthru_add_packages(rocm/lib amd)
hipthru_add_file(hip-lang-config.cmake rocm/lib/cmake/hip-lang/hip-lang-config.cmake)
