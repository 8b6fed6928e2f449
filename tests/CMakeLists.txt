find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# hitmask_test(NAME SOURCES files... LINK targets... [LABELS labels...] [LAUNCHER script])
# A cmocka program. SOURCE_DIR is the checkout, and CORPUS_DIR is "" without a corpus.
function(hitmask_test name)
  cmake_parse_arguments(ARG "" "LAUNCHER" "SOURCES;LINK;LABELS" ${ARGN})
  add_executable(test_${name} ${ARG_SOURCES})
  hitmask_configure(test_${name})
  target_link_libraries(test_${name} PRIVATE ${ARG_LINK} PkgConfig::CMOCKA)
  target_compile_definitions(test_${name} PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" CORPUS_DIR="${HITMASK_CORPUS}")
  add_test(NAME ${name}
    COMMAND ${ARG_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:test_${name}>)
  set_tests_properties(${name} PROPERTIES LABELS "${ARG_LABELS}" SKIP_RETURN_CODE 77)
endfunction()

set(folders core release)
# The program's tests need POSIX. On Windows, the scripts in windows/ stand in for them.
if(HITMASK_APP AND NOT WIN32)
  list(APPEND folders support sdl assets scene cli ui editor desktop window engines)
endif()
if(HITMASK_EXAMPLES)
  list(APPEND folders examples)
endif()
foreach(folder ${folders})
  add_subdirectory(${folder})
endforeach()

if(HITMASK_FUZZ)
  add_subdirectory(fuzz)
endif()

if(HITMASK_APP AND HITMASK_SANITIZE)
  target_sources(hitmask_cli PRIVATE foreign_leaks.c)
endif()
