# Each numbered folder holds programs and scripts that were written against that release, with what
# they printed then. They read the files in tests/fixtures that the same release wrote. None of
# these ever change. tests/python/test_release.py runs the Python script.

# release_test(RELEASE FIXTURES SCRIPT PROGRAM): runs SCRIPT.cmake among that release's files.
function(release_test release fixtures script program)
  set(command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}>)
  add_test(NAME release_${release}_${script} WORKING_DIRECTORY ${fixtures} COMMAND ${CMAKE_COMMAND}
    "-DPROGRAM=${command}" -DRELEASE=${CMAKE_CURRENT_SOURCE_DIR}/${release}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
endfunction()

function(guard_release release format)
  set(fixtures ${PROJECT_SOURCE_DIR}/tests/fixtures/${format})
  string(MAKE_C_IDENTIFIER release_${release}_program program)
  add_executable(${program} ${release}/program.c)
  hitmask_configure(${program})
  target_include_directories(${program} SYSTEM PRIVATE ${fixtures})
  target_link_libraries(${program} PRIVATE hitmask::hitmask)
  release_test(${release} ${fixtures} program ${program})
  if(HITMASK_APP)
    release_test(${release} ${fixtures} commands hitmask_cli)
  endif()
endfunction()

guard_release(1.0 format1)
guard_release(1.1 format2)
