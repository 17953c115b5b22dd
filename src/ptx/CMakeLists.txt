intrinsify_library(intrinsify-ptx parser.cpp vendor.cpp)
