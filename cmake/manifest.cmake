# Reads libraries/manifest.tsv. hipthru_libraries lists the names, and hipthru_<name>_<column> holds
# each cell, as a list. CONTRIBUTING.md says what the columns mean.

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS libraries/manifest.tsv)
file(STRINGS libraries/manifest.tsv rows)
list(POP_FRONT rows heading)
string(REPLACE "\t" ";" columns "${heading}")

set(hipthru_libraries "")
foreach(row ${rows})
  string(REPLACE "\t" ";" cells "${row}")
  list(GET cells 0 name)
  list(APPEND hipthru_libraries ${name})
  foreach(column cell IN ZIP_LISTS columns cells)
    string(REPLACE " " ";" hipthru_${name}_${column} "${cell}")
    list(REMOVE_ITEM hipthru_${name}_${column} -)
  endforeach()
endforeach()
