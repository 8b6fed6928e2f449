pkg_check_modules(DECODERS REQUIRED IMPORTED_TARGET libpng SDL2_image expat)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.11)

hitmask_layer(hitmask_assets
  allocate.c buffer.c failure.c path.c progress.c table.c text.c
  system.c system_$<IF:$<BOOL:${WIN32}>,windows,posix>.c
  file_kind.c input_file.c text_file.c json_read.c json_write.c
  image_header.c picture.c picture_png.c picture_sdl.c
  frame.c sheet.c sheet_json.c sheet_xml.c source.c store.c
  recipe.c asset.c paint.c stroke.c bake.c art.c advice.c lint.c
  export.c export_c.c)
set_source_files_properties(system_posix.c PROPERTIES
  COMPILE_DEFINITIONS "_XOPEN_SOURCE=700;_DARWIN_C_SOURCE;_FILE_OFFSET_BITS=64")
target_link_libraries(hitmask_assets
  PUBLIC hitmask::static PkgConfig::JANSSON $<$<NOT:$<BOOL:${MSVC}>>:m>
  PRIVATE PkgConfig::DECODERS)
