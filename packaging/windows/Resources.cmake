# Gives the program its manifest, icon and version, and as much stack as it has on Linux.
set(icon ${PROJECT_SOURCE_DIR}/sprites/icon.png)
file(SIZE ${icon} icon_size)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icon})
configure_file(${CMAKE_CURRENT_LIST_DIR}/hitmask.rc.in hitmask.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/hitmask.rc PROPERTIES
  OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_LIST_DIR}/hitmask.manifest")
target_sources(hitmask_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/hitmask.rc)

if(MSVC)
  target_link_options(hitmask_cli PRIVATE /MANIFEST:NO /STACK:8388608 setargv.obj)
else()
  # SDL's own sdl2.pc asks for -mwindows, which would leave the commands without a console.
  target_link_options(hitmask_cli PRIVATE -mconsole LINKER:--stack,8388608)
endif()
