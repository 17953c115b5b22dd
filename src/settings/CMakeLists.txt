intrinsify_library(intrinsify-settings policy.cpp settings.cpp)
target_link_libraries(intrinsify-settings PUBLIC intrinsify-rules intrinsify-sources)
