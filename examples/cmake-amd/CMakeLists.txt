# Builds two CUDA kernels into code objects for an AMD GPU, with Clang and lld alone.
#   cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-22 && cmake --build build
#   cmake --build build --target check-kernels
cmake_minimum_required(VERSION 4.4)
project(particles LANGUAGES CXX)

find_package(Intrinsify 0.1 REQUIRED)

set(GPU gfx942 CACHE STRING "The GPU to build for")
execute_process(COMMAND "${Intrinsify_EXECUTABLE}" flags --target ${GPU}
                OUTPUT_VARIABLE device_flags OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)

# CMake's HIP language needs ROCm, so the kernels go through the C++ compiler.
add_library(particles OBJECT drag.cu move.cu)
set_source_files_properties(drag.cu move.cu PROPERTIES LANGUAGE CXX)
target_include_directories(particles PRIVATE include)
target_compile_options(particles PRIVATE "SHELL:${device_flags}" --no-gpu-bundle-output -O2)
# Clang has no use for CMake's -MF on the device side of HIP.
target_compile_options(particles PRIVATE -Wno-unused-command-line-argument)

intrinsify_rewrite(particles TARGET ${GPU})
intrinsify_add_check(check-kernels TARGETS particles TARGET ${GPU})
