intrinsify_library(intrinsify-frontend
  body_skipper.cpp cache.cpp compile_flags.cpp compiler.cpp frontend.cpp header_index.cpp
  include_scan.cpp nvcc_macro.cpp outline.cpp parse_limits.cpp precompiled.cpp prefix.cpp
  staged_parse.cpp toolchain.cpp unit_encoding.cpp)
target_link_libraries(intrinsify-frontend PUBLIC intrinsify-match intrinsify-sources)
target_compile_definitions(intrinsify-frontend PRIVATE
  INTRINSIFY_VERSION="${PROJECT_VERSION}"
  INTRINSIFY_CLANG_DRIVER="${LLVM_TOOLS_BINARY_DIR}/clang++"
  INTRINSIFY_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
