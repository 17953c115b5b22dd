# Errors are values, as in LLVM.
add_compile_options(-fno-exceptions)

intrinsify_library(support)
intrinsify_library(rules support)
intrinsify_library(ir rules)
intrinsify_library(extract ir)
intrinsify_library(frontend extract)
intrinsify_library(analysis ir)
intrinsify_library(edit ir)
intrinsify_library(checks analysis edit)
intrinsify_library(lower checks)
intrinsify_library(report edit)
intrinsify_library(driver frontend lower report)

# A program names them all, in this order, so that the linker reads them before LLVM's archives.
set(engine driver report lower checks edit analysis frontend extract ir rules support)
list(TRANSFORM engine PREPEND intrinsify-)
set(engine ${engine} PARENT_SCOPE)

include(rules/Embed.cmake)
# Witnesses rest on each operation being rounded where the code says.
target_compile_options(intrinsify-analysis PRIVATE -ffp-contract=off)
target_link_libraries(intrinsify-analysis PUBLIC ${CMAKE_DL_LIBS})
# AST_MATCHER declares parameters that most matchers do not need.
target_compile_options(intrinsify-extract PRIVATE -Wno-unused-parameter)
# Where GCC inlines Clang's lazy pointers, it sees a call on a null source that cannot happen.
set(clang_ast_warnings -Wno-nonnull)
target_compile_options(intrinsify-extract PRIVATE ${clang_ast_warnings})
target_compile_options(intrinsify-frontend PRIVATE ${clang_ast_warnings})
target_compile_definitions(intrinsify-frontend PRIVATE
  INTRINSIFY_VERSION="${PROJECT_VERSION}"
  INTRINSIFY_CLANG_DRIVER="${LLVM_TOOLS_BINARY_DIR}/clang++"
  INTRINSIFY_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
target_compile_definitions(intrinsify-report PRIVATE INTRINSIFY_VERSION="${PROJECT_VERSION}")

add_subdirectory(generate)
add_subdirectory(cli)
add_subdirectory(tidy)
