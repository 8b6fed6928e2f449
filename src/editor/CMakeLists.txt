include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

hitmask_layer(hitmask_editor
  actions.c actions_edit.c actions_file.c actions_view.c browser.c brush.c camera.c canvas.c
  collision_map.c demos.c dialogs.c document.c drag.c editor.c file_jobs.c history.c lay_out.c
  menus.c pair.c
  panel_bars.c panel_bits.c panel_overlap.c panel_parts.c panel_recipe.c panel_sprites.c
  panel_timeline.c panel_tools.c panels.c play.c recovery.c selection.c sprite_query.c swarm.c
  timeline.c view.c view_counts.c view_marks.c view_overlaps.c view_pictures.c)
target_link_libraries(hitmask_editor PUBLIC hitmask_scene hitmask_ui)

set(art ${PROJECT_SOURCE_DIR}/sprites)
file(GLOB demo_files CONFIGURE_DEPENDS RELATIVE ${art} ${art}/*.png ${art}/*.json)
hitmask_embed(hitmask_editor demo_files ${art} ${demo_files})
