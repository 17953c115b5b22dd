add_executable(intrinsify analysis.cpp main.cpp options.cpp)
intrinsify_configure(intrinsify)
target_compile_definitions(intrinsify PRIVATE INTRINSIFY_VERSION="${PROJECT_VERSION}")

# Loading libLLVM and libclang-cpp would take as long as the rest of a warm run. Clang's own CMake
# targets pull libLLVM in, so name the archives.
set(clang_archives Tooling ToolingCore Rewrite Driver Frontend Options Parse Serialization Sema APINotes Edit
    AnalysisLifetimeSafety Analysis ASTMatchers AST Support Lex Basic)
list(TRANSFORM clang_archives REPLACE ".+" "${LLVM_LIBRARY_DIR}/libclang\\0.a")
target_link_libraries(intrinsify PRIVATE intrinsify-project intrinsify-frontend intrinsify-match
  intrinsify-output intrinsify-rewrite ${clang_archives}
  LLVMFrontendDriver LLVMFrontendHLSL LLVMFrontendOpenMP LLVMOption LLVMPlugins LLVMProfileData
  LLVMWindowsDriver LLVMCore LLVMTargetParser LLVMSupport)
# Clang allocates without pause, and this takes a sixth off a parse.
find_library(JEMALLOC jemalloc REQUIRED)
target_link_libraries(intrinsify PRIVATE ${JEMALLOC})
target_link_options(intrinsify PRIVATE -no-pie -static-libstdc++ -static-libgcc
                    LINKER:--gc-sections LINKER:--as-needed)

# The command finds its headers at ../include, as it does once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/intrinsify)
foreach(directory device sdk)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/intrinsify/${directory}
       ${PROJECT_BINARY_DIR}/include/intrinsify/${directory} SYMBOLIC)
endforeach()
