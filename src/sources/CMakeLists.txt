intrinsify_library(intrinsify-sources input_files.cpp sources.cpp)
