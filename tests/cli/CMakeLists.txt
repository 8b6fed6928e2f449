hitmask_layer(cli_driver program.c)
target_include_directories(cli_driver PUBLIC .)
target_link_libraries(cli_driver PUBLIC hitmask_test_support)
target_compile_definitions(cli_driver PUBLIC PROGRAM="$<TARGET_FILE:hitmask_cli>")
add_dependencies(cli_driver hitmask_cli)

function(hitmask_cli_test topic)
  hitmask_test(cli_${topic} SOURCES test_${topic}.c LINK cli_driver ${ARGN})
endfunction()

hitmask_cli_test(commands)
hitmask_cli_test(check)
hitmask_cli_test(folders)
hitmask_cli_test(hitboxes)
hitmask_cli_test(inputs)
hitmask_cli_test(inventory)
hitmask_cli_test(levels)
hitmask_cli_test(options)
hitmask_cli_test(outputs)
hitmask_cli_test(projects)
hitmask_cli_test(render)
hitmask_cli_test(shapes)
hitmask_cli_test(tiled)
hitmask_cli_test(tuning)
target_link_libraries(test_cli_tuning PRIVATE hitmask_scene)

hitmask_cli_test(limits LABELS unsanitized)
hitmask_cli_test(aseprite_limits LABELS unsanitized)
hitmask_cli_test(large LABELS unsanitized slow)
hitmask_cli_test(header LABELS unsanitized)
target_compile_definitions(test_cli_header PRIVATE
  COMPILER="${CMAKE_C_COMPILER}" LIBRARY="$<TARGET_FILE:hitmask::static>")
# Sanitizers need far more address space than these allow, and their own flags to link.
if(HITMASK_SANITIZE)
  set_tests_properties(cli_limits cli_aseprite_limits cli_large cli_header PROPERTIES DISABLED ON)
endif()

foreach(folder pngsuite png-transparency sprites)
  add_test(NAME corpus_${folder} COMMAND ${CMAKE_COMMAND}
    -DPROGRAM=$<TARGET_FILE:hitmask_cli> -DFOLDER=${HITMASK_CORPUS}/${folder}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/corpus.cmake)
  set_tests_properties(corpus_${folder} PROPERTIES SKIP_REGULAR_EXPRESSION "no corpus")
endforeach()
