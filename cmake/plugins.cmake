# The two plug-ins that amdclang++ loads into clang. They are left out where there is no LLVM 22 with
# its own and clang's headers, and amdclang++ then says what to install.

set(HIPTHRU_LLVM_PATH "$ENV{HIPTHRU_LLVM_PATH}" CACHE PATH
    "The installation of LLVM 22 for the ROCm-compatible prefix, or NONE to do without")

set(hipthru_llvm "${HIPTHRU_LLVM_PATH}")
if(NOT hipthru_llvm)
  find_program(hipthru_clang clang-22)
  if(hipthru_clang)
    file(REAL_PATH "${hipthru_clang}" hipthru_llvm)
    get_filename_component(hipthru_llvm "${hipthru_llvm}/../.." ABSOLUTE)
  endif()
endif()
foreach(part lib/clang/22 include/llvm/IR/PassManager.h include/clang/Lex/PPCallbacks.h)
  if(NOT EXISTS "${hipthru_llvm}/${part}")
    message(STATUS "Leaving out amdclang++'s plug-ins: they need clang 22 and its headers")
    set(hipthru_llvm "")
    return()
  endif()
endforeach()

foreach(name frontend lockstep)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS tools/${name}/*.cc)
  add_library(hipthru_${name} MODULE ${sources})
  target_include_directories(hipthru_${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_include_directories(hipthru_${name} SYSTEM PRIVATE "${hipthru_llvm}/include")
  target_compile_options(hipthru_${name} PRIVATE -Wall -Wextra)
  # One translation unit, since LLVM's headers take far longer to compile than our sources do.
  set_target_properties(hipthru_${name} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/lib/hipthru>")
  install(TARGETS hipthru_${name} DESTINATION lib/hipthru)
endforeach()
hipthru_add_file(llvm_path.in lib/hipthru/llvm_path)
