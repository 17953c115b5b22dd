# Fixes the precision faults of two kernels on the way to nvcc. The sources stay as they are.
#   cmake -S . -B build && cmake --build build
#   cmake --build build --target check-kernels
cmake_minimum_required(VERSION 4.4)
set(CMAKE_CUDA_ARCHITECTURES 80 CACHE STRING "The GPUs to build for")
project(filters LANGUAGES CUDA)

find_package(Intrinsify 0.1 REQUIRED)

add_library(filters STATIC gamma.cu magnitude.cu)
target_include_directories(filters PUBLIC include)
target_compile_options(filters PRIVATE --expt-relaxed-constexpr)

intrinsify_rewrite(filters)
intrinsify_add_check(check-kernels TARGETS filters)
