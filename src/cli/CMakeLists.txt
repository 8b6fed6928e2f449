add_executable(hitmask_cli
  main.c arguments.c mask_options.c window_options.c subject.c console.c help.c file_list.c
  cmd_sandbox.c cmd_info.c cmd_overlap.c cmd_sweep.c cmd_export.c cmd_check.c cmd_render.c)
add_executable(hitmask::cli ALIAS hitmask_cli)
set_target_properties(hitmask_cli PROPERTIES OUTPUT_NAME hitmask)
hitmask_configure(hitmask_cli)
target_link_libraries(hitmask_cli PRIVATE hitmask_desktop hitmask_editor hitmask_scene)
