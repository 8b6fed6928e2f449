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

add_library(burrow_rules STATIC game/game.c)
target_include_directories(burrow_rules PUBLIC game)
target_link_libraries(burrow_rules PUBLIC hitmask::hitmask $<$<BOOL:${UNIX}>:m>)

add_executable(burrow game/main.c)
target_link_libraries(burrow PRIVATE burrow_rules PkgConfig::GAME_SDL)

# burrow_sprite(NAME [MASK OPTION...]): the image and its exported mask, beside the game.
set(data ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/burrow-data)
file(MAKE_DIRECTORY ${data})
add_custom_target(burrow_data)
add_dependencies(burrow burrow_data)
function(burrow_sprite name)
  set(image ${CMAKE_CURRENT_SOURCE_DIR}/../sprites/${name}.png)
  add_custom_command(OUTPUT ${data}/${name}.hmk ${data}/${name}.png
    COMMAND hitmask::cli export ${image} ${ARGN} -o ${data}/${name}.hmk
    COMMAND ${CMAKE_COMMAND} -E copy ${image} ${data}
    DEPENDS ${image} hitmask::cli VERBATIM)
  target_sources(burrow_data PRIVATE ${data}/${name}.hmk)
endfunction()

burrow_sprite(hills)
burrow_sprite(plank)
burrow_sprite(lift)
burrow_sprite(hero)
burrow_sprite(key)
burrow_sprite(heart)
burrow_sprite(ball --scale 0.25)
burrow_sprite(ghost --scale 0.5 --grow -3) # forgiving: a graze does not count
