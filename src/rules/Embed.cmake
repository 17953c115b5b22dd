# Embeds the tables in the order in which they load. Each may use what those before it define.
set(tables rules/common.yaml)
foreach(topic math intrinsics porting)
  file(GLOB topic_tables RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
       ${PROJECT_SOURCE_DIR}/rules/${topic}/*.yaml)
  list(APPEND tables ${topic_tables})
endforeach()
list(REMOVE_ITEM tables rules/math/analysis.yaml)
list(APPEND tables rules/math/analysis.yaml)
list(TRANSFORM tables PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE table_paths)

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/built_in_tables.inc)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DTABLES=${tables}" -DOUTPUT=${embedded}
          -P ${PROJECT_SOURCE_DIR}/cmake/EmbedTables.cmake
  DEPENDS ${table_paths} ${PROJECT_SOURCE_DIR}/cmake/EmbedTables.cmake
  COMMENT "Embedding the rule tables"
  VERBATIM)
target_sources(intrinsify-rules PRIVATE ${embedded})
target_include_directories(intrinsify-rules PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
