# Compares what a release's program.c prints now with what it printed then.
execute_process(COMMAND ${PROGRAM} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
file(READ ${RELEASE}/program.txt expected)
if(NOT printed STREQUAL expected)
  message(FATAL_ERROR "It no longer prints program.txt, but:\n${printed}")
endif()
