intrinsify_library(intrinsify-rewrite
  asm_editor.cpp constant_editor.cpp draft.cpp editor.cpp edits.cpp explanation.cpp forms.cpp
  formula.cpp label_planner.cpp lowering.cpp narrowing.cpp nolint.cpp plan.cpp promotion.cpp
  ptx_translation.cpp raw_tokens.cpp shared_text.cpp support_include.cpp target_planner.cpp
  typing.cpp)
target_link_libraries(intrinsify-rewrite PUBLIC intrinsify-numerics intrinsify-ptx intrinsify-settings)
