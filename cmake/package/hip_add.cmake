# hip_add_executable and hip_add_library, of ROCm's FindHIP module. hipcc compiles the HIP sources,
# whatever the C++ compiler is, and the C++ compiler links.

# Adds `source` to `target` as an object from hipcc, given the target's folders and macros.
function(hipthru_detail_add_object target source flags)
  get_filename_component(source "${source}" ABSOLUTE)
  cmake_path(GET source FILENAME name)
  string(MD5 hash "${source}")  # Two sources may have one name.
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/hip/$<CONFIG>")
  set(object "${folder}/${name}.${hash}.o")
  set(folders "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(macros "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set(standard "$<TARGET_PROPERTY:${target},CXX_STANDARD>")
  get_property(toolkit GLOBAL PROPERTY hipthru_detail_toolkit)
  get_property(hipcc GLOBAL PROPERTY hipthru_detail_hipcc)
  add_custom_command(
    OUTPUT "${object}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${CMAKE_COMMAND}" -E env "CUDA_PATH=${toolkit}" "${hipcc}" -fPIC
            "$<$<BOOL:${standard}>:-std=gnu++${standard}>" ${flags}
            "-I$<JOIN:${folders},;-I>" "-D$<JOIN:${macros},;-D>"
            -MD -MF "${object}.d" -x hip -c "${source}" -o "${object}"
    DEPENDS "${source}" "${hipcc}"
    DEPFILE "${object}.d"
    COMMENT "Building HIP object ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(${target} PRIVATE "${object}")
endfunction()

# `command` is add_executable or add_library. Of the compilers' options, only those for this
# prefix's compiler count.
function(hipthru_detail_add_target command target)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" ""
                        "HIPCC_OPTIONS;NVCC_OPTIONS;CLANG_OPTIONS;HCC_OPTIONS")
  set(hip_sources "")
  set(others "")
  foreach(item ${arg_UNPARSED_ARGUMENTS})
    get_source_file_property(is_hip "${item}" HIP_SOURCE_PROPERTY_FORMAT)
    get_source_file_property(is_header "${item}" HEADER_FILE_ONLY)
    if((is_hip OR item MATCHES "\\.(hip|cu)$") AND NOT is_header)
      list(APPEND hip_sources "${item}")
    else()
      list(APPEND others "${item}")
    endif()
  endforeach()
  cmake_language(CALL ${command} ${target} ${others})
  set_property(TARGET ${target} PROPERTY LINKER_LANGUAGE CXX)
  # target_link_libraries would tie the project to one of its two signatures.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::host)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES hip::host)

  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  get_property(compiler GLOBAL PROPERTY hipthru_detail_compiler)
  string(TOUPPER ${compiler} compiler)
  # Projects give these as lists, and as strings of several flags.
  string(JOIN " " flags ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}} ${HIP_HIPCC_FLAGS}
         ${HIP_HIPCC_FLAGS_${type}} ${HIP_${compiler}_FLAGS} ${HIP_${compiler}_FLAGS_${type}}
         ${arg_HIPCC_OPTIONS} ${arg_${compiler}_OPTIONS})
  separate_arguments(flags UNIX_COMMAND "${flags}")
  hipthru_detail_offload_flags(gpus)
  foreach(source ${hip_sources})
    hipthru_detail_add_object(${target} "${source}" "${flags};${gpus}")
  endforeach()
endfunction()

function(hip_add_executable)
  hipthru_detail_add_target(add_executable ${ARGN})
endfunction()

function(hip_add_library)
  hipthru_detail_add_target(add_library ${ARGN})
endfunction()

macro(hip_include_directories)
  include_directories(${ARGN})
endmacro()
