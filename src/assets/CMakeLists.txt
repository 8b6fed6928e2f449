pkg_check_modules(DECODERS REQUIRED IMPORTED_TARGET libpng SDL2_image expat)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.11)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c ../support/*.c)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX system_posix)
else()
  list(FILTER sources EXCLUDE REGEX system_windows)
endif()
hitmask_layer(hitmask_assets ${sources})
set_source_files_properties(../support/os/system_posix.c PROPERTIES
  COMPILE_DEFINITIONS "_XOPEN_SOURCE=700;_DARWIN_C_SOURCE;_FILE_OFFSET_BITS=64")
target_link_libraries(hitmask_assets
  PUBLIC hitmask::static PkgConfig::JANSSON $<$<NOT:$<BOOL:${MSVC}>>:m>
  PRIVATE PkgConfig::DECODERS)
