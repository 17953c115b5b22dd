add_library(test-devices STATIC arithmetic.cpp builder.cpp convergence.cpp device.cpp
  float_models.cpp formats.cpp grid.cpp integer_models.cpp matrix_models.cpp opencl.cpp
  retarget.cpp retype.cpp simulator.cpp wave_models.cpp)
intrinsify_configure(test-devices)
target_include_directories(test-devices INTERFACE ${PROJECT_SOURCE_DIR}/tests/harness)
target_compile_options(test-devices PRIVATE -O1 -ffp-contract=off)
# PoCL loads another release of LLVM, which would bind to the symbols of a shared libLLVM and crash.
# So a dependent must not link `LLVM` either: it names the archives, such as LLVMSupport.
target_link_libraries(test-devices PRIVATE OpenCL::OpenCL LLVMOrcJIT LLVMX86CodeGen)

add_executable(launch-kernel launch_kernel.cpp)
intrinsify_configure(launch-kernel)
target_link_libraries(launch-kernel PRIVATE test-devices)

add_executable(serve-launches serve_launches.cpp)
intrinsify_configure(serve-launches)
target_link_libraries(serve-launches PRIVATE test-devices)
