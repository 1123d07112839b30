# libhiprtc, static and shared. It holds the text of the headers under hip/.

find_file(hiprtc_nvrtc_header nvrtc.h PATHS ${CUDAToolkit_INCLUDE_DIRS} NO_DEFAULT_PATH)
if(NOT TARGET CUDA::nvrtc OR NOT hiprtc_nvrtc_header)
  message(STATUS "Leaving out hiprtc: this CUDA toolkit has no NVRTC")
  return()
endif()

hipthru_embed(hiprtc_headers.cc lib/hiprtc/nvrtc/headers.h hipthru::detail::rtc::EmbeddedHeaders
              hip/*.h hip/nvidia_detail/*/*.h)
file(GLOB hiprtc_sources CONFIGURE_DEPENDS lib/hiprtc/*.cc lib/hiprtc/nvrtc/*.cc)
add_library(hiprtc_objects OBJECT ${hiprtc_sources} hiprtc_headers.cc)
target_include_directories(hiprtc_objects PUBLIC "${PROJECT_BINARY_DIR}/include")
target_include_directories(hiprtc_objects PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(hiprtc_objects PRIVATE -Wall -Wextra)
target_link_libraries(hiprtc_objects PUBLIC CUDA::toolkit ${CMAKE_DL_LIBS})
set_target_properties(hiprtc_objects PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# NVRTC goes by its file: in some versions of CMake, CUDA::nvrtc brings libcuda along.
get_target_property(hiprtc_nvrtc CUDA::nvrtc IMPORTED_LOCATION)

add_library(hiprtc STATIC $<TARGET_OBJECTS:hipthru_options>)
target_link_libraries(hiprtc PUBLIC hiprtc_objects "${hiprtc_nvrtc}" CUDA::cudart_static)

add_library(hiprtc_shared SHARED $<TARGET_OBJECTS:hipthru_options>)
target_link_libraries(hiprtc_shared PUBLIC hiprtc_objects "${hiprtc_nvrtc}" CUDA::cudart)
set_target_properties(hiprtc_shared PROPERTIES
  OUTPUT_NAME hiprtc SOVERSION ${PROJECT_VERSION_MAJOR})

install(TARGETS hiprtc hiprtc_shared DESTINATION lib)
