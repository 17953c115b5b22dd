intrinsify_library(intrinsify-match
  labels/builtins.cpp labels/calls.cpp labels/declaration.cpp labels/definition.cpp
  labels/intrinsic.cpp labels/ir_types.cpp labels/label_reader.cpp labels/use_index.cpp
  call_reader.cpp cuda_signs.cpp error_index.cpp function_reader.cpp intrinsic_reader.cpp
  locator.cpp origin_finder.cpp shared_variables.cpp site_matcher.cpp token_log.cpp tree_reader.cpp
  unseen_bindings.cpp warp_hazards.cpp)
target_link_libraries(intrinsify-match PUBLIC intrinsify-ptx intrinsify-rules)
# AST_MATCHER declares parameters that most matchers do not need.
target_compile_options(intrinsify-match PRIVATE -Wno-unused-parameter)
