intrinsify_sources(sources cli)
add_executable(intrinsify ${sources})
intrinsify_configure(intrinsify)
target_compile_definitions(intrinsify PRIVATE INTRINSIFY_VERSION="${PROJECT_VERSION}")
# The command finds its headers at ../include, in the build tree as in an installation.
add_dependencies(intrinsify intrinsify-headers)

# Loading libLLVM and libclang-cpp would take as long as the rest of a warm run.
intrinsify_clang_archives(clang_archives Tooling ToolingCore Rewrite Driver Frontend Options Parse
  Serialization Sema APINotes Edit AnalysisLifetimeSafety Analysis ASTMatchers AST Support Lex Basic)
target_link_libraries(intrinsify PRIVATE ${engine} ${clang_archives}
  LLVMFrontendDriver LLVMFrontendHLSL LLVMFrontendOpenMP LLVMOption LLVMPlugins LLVMProfileData
  LLVMWindowsDriver LLVMCore LLVMTargetParser LLVMSupport)
# Clang allocates without pause, and this takes a sixth off a parse.
find_library(JEMALLOC jemalloc REQUIRED)
target_link_libraries(intrinsify PRIVATE ${JEMALLOC})
target_link_options(intrinsify PRIVATE -no-pie -static-libstdc++ -static-libgcc
                    LINKER:--gc-sections LINKER:--as-needed)
