intrinsify_library(intrinsify-settings settings.cpp)
target_link_libraries(intrinsify-settings PUBLIC intrinsify-rewrite)
