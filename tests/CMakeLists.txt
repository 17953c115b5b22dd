add_subdirectory(unit)
add_subdirectory(fuzz)

find_package(OpenCL)
find_path(MPFR_INCLUDE_DIR mpfr.h)
find_library(MPFR_LIBRARY mpfr)
if(OpenCL_FOUND AND MPFR_INCLUDE_DIR AND MPFR_LIBRARY AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_subdirectory(harness/simulator)
  add_subdirectory(execute/math)
  add_subdirectory(execute/intrinsics)
else()
  message(STATUS "The tests that execute rewritten code are not built: they need OpenCL, MPFR and x86-64")
endif()

add_test(NAME lit COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit --verbose --show-unsupported
         -Dbuild=${PROJECT_BINARY_DIR} -Dllvm=${LLVM_TOOLS_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
