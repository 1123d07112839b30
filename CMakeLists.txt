# Builds and installs hipthru. Unless BUILD_TESTING is off, it also builds the tests, benchmarks and
# examples, for machines without Bazel.

cmake_minimum_required(VERSION 3.20)
project(hipthru VERSION 0.1.0 LANGUAGES CXX)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  option(BUILD_TESTING "Build the tests, benchmarks and examples" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
  endif()
else()
  # Inside another project, only what that uses is built, and nothing is installed.
  set(hipthru_is_subproject ON)
  set(BUILD_TESTING OFF)
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()

# hip_version, and its parts hip_major, hip_minor and hip_patch.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS hip/hip_version.h)
file(STRINGS hip/hip_version.h parts REGEX "^#define HIP_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM parts REPLACE ".* " "")
list(JOIN parts . hip_version)
list(POP_FRONT parts hip_major hip_minor hip_patch)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# What is installed names neither the checkout, nor the build folder, nor this machine's toolkit.
# Its last resort for CUDA is the place where NVIDIA's packages put it.
add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/="
                    "-fmacro-prefix-map=${PROJECT_BINARY_DIR}/=")
set(hipthru_usual_toolkit /usr/local/cuda)

# The build folder is laid out as a prefix, so that its hipcc works before it is installed.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/lib>")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/lib>")

# Puts headers, and folders of them, into `destination` of both the build folder and the prefix.
function(hipthru_add_headers destination)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${destination}")
  list(FILTER ARGN EXCLUDE REGEX "/(BUILD\\.bazel|manifest\\.tsv)$")
  foreach(path ${ARGN})
    cmake_path(GET path FILENAME name)
    file(CREATE_LINK "${path}" "${PROJECT_BINARY_DIR}/${destination}/${name}" SYMBOLIC)
    if(IS_DIRECTORY "${path}")
      install(DIRECTORY "${path}" DESTINATION ${destination} PATTERN BUILD.bazel EXCLUDE)
    else()
      install(FILES "${path}" DESTINATION ${destination})
    endif()
  endforeach()
endfunction()

# Fills in a template of cmake/package/, as `path` of both the build folder and the prefix.
function(hipthru_add_file template path)
  configure_file("${PROJECT_SOURCE_DIR}/cmake/package/${template}" "${PROJECT_BINARY_DIR}/${path}"
                 @ONLY)
  cmake_path(GET path PARENT_PATH destination)
  install(FILES "${PROJECT_BINARY_DIR}/${path}" DESTINATION ${destination})
endfunction()

# Makes the source `output`, in which `function` of `header` returns the files that match the patterns
# after it.
function(hipthru_embed output header function)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${ARGN})
  set(script "${PROJECT_SOURCE_DIR}/tools/embed.sh")
  add_custom_command(
    OUTPUT ${output}
    COMMAND sh "${script}" "${PROJECT_BINARY_DIR}/${output}" ${header} ${function} ${files}
    DEPENDS "${script}" ${files}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
endfunction()

file(GLOB option_sources CONFIGURE_DEPENDS lib/options/*.cc)
add_library(hipthru_options OBJECT ${option_sources})
target_include_directories(hipthru_options PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_options(hipthru_options PRIVATE -Wall -Wextra -fvisibility=hidden)

hipthru_embed(library_manifest.cc tools/hipcc/library_manifest.h hipthru::hipcc::EmbeddedManifest
              libraries/manifest.tsv)
file(GLOB_RECURSE driver_sources CONFIGURE_DEPENDS lib/common/*.cc tools/hipcc/*.cc)
list(FILTER driver_sources EXCLUDE REGEX "/(amdgpu_arch|hipcc|hipconfig)\\.cc$")
add_library(hipthru_driver STATIC ${driver_sources} library_manifest.cc
            $<TARGET_OBJECTS:hipthru_options>)
target_include_directories(hipthru_driver PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_options(hipthru_driver PUBLIC -Wall -Wextra)
target_link_libraries(hipthru_driver PUBLIC ${CMAKE_DL_LIBS})

foreach(tool hipcc hipconfig)
  add_library(hipthru_${tool}_main OBJECT tools/hipcc/${tool}.cc)
  target_link_libraries(hipthru_${tool}_main PUBLIC hipthru_driver)
  add_executable(${tool})
  target_link_libraries(${tool} PRIVATE hipthru_${tool}_main)
  install(TARGETS ${tool} DESTINATION bin)
endforeach()

file(GLOB header_folders CONFIGURE_DEPENDS LIST_DIRECTORIES true libraries/*)
file(GLOB api_headers CONFIGURE_DEPENDS LIST_DIRECTORIES true lib/hipthru/* interop/hipthru/*)
hipthru_add_headers(include "${PROJECT_SOURCE_DIR}/hip" ${header_folders})
hipthru_add_headers(include/hipthru ${api_headers})

# The folder of links that hipcc searches first.
set(links "${PROJECT_BINARY_DIR}/lib/hipthru/include")
file(MAKE_DIRECTORY "${links}")
file(GLOB names RELATIVE "${PROJECT_BINARY_DIR}/include" "${PROJECT_BINARY_DIR}/include/*")
foreach(name ${names})
  file(CREATE_LINK "../../../include/${name}" "${links}/${name}" SYMBOLIC)
endforeach()
install(DIRECTORY "${links}" DESTINATION lib/hipthru)

include(cmake/library.cmake)
include(cmake/hiprtc.cmake)
include(cmake/hipify_check.cmake)
include(cmake/manifest.cmake)
include(cmake/link_names.cmake)
include(cmake/packages.cmake)
hipthru_add_link_names(lib NVIDIA)
hipthru_add_packages(lib nvidia)

foreach(library hipthru_shared hiprtc_shared)
  if(TARGET ${library})
    set_target_properties(${library} PROPERTIES
      INSTALL_RPATH ${hipthru_usual_toolkit}/lib64 INSTALL_RPATH_USE_LINK_PATH OFF)
  endif()
endforeach()

install(FILES LICENSE README.md DESTINATION share/doc/hipthru)
install(DIRECTORY docs DESTINATION share/doc/hipthru)

if(hipthru_is_subproject)
  include(cmake/subproject.cmake)
else()
  include(cmake/plugins.cmake)
  include(cmake/rocm_prefix.cmake)
  include(cmake/rocm_libraries.cmake)
  include(cmake/cpack.cmake)
endif()

if(BUILD_TESTING)
  enable_testing()
  include(cmake/programs.cmake)
endif()
