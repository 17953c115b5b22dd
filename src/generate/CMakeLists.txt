add_executable(intrinsify-generate
  code.cpp coverage.cpp intrinsics.cpp main.cpp math_api.cpp support_header.cpp)
intrinsify_configure(intrinsify-generate)
target_compile_options(intrinsify-generate PRIVATE -O0)
target_link_libraries(intrinsify-generate PRIVATE intrinsify-rules LLVMSupport LLVMTargetParser)

add_custom_target(generate
  COMMAND intrinsify-generate ${PROJECT_SOURCE_DIR}
  COMMENT "Rewriting the files that derive from rules/")
add_test(NAME generated-files COMMAND intrinsify-generate --check ${PROJECT_SOURCE_DIR})
