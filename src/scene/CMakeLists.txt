hitmask_layer(hitmask_scene
  scene.c scene_look.c scene_edit.c scene_overlaps.c expectation.c scene_read.c scene_write.c)
target_link_libraries(hitmask_scene PUBLIC hitmask_assets)
