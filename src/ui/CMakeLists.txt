hitmask_layer(hitmask_ui
  draw_list.c ui.c ui_field.c ui_icon.c ui_scroll.c ui_text.c ui_widgets.c)
if(UNIX)
  target_link_libraries(hitmask_ui PUBLIC m)
endif()
