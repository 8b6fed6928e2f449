include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
pkg_check_modules(DESKTOP REQUIRED IMPORTED_TARGET sdl2 SDL2_ttf glew)
find_package(OpenGL REQUIRED)

hitmask_layer(hitmask_desktop)
target_link_libraries(hitmask_desktop PUBLIC hitmask_editor PRIVATE PkgConfig::DESKTOP OpenGL::GL)
target_compile_definitions(hitmask_desktop PRIVATE SDL_MAIN_HANDLED GLEW_NO_GLU)
if(UNIX AND NOT APPLE)
  pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
  target_link_libraries(hitmask_desktop PRIVATE PkgConfig::FONTCONFIG)
  target_compile_definitions(hitmask_desktop PRIVATE HITMASK_FONTCONFIG)
endif()
hitmask_embed(hitmask_desktop shader_files ${PROJECT_SOURCE_DIR}/shaders
  picture.frag quad.vert shape.frag)
