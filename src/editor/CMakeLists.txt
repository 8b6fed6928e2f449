include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

hitmask_layer(hitmask_editor)
target_link_libraries(hitmask_editor PUBLIC hitmask_scene hitmask_ui)

set(art ${PROJECT_SOURCE_DIR}/sprites)
file(GLOB demo_files CONFIGURE_DEPENDS RELATIVE ${art} ${art}/*.png ${art}/*.json)
hitmask_embed(hitmask_editor demo_files ${art} ${demo_files})
