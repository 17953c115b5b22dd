add_subdirectory(unit)
add_subdirectory(execute)

add_test(NAME lit COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit --verbose --show-unsupported
         -Dbuild=${PROJECT_BINARY_DIR} -Dllvm=${LLVM_TOOLS_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
