hitmask_layer(hitmask_ui)
if(UNIX)
  target_link_libraries(hitmask_ui PUBLIC m)
endif()
