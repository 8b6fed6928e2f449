# Compares what program.c prints with what it printed when linked with 1.0.0.
execute_process(COMMAND ${PROGRAM} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
file(READ ${CMAKE_CURRENT_LIST_DIR}/program.txt expected)
if(NOT printed STREQUAL expected)
  message(FATAL_ERROR "It no longer prints program.txt, but:\n${printed}")
endif()
