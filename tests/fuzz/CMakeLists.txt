include(CheckCXXSourceCompiles)

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
block()
  list(JOIN sanitizers " " CMAKE_REQUIRED_FLAGS)
  check_cxx_source_compiles(
    "extern \"C\" int LLVMFuzzerTestOneInput(const char *, unsigned long) { return 0; }" HAVE_FUZZER)
endblock()
if(NOT HAVE_FUZZER)
  message(STATUS "The fuzzer is not built: it needs Clang and its libFuzzer")
  return()
endif()

# The parsers are compiled again with the sanitizers. What they call comes from the libraries.
foreach(directory rules ptx settings)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${directory}/*.cpp)
  list(APPEND parsers ${sources})
endforeach()
list(FILTER parsers EXCLUDE REGEX "/built_in.cpp$")
foreach(source frontend/compile_flags.cpp project/baseline.cpp sources/input_files.cpp
        rewrite/ptx_translation.cpp)
  list(APPEND parsers ${PROJECT_SOURCE_DIR}/src/${source})
endforeach()

add_executable(fuzz main.cpp files.cpp ptx.cpp tables.cpp ${parsers})
intrinsify_configure(fuzz)
# One unit with no optimisation builds several times as fast, and the tests' run is short.
set_target_properties(fuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(fuzz PRIVATE ${sanitizers} -O0 -gline-tables-only -UNDEBUG
                       -D_GLIBCXX_ASSERTIONS)
target_link_options(fuzz PRIVATE ${sanitizers})
target_link_libraries(fuzz PRIVATE intrinsify-output intrinsify-rewrite intrinsify-rules LLVMSupport
                      LLVMTargetParser)
