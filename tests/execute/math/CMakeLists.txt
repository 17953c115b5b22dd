add_executable(run-kernels columns.cpp contract.cpp inputs.cpp known_faults.cpp main.cpp
  oracle.cpp signature.cpp)
intrinsify_configure(run-kernels)
target_compile_options(run-kernels PRIVATE -O1)
target_include_directories(run-kernels SYSTEM PRIVATE ${MPFR_INCLUDE_DIR})
target_link_libraries(run-kernels PRIVATE test-devices ${MPFR_LIBRARY})
