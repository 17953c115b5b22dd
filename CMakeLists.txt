cmake_minimum_required(VERSION 3.25)
project(intrinsify VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Precision-correct device builtins for CUDA and HIP kernels")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

include(CTest)
include(cmake/Library.cmake)

add_subdirectory(src/rules)
add_subdirectory(src/generate)
add_subdirectory(src/match)
add_subdirectory(src/frontend)
add_subdirectory(src/rewrite)
add_subdirectory(src/output)
add_subdirectory(src/cli)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
