# clang-tidy provides the symbols of Clang and LLVM.
add_library(intrinsify-tidy MODULE module.cpp session.cpp)
intrinsify_configure(intrinsify-tidy)
set_target_properties(intrinsify-tidy PROPERTIES PREFIX "")
target_link_libraries(intrinsify-tidy PRIVATE intrinsify-match intrinsify-rewrite)
target_link_options(intrinsify-tidy PRIVATE LINKER:--exclude-libs,ALL)
