# cmake -DPROGRAM=PATH -DVERSION=X.Y.Z -DOUT=FILE -P cmake/ManPage.cmake
# Fills packaging/hitmask.1.in with the program's own help, so that the two never differ.
cmake_minimum_required(VERSION 3.21)

function(read_help out)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help
    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(to_roff out text)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
  string(REGEX REPLACE "\n(  [^ \n]+( [^ \n]+)*)\n   +" "\n\\1  " text "${text}")
  string(REGEX REPLACE "\n   +([^\n])" " \\1" text "${text}")
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n" text "${text}")
  string(REGEX REPLACE "\n  " "\n.br\n" text "${text}")
  string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")
  string(STRIP "${text}" text)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

read_help(overview)
string(REGEX MATCH "\n\n.*" after_usage "${overview}")
string(STRIP "${after_usage}" after_usage)
to_roff(OVERVIEW "${after_usage}")
string(REGEX MATCH "\nMask options(\n?[^\n]+)+" mask_options "${overview}")

string(REGEX MATCH "\nCommands:(\n[^\n]+)+" rows "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${rows}")
set(COMMANDS "")
foreach(command IN LISTS commands)
  string(STRIP "${command}" command)
  read_help(help ${command})
  string(REPLACE "${mask_options}" "\nIt takes the mask options too." help "${help}")
  to_roff(help "${help}")
  string(APPEND COMMANDS "\n.SS hitmask ${command}\n${help}")
endforeach()

configure_file(${CMAKE_CURRENT_LIST_DIR}/../packaging/hitmask.1.in ${OUT} @ONLY)
file(TOUCH ${OUT})
