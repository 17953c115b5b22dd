find_package(Catch2 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(unit-tests ${sources})
intrinsify_configure(unit-tests)
target_compile_options(unit-tests PRIVATE -O0)
intrinsify_clang_archives(clang_archives Lex Basic)
target_link_libraries(unit-tests PRIVATE ${engine} ${clang_archives} LLVMFrontendOpenMP
                      LLVMSupport LLVMTargetParser Catch2::Catch2)
add_test(NAME unit COMMAND unit-tests)
