intrinsify_library(intrinsify-numerics bound.cpp evaluate.cpp range.cpp witness.cpp)
target_link_libraries(intrinsify-numerics PUBLIC intrinsify-rules ${CMAKE_DL_LIBS})
# Witnesses rest on each operation being rounded where the code says.
target_compile_options(intrinsify-numerics PRIVATE -ffp-contract=off)
