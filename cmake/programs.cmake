# The tests, benchmarks and examples: one program for each file, built by our own hipcc.
# bazel/project.bzl does the same, and CONTRIBUTING.md says what a file's name chooses.

set(HIPTHRU_TEST_ROUTE nvcc CACHE STRING "The hipcc that builds most of the programs: nvcc or rocm")

find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)

# GPU servers often lack these.
find_package(OpenGL COMPONENTS EGL OpenGL)
find_package(PNG)
find_package(Vulkan)
if(TARGET OpenGL::EGL AND TARGET OpenGL::OpenGL AND TARGET PNG::PNG AND TARGET Vulkan::Vulkan)
  set(gl_libraries OpenGL::EGL OpenGL::OpenGL PNG::PNG Vulkan::Vulkan)
endif()

set(missing_headers "")
foreach(name ${hipthru_libraries})
  if(hipthru_${name}_cuda_header)
    find_path(hipthru_${name}_header ${hipthru_${name}_cuda_header} HINTS ${CUDAToolkit_INCLUDE_DIRS})
    if(NOT hipthru_${name}_header)
      list(APPEND missing_headers ${hipthru_${name}_cuda_header})
    endif()
  endif()
endforeach()

add_custom_target(benchmarks)
separate_arguments(user_flags UNIX_COMMAND "${CMAKE_CXX_FLAGS}")

set(gl_pattern "^tests/interop/|^[a-z]+/gl_")
set(lockstep_pattern "_lockstep_(test|benchmark)\\.hip$")
set(rocm_pattern "_rocm_(test|benchmark)\\.hip$|${lockstep_pattern}")

# Sets `lack` to what `source` needs and this machine does not have, or to nothing.
function(hipthru_find_lack source first_word)
  set(lack "")
  if(source MATCHES "${gl_pattern}" AND NOT gl_libraries)
    set(lack "EGL, OpenGL, Vulkan and libpng")
  elseif(source MATCHES "^tests/lib/hiprtc/" AND NOT TARGET hiprtc)
    set(lack NVRTC)
  elseif(NOT hipthru_llvm AND
         source MATCHES "${rocm_pattern}|^tests/tools/(frontend/|lockstep/|.*/amdclang)")
    set(lack "clang 22 and its headers")
  elseif(hipthru_${first_word}_cuda_libraries OR first_word MATCHES "^(companion|roctx|roctracer)$")
    list(REMOVE_DUPLICATES missing_headers)
    list(JOIN missing_headers ", " lack)
  endif()
  set(lack "${lack}" PARENT_SCOPE)
endfunction()

# Builds `source` as the target `name`, with the hipcc of `route`. A .cc file is for the host
# compiler alone.
function(hipthru_add_program name source route)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "FLAGS;LIBRARIES")
  cmake_path(GET source PARENT_PATH folder)
  set(program "${PROJECT_BINARY_DIR}/${folder}/${name}")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")

  set(hipcc hipcc)
  set(tools hipcc)
  if(route STREQUAL "rocm")
    set(hipcc hipthru_rocm_hipcc)
    set(tools ${hipcc} hipthru_frontend hipthru_lockstep)
  endif()
  set(compile_flags -std=c++17 -Wall -Wextra -Werror "-I${PROJECT_SOURCE_DIR}"
      "-DHIPTHRU_TEST_PREFIX=\"${PROJECT_BINARY_DIR}\""
      "-DHIPTHRU_TEST_HIP_INFO=\"$<TARGET_FILE:hip-info>\""
      "-DHIPTHRU_TEST_SOURCES=\"${PROJECT_SOURCE_DIR}\"")
  if(folder MATCHES "^tests")
    list(APPEND compile_flags -O0 -Xarch_device -O3)  # GoogleTest's macros are slow to optimise.
  endif()
  if(source MATCHES "\\.cc$")
    list(APPEND compile_flags -x c++)
  endif()
  set(link_flags -pthread)
  foreach(library ${arg_LIBRARIES})
    set(folders "$<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>")
    list(APPEND compile_flags "$<$<BOOL:${folders}>:-idirafter$<JOIN:${folders},$<SEMICOLON>-idirafter>>")
    list(APPEND link_flags "$<TARGET_LINKER_FILE:${library}>"
         "-Wl,-rpath,$<TARGET_FILE_DIR:${library}>")
  endforeach()

  add_custom_command(
    OUTPUT "${program}"
    COMMAND "${CMAKE_COMMAND}" -E env "CUDA_PATH=${hipthru_toolkit}" $<TARGET_FILE:${hipcc}>
            ${user_flags} ${compile_flags} -MD -MF "${program}.d" "${PROJECT_SOURCE_DIR}/${source}"
            ${link_flags} ${arg_FLAGS} -o "${program}"
    DEPENDS ${tools} "${source}" ${arg_LIBRARIES}
    DEPFILE "${program}.d"
    COMMENT "Building ${folder}/${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${program}")
  add_dependencies(${name} hipcc hipconfig hip-info hipify-check hipthru_rocm)
  if(folder STREQUAL "benchmarks")
    add_dependencies(benchmarks ${name})
  elseif(folder MATCHES "^tests")
    add_test(NAME ${name} COMMAND "${program}")
    # GoogleTest's summary, with no case passed and nothing after the skipped ones.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "CUDA_PATH=${hipthru_toolkit}"
      SKIP_REGULAR_EXPRESSION "PASSED  . 0 tests.\n(.  SKIPPED [^\n]*\n)+$")
    if(name MATCHES "leak_test$")  # It reads the whole device's free memory.
      set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    endif()
  endif()
endfunction()

# Builds `source` as its name and folder ask, with the libraries after it.
function(hipthru_program source)
  cmake_path(GET source STEM name)
  string(REGEX MATCH "^[a-z]+" first_word "${name}")
  hipthru_find_lack(${source} ${first_word})
  if(lack)
    message(STATUS "Leaving out ${source}: it needs ${lack}")
    if(source MATCHES "^tests/")
      add_test(NAME ${name} COMMAND "${PROJECT_SOURCE_DIR}/tests/support/left_out.sh" "${lack}")
      set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
    endif()
    return()
  endif()

  set(route ${HIPTHRU_TEST_ROUTE})
  if(source MATCHES "${rocm_pattern}")
    set(route rocm)
  endif()
  set(libraries ${ARGN} hipthru)
  set(flags "")
  if(source MATCHES "${gl_pattern}")
    list(APPEND libraries ${gl_libraries})
  elseif(source MATCHES "^tests/lib/hiprtc/")
    if(source MATCHES "${rocm_pattern}")
      list(APPEND libraries hipthru_rocm_hiprtc)
    else()
      list(APPEND libraries hiprtc)
      set(route nvcc)
      set(flags -lhiprtc)
    endif()
  elseif(first_word STREQUAL "amdhip")
    list(APPEND libraries hipthru_rocm_amdhip64)
  elseif(hipthru_${first_word}_cuda_libraries)
    set(flags -l${first_word})
  endif()

  # Tests that compare with CUDA include its headers first, which AMD's vector types forbid.
  if(route STREQUAL "rocm" AND source MATCHES "\\.cc$" AND NOT source MATCHES "${rocm_pattern}")
    list(APPEND flags -include hip/nvidia_detail/amd/vector_names.h)
  endif()

  if(source MATCHES "${lockstep_pattern}")
    foreach(target gfx1100 gfx90a)
      string(REGEX REPLACE "_[a-z]+$" "_${target}\\0" name_for_target ${name})
      hipthru_add_program(${name_for_target} ${source} rocm
                          FLAGS ${flags} --offload-arch=${target} LIBRARIES ${libraries})
    endforeach()
  else()
    hipthru_add_program(${name} ${source} ${route} FLAGS ${flags} LIBRARIES ${libraries})
  endif()
endfunction()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     tests/*_test.cc tests/*_test.hip)
list(FILTER tests EXCLUDE REGEX "^tests/consumers/")
foreach(source ${tests})
  hipthru_program(${source} hipthru_hipify_check hipthru_driver hipthru_hip_info
                  GTest::gtest_main GTest::gmock GTest::gtest)
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     benchmarks/*_benchmark.cc benchmarks/*_benchmark.hip)
foreach(source ${benchmarks})
  hipthru_program(${source} hipthru_driver benchmark::benchmark_main benchmark::benchmark)
endforeach()

add_executable(benchmark_report benchmarks/report/main.cc)
target_include_directories(benchmark_report PRIVATE . third_party/nlohmann_json/include)
add_dependencies(benchmarks benchmark_report)

file(GLOB examples CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" examples/*.hip)
foreach(source ${examples})
  hipthru_program(${source})
endforeach()
