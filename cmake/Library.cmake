# Gives a target the project's include paths and warnings.
function(intrinsify_configure target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
  # GCC 12 sees overlaps inside std::string that are not there.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON POSITION_INDEPENDENT_CODE ON)
endfunction()

# A part of the engine. It links no LLVM library, so that each front can choose how to get them.
function(intrinsify_library name)
  add_library(${name} STATIC ${ARGN})
  intrinsify_configure(${name})
endfunction()
