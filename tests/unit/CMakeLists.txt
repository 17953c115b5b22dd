find_package(Catch2 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(unit-tests ${sources})
intrinsify_configure(unit-tests)
target_compile_options(unit-tests PRIVATE -O1)
target_link_libraries(unit-tests PRIVATE intrinsify-frontend intrinsify-output intrinsify-rewrite
  intrinsify-rules ${LLVM_LIBRARY_DIR}/libclangLex.a ${LLVM_LIBRARY_DIR}/libclangBasic.a LLVMFrontendOpenMP LLVMSupport LLVMTargetParser Catch2::Catch2)
add_test(NAME unit COMMAND unit-tests)
