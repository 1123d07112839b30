# The tests, benchmarks and examples: one program for each file, built by our own hipcc.

find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)

# GPU servers often lack these, and then the programs that use them are left out.
find_package(OpenGL COMPONENTS EGL OpenGL)
find_package(PNG)
find_package(Vulkan)
if(TARGET OpenGL::EGL AND TARGET OpenGL::OpenGL AND TARGET PNG::PNG AND TARGET Vulkan::Vulkan)
  set(gl_libraries OpenGL::EGL OpenGL::OpenGL PNG::PNG Vulkan::Vulkan)
endif()

# So are those of the companion libraries, unless the toolkit has all that they stand on.
set(CMAKE_REQUIRED_INCLUDES ${CUDAToolkit_INCLUDE_DIRS})
set(CMAKE_REQUIRED_QUIET ON)
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include \"${PROJECT_SOURCE_DIR}/tests/libraries/companion_needs.h\"
                           int main() {}" hipthru_has_companions)

add_custom_target(benchmarks)
separate_arguments(user_flags UNIX_COMMAND "${CMAKE_CXX_FLAGS}")

# Builds `source` as the target named after it. A .cc file is for the host compiler alone.
function(hipthru_program source)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
  if(source MATCHES "^tests/interop/|^[a-z]+/gl_")
    if(NOT gl_libraries)
      message(STATUS "Leaving out ${source}: it needs EGL, OpenGL, Vulkan and libpng")
      return()
    endif()
    list(APPEND arg_LIBRARIES ${gl_libraries})
  endif()
  list(APPEND arg_LIBRARIES hipthru)
  cmake_path(GET source STEM name)
  set(link_flags -pthread)
  string(REGEX MATCH "^[a-z]+" first_word "${name}")
  if(source MATCHES "^tests/lib/hiprtc/")
    if(NOT TARGET hiprtc)
      message(STATUS "Leaving out ${source}: it needs NVRTC")
      return()
    endif()
    set(first_word hiprtc)
    list(APPEND arg_LIBRARIES hiprtc)
  elseif(NOT hipthru_has_companions AND
         (hipthru_${first_word}_cuda_libraries OR first_word MATCHES "^(companion|roctx)$"))
    message(STATUS "Leaving out ${source}: see tests/libraries/companion_needs.h")
    return()
  endif()
  cmake_path(GET source PARENT_PATH folder)
  set(program "${PROJECT_BINARY_DIR}/${folder}/${name}")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")

  set(compile_flags -std=c++17 -Wall -Wextra -Werror "-I${PROJECT_SOURCE_DIR}"
      "-DHIPTHRU_TEST_PREFIX=\"${PROJECT_BINARY_DIR}\""
      "-DHIPTHRU_TEST_HIP_INFO=\"$<TARGET_FILE:hip-info>\""
      "-DHIPTHRU_TEST_SOURCES=\"${PROJECT_SOURCE_DIR}\"")
  if(folder MATCHES "^tests")
    list(APPEND compile_flags -O0)  # GoogleTest's macros are slow to optimise.
  endif()
  if(source MATCHES "\\.cc$")
    list(APPEND compile_flags -x c++)
  endif()
  foreach(library ${arg_LIBRARIES})
    set(folders "$<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>")
    list(APPEND compile_flags "$<$<BOOL:${folders}>:-idirafter$<JOIN:${folders},$<SEMICOLON>-idirafter>>")
    list(APPEND link_flags "$<TARGET_LINKER_FILE:${library}>"
         "-Wl,-rpath,$<TARGET_FILE_DIR:${library}>")
  endforeach()
  if(hipthru_${first_word}_cuda_libraries)
    list(APPEND link_flags -l${first_word})
  endif()

  add_custom_command(
    OUTPUT "${program}"
    COMMAND "${CMAKE_COMMAND}" -E env "CUDA_PATH=${hipthru_toolkit}" $<TARGET_FILE:hipcc>
            ${user_flags} ${compile_flags} -MD -MF "${program}.d" "${PROJECT_SOURCE_DIR}/${source}"
            ${link_flags} -o "${program}"
    DEPENDS hipcc "${source}" ${arg_LIBRARIES}
    DEPFILE "${program}.d"
    COMMENT "Building ${source}"
    COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${program}")
  add_dependencies(${name} hipconfig hip-info hipify-check)
  if(folder STREQUAL "benchmarks")
    add_dependencies(benchmarks ${name})
  elseif(folder MATCHES "^tests")
    add_test(NAME ${name} COMMAND "${program}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "CUDA_PATH=${hipthru_toolkit}")
    if(name MATCHES "leak_test$")  # It reads the whole device's free memory.
      set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    endif()
  endif()
endfunction()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     tests/*_test.cc tests/*_test.hip)
list(FILTER tests EXCLUDE REGEX "^tests/consumers/")
foreach(source ${tests})
  hipthru_program(${source} LIBRARIES hipthru_hipify_check hipthru_driver hipthru_hip_info
                  GTest::gtest_main GTest::gmock GTest::gtest)
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     benchmarks/*_benchmark.cc benchmarks/*_benchmark.hip)
foreach(source ${benchmarks})
  hipthru_program(${source} LIBRARIES hipthru_driver benchmark::benchmark_main benchmark::benchmark)
endforeach()

add_executable(benchmark_report benchmarks/report/main.cc)
target_include_directories(benchmark_report PRIVATE . third_party/nlohmann_json/include)
add_dependencies(benchmarks benchmark_report)

file(GLOB examples CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" examples/*.hip)
foreach(source ${examples})
  hipthru_program(${source})
endforeach()
