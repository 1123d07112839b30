# A project that has only ever met AMD: the HIP language with a gfx target and AMD's flags.

cmake_minimum_required(VERSION 3.21)
set(CMAKE_HIP_ARCHITECTURES gfx90a)
project(consumer CXX HIP)

find_package(hip 6.0 REQUIRED)
find_package(rocthrust REQUIRED)
if(NOT HIP_PLATFORM STREQUAL "amd" OR NOT HIP_COMPILER STREQUAL "clang")
  message(FATAL_ERROR "the platform is ${HIP_PLATFORM}, and the compiler ${HIP_COMPILER}")
endif()

add_library(squares SHARED ../src/squares_thrust.cpp)
set_source_files_properties(../src/squares_thrust.cpp PROPERTIES LANGUAGE HIP)
target_compile_options(squares PRIVATE -munsafe-fp-atomics -fno-gpu-rdc)
target_link_libraries(squares PRIVATE roc::rocthrust)

# g++ compiles and links this.
add_executable(app ../src/main.cpp)
target_link_libraries(app PRIVATE squares hip::host)
