# A program and a script that were written against 1.0.0, with what they printed then. They read
# files that 1.0.0 wrote. Neither they nor those files ever change.
set(files ${PROJECT_SOURCE_DIR}/tests/fixtures/format1)

function(release_test name program)
  set(command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}>)
  add_test(NAME release_${name} WORKING_DIRECTORY ${files} COMMAND ${CMAKE_COMMAND}
    "-DPROGRAM=${command}" -P ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake)
endfunction()

add_executable(release_program program.c)
hitmask_configure(release_program)
target_include_directories(release_program SYSTEM PRIVATE ${files})
target_link_libraries(release_program PRIVATE hitmask::hitmask)
release_test(program release_program)

if(HITMASK_APP)
  release_test(commands hitmask_cli)
endif()
