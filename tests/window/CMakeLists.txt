pkg_check_modules(X11 IMPORTED_TARGET x11)
if(NOT X11_FOUND OR APPLE)
  return()
endif()

hitmask_layer(window_driver sandbox.c sprites.c)
target_link_libraries(window_driver PUBLIC hitmask_assets PkgConfig::CMOCKA PRIVATE PkgConfig::X11)
target_compile_definitions(window_driver PRIVATE
  _POSIX_C_SOURCE=200809L PROGRAM="$<TARGET_FILE:hitmask_cli>")
add_dependencies(window_driver hitmask_cli)

function(window_test name)
  hitmask_test(window_${name} SOURCES test_${name}.c LINK window_driver LABELS window ${ARGN}
    LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/on-desktop.sh)
endfunction()

window_test(drag)
window_test(workflow)
window_test(monkey slow)

string(JOIN " " compile_game
  "'${CMAKE_C_COMPILER}'" ${CMAKE_C_FLAGS} -Wall -Werror "-I'${PROJECT_SOURCE_DIR}/include'"
  "-x c '${CMAKE_CURRENT_SOURCE_DIR}/game.c.in' -x none '$<TARGET_FILE:hitmask_static>' -lm")
if(HITMASK_SANITIZE)
  string(APPEND compile_game " -fsanitize=${HITMASK_SANITIZE}")
endif()
target_compile_definitions(test_window_workflow PRIVATE COMPILE_GAME="${compile_game}")
