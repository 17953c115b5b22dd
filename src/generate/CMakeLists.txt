intrinsify_sources(sources generate)
add_executable(intrinsify-generate ${sources})
intrinsify_configure(intrinsify-generate)
target_compile_options(intrinsify-generate PRIVATE -O0)
intrinsify_clang_archives(clang_archives Basic)
target_link_libraries(intrinsify-generate PRIVATE intrinsify-rules intrinsify-support
                      ${clang_archives} LLVMSupport LLVMTargetParser)

# The handwritten and the generated headers include each other, so they meet in the build tree.
set(headers ${PROJECT_BINARY_DIR}/include)
file(GLOB_RECURSE handwritten CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*)
add_custom_command(
  OUTPUT ${headers}/intrinsify/device/math.h
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${headers}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/include ${headers}
  COMMAND intrinsify-generate --headers ${headers}
  DEPENDS intrinsify-generate ${handwritten}
  COMMENT "Making the support library and the stand-in headers"
  VERBATIM)
add_custom_target(intrinsify-headers DEPENDS ${headers}/intrinsify/device/math.h)

set(page ${PROJECT_SOURCE_DIR}/docs/coverage.md)
add_custom_target(coverage-page COMMAND intrinsify-generate --coverage ${page} VERBATIM)
add_test(NAME coverage-page
         COMMAND sh -c "\"$0\" --coverage - | diff \"$1\" -" $<TARGET_FILE:intrinsify-generate> ${page})
