intrinsify_library(intrinsify-ptx parser.cpp)
