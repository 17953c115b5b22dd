# Gives a target the project's include paths and warnings.
function(intrinsify_configure target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                         -fno-semantic-interposition)
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON POSITION_INDEPENDENT_CODE ON)
endfunction()

# Sets `result` to the C++ sources below a directory of src/.
function(intrinsify_sources result directory)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${directory}/*.cpp)
  set(${result} ${sources})
  return(PROPAGATE ${result})
endfunction()

# Makes a directory of src/ a library, which may use those named after it. It links no LLVM library,
# so that each front can choose how to get them.
function(intrinsify_library directory)
  intrinsify_sources(sources ${directory})
  add_library(intrinsify-${directory} STATIC ${sources})
  intrinsify_configure(intrinsify-${directory})
  list(TRANSFORM ARGN PREPEND intrinsify-)
  target_link_libraries(intrinsify-${directory} PUBLIC ${ARGN})
endfunction()

# Sets `result` to Clang's static libraries of these names. Clang's own CMake targets would pull the
# shared libLLVM in.
function(intrinsify_clang_archives result)
  list(TRANSFORM ARGN REPLACE ".+" "${LLVM_LIBRARY_DIR}/libclang\\0.a" OUTPUT_VARIABLE ${result})
  return(PROPAGATE ${result})
endfunction()
