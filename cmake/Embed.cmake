# hitmask_embed(TARGET TABLE FOLDER FILES...) compiles files into a target, as
#   const BuiltinFile TABLE[];  const size_t TABLE_count;
# Each is named by its path within FOLDER, and a zero byte follows its contents.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(hitmask_embed target table folder)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${table}.c)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DTABLE=${table} -DFOLDER=${folder} "-DNAMES=${ARGN}"
              -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding ${table}"
      VERBATIM)
    target_sources(${target} PRIVATE ${output})
  endfunction()
  return()
endif()

set(arrays "")
set(entries "")
set(count 0)
string(REPEAT "[0-9a-f]" 48 line)
foreach(name ${NAMES})
  file(READ ${FOLDER}/${name} hex HEX)
  string(REGEX REPLACE "(${line})" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file${count}[] = {\n${bytes}0};\n")
  string(APPEND entries "    {\"${name}\", file${count}, sizeof file${count} - 1},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"assets/image/input_file.h\"\n${arrays}"
  "const BuiltinFile ${TABLE}[] = {\n${entries}};\nconst size_t ${TABLE}_count = ${count};\n")
