# common.yaml defines what the other tables use, and analysis.yaml uses what they define.
file(GLOB_RECURSE tables RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/rules/*.yaml)
list(REMOVE_ITEM tables rules/common.yaml rules/analysis.yaml)
list(APPEND tables rules/analysis.yaml)
list(PREPEND tables rules/common.yaml)
list(TRANSFORM tables PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE table_paths)

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/built_in_tables.inc)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DTABLES=${tables}" -DOUTPUT=${embedded}
          -P ${PROJECT_SOURCE_DIR}/cmake/EmbedTables.cmake
  DEPENDS ${table_paths} ${PROJECT_SOURCE_DIR}/cmake/EmbedTables.cmake
  COMMENT "Embedding the rule tables"
  VERBATIM)

intrinsify_library(intrinsify-rules
  analysis_rows.cpp built_in.cpp document.cpp expression.cpp pattern.cpp row.cpp rule.cpp
  rule_listing.cpp rule_set.cpp signature.cpp table.cpp target.cpp ${embedded}
  label_rows.cpp label_rule.cpp)
target_include_directories(intrinsify-rules PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
