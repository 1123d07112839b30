# libhipthru, static and shared, and hip-info. They need the toolkit's headers and runtime, but only
# a host compiler.

include(cmake/package/toolkit.cmake)
hipthru_detail_find_toolkit(REQUIRED)
cmake_path(GET CUDAToolkit_BIN_DIR PARENT_PATH hipthru_toolkit)

file(GLOB library_sources CONFIGURE_DEPENDS lib/*.cc)
add_library(hipthru_objects OBJECT ${library_sources})
target_include_directories(hipthru_objects PUBLIC "${PROJECT_BINARY_DIR}/include")
target_include_directories(hipthru_objects PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(hipthru_objects PRIVATE -Wall -Wextra)
target_link_libraries(hipthru_objects PUBLIC CUDA::toolkit ${CMAKE_DL_LIBS})

add_library(hipthru STATIC)
target_link_libraries(hipthru PUBLIC hipthru_objects CUDA::cudart_static)

add_library(hipthru_shared SHARED)
target_link_libraries(hipthru_shared PUBLIC hipthru_objects CUDA::cudart)
set_target_properties(hipthru_shared PROPERTIES OUTPUT_NAME hipthru SOVERSION ${PROJECT_VERSION_MAJOR})

file(GLOB hip_info_sources CONFIGURE_DEPENDS tools/hip_info/*.cc)
list(FILTER hip_info_sources EXCLUDE REGEX "/main\\.cc$")
add_library(hipthru_hip_info STATIC ${hip_info_sources})
target_include_directories(hipthru_hip_info PUBLIC
  "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/third_party/nlohmann_json/include")
target_compile_options(hipthru_hip_info PUBLIC -Wall -Wextra)
target_link_libraries(hipthru_hip_info PUBLIC hipthru)

add_executable(hip-info tools/hip_info/main.cc)
target_link_libraries(hip-info PRIVATE hipthru_hip_info)

install(TARGETS hipthru hipthru_shared DESTINATION lib)
hipthru_add_file(cuda_major.in lib/hipthru/cuda_major)  # hipcc holds it against its toolkit.
install(TARGETS hip-info DESTINATION bin)
install(FILES third_party/nlohmann_json/LICENSE.MIT
        DESTINATION share/doc/hipthru RENAME LICENSE.nlohmann-json)
