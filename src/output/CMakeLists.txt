intrinsify_library(intrinsify-output
  diff.cpp export_fixes.cpp files.cpp github.cpp json.cpp report.cpp sarif.cpp text.cpp)
target_link_libraries(intrinsify-output PUBLIC intrinsify-rewrite)
target_compile_definitions(intrinsify-output PRIVATE INTRINSIFY_VERSION="${PROJECT_VERSION}")
