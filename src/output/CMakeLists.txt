intrinsify_library(intrinsify-output diff.cpp files.cpp text.cpp)
target_link_libraries(intrinsify-output PUBLIC intrinsify-rewrite)
