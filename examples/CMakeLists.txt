# This builds inside hitmask's own tree, or by itself against an installed hitmask.
cmake_minimum_required(VERSION 3.21)
project(hitmask_examples LANGUAGES C)

if(NOT TARGET hitmask::hitmask)
  find_package(hitmask 1 REQUIRED)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(GAME_SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_image)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

add_executable(first first.c)
target_link_libraries(first PRIVATE hitmask::hitmask)

# It runs in the folder that docs/tutorial.md makes, which has its images and its masks.
add_executable(tutorial tutorial.c)
target_link_libraries(tutorial PRIVATE hitmask::hitmask PkgConfig::GAME_SDL)

add_library(burrow_rules STATIC game/game.c)
target_include_directories(burrow_rules PUBLIC game)
target_link_libraries(burrow_rules PUBLIC hitmask::hitmask $<$<BOOL:${UNIX}>:m>)

add_executable(burrow game/main.c)
target_link_libraries(burrow PRIVATE burrow_rules PkgConfig::GAME_SDL)

# Beside the game: its images, and one export of the scene that holds all its masks.
set(data ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/burrow-data)
set(scene ${CMAKE_CURRENT_SOURCE_DIR}/game/masks.json)
set(levels game/level.tmx game/level.ldtk) # the scene uses one of them
set(images tiles lift hero key heart ball ghost)
list(TRANSFORM images REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/../sprites/\\0.png")
file(MAKE_DIRECTORY ${data})
add_custom_command(OUTPUT ${data}/masks.hmk
  COMMAND hitmask::cli export ${scene} -o ${data}/masks.hmk
  COMMAND ${CMAKE_COMMAND} -E copy ${images} ${data}
  COMMAND ${CMAKE_COMMAND} -E touch ${data}/masks.hmk # an unchanged export is not rewritten
  DEPENDS ${scene} ${levels} ${images} hitmask::cli VERBATIM)
add_custom_target(burrow_data DEPENDS ${data}/masks.hmk)
add_dependencies(burrow burrow_data)
