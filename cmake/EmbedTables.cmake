# Run with `cmake -DROOT=… -DTABLES=… -DOUTPUT=… -P`: writes the tables as C++ initializers.
set(text "")
foreach(table IN LISTS TABLES)
  file(READ ${ROOT}/${table} yaml)
  string(APPEND text "{\"${table}\", R\"table(${yaml})table\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${text}")
