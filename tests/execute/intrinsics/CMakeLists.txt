add_executable(run-intrinsics float_operations.cpp float_samples.cpp format.cpp host.cpp inputs.cpp
  integer_operations.cpp integer_samples.cpp main.cpp manifest.cpp oracle.cpp verdict.cpp)
intrinsify_configure(run-intrinsics)
target_compile_options(run-intrinsics PRIVATE -O1 -ffp-contract=off)
target_include_directories(run-intrinsics SYSTEM PRIVATE ${MPFR_INCLUDE_DIR})
target_link_libraries(run-intrinsics PRIVATE test-devices LLVMSupport ${MPFR_LIBRARY})
