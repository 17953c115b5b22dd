# libFuzzer needs Clang, so the parsers are compiled again here, with the sanitizers. What they call
# comes from the libraries.
intrinsify_sources(sources rules)
list(FILTER sources EXCLUDE REGEX "/built_in.cpp$")
foreach(source driver/baseline.cpp driver/settings.cpp frontend/compile_flags.cpp
        frontend/response_files.cpp ir/ptx_parser.cpp ir/ptx_vendor.cpp lower/ptx_translation.cpp
        support/input_files.cpp)
  list(APPEND sources ${PROJECT_SOURCE_DIR}/src/${source})
endforeach()
file(GLOB harnesses CONFIGURE_DEPENDS *.cpp)

# One unit with no optimisation builds several times as fast, and the tests' run is short.
list(PREPEND sources ${harnesses})
list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
list(JOIN sources "" unit)
file(GENERATE OUTPUT all.cpp CONTENT "${unit}")

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-libgcc-file-name OUTPUT_VARIABLE libgcc
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc_directory)
set(clang ${LLVM_TOOLS_BINARY_DIR}/clang++ --gcc-install-dir=${gcc_directory}
          -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_custom_command(
  OUTPUT all.o
  COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${clang} -std=c++23 -O0 -gline-tables-only
          -D_GLIBCXX_ASSERTIONS -Wall -Wextra -Wno-missing-field-initializers -Werror
          -I${PROJECT_SOURCE_DIR}/src -isystem ${LLVM_INCLUDE_DIR} -MD -MF all.d -c all.cpp -o all.o
  DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/all.cpp
  DEPFILE all.d
  VERBATIM)

set(libraries intrinsify-lower intrinsify-analysis intrinsify-report intrinsify-edit intrinsify-rules intrinsify-support
              LLVMTargetParser LLVMSupport LLVMDemangle)
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
intrinsify_clang_archives(clang_archives Lex Basic)
add_custom_command(
  OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fuzz
  COMMAND ${clang} all.o -Wl,--start-group ${archives} ${clang_archives} -Wl,--end-group -lz -lzstd
          -o ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fuzz
  DEPENDS all.o ${libraries}
  VERBATIM)
add_custom_target(fuzzer ALL DEPENDS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fuzz)
