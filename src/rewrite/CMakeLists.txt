intrinsify_library(intrinsify-rewrite
  accuracy.cpp call_editor.cpp edits.cpp lowering.cpp nolint.cpp plan.cpp precision.cpp
  shared_text.cpp sources.cpp support_include.cpp typing.cpp)
target_link_libraries(intrinsify-rewrite PUBLIC intrinsify-rules)
