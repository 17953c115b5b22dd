# clang-tidy provides the symbols of Clang and LLVM.
intrinsify_sources(sources tidy)
add_library(intrinsify-tidy MODULE ${sources})
intrinsify_configure(intrinsify-tidy)
set_target_properties(intrinsify-tidy PROPERTIES PREFIX "")
target_compile_options(intrinsify-tidy PRIVATE ${clang_ast_warnings})
target_link_libraries(intrinsify-tidy PRIVATE intrinsify-driver)
# The libstdc++ that clang-tidy has loaded may be older than ours, so the plugin has a private one.
target_link_options(intrinsify-tidy PRIVATE -static-libstdc++ -static-libgcc
                    LINKER:--exclude-libs,ALL)
