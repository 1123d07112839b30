# What CMake's HIP language loads on AMD's platform: the target that every HIP source links.
#
# CMake reads this while it is still setting the language up, so it searches for nothing. The
# compiler knows where the headers and the toolkit are.

if(NOT TARGET hip-lang::device)
  get_filename_component(hipthru_detail_lib "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
  foreach(hipthru_detail_name amdhip64 host device)
    add_library(hip-lang::${hipthru_detail_name} INTERFACE IMPORTED GLOBAL)
    set_property(TARGET hip-lang::${hipthru_detail_name} PROPERTY INTERFACE_LINK_LIBRARIES
                 "${hipthru_detail_lib}/libamdhip64.so")
  endforeach()
endif()
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
