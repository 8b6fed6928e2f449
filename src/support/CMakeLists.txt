pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.11)
pkg_check_modules(PLUMBING REQUIRED IMPORTED_TARGET libuv>=1.24 sdl2 zlib libzstd)

hitmask_layer(hitmask_support)
set_source_files_properties(os/system.c os/terminal.c PROPERTIES
  COMPILE_DEFINITIONS "_XOPEN_SOURCE=700;_DARWIN_C_SOURCE;_FILE_OFFSET_BITS=64")
target_link_libraries(hitmask_support
  PUBLIC hitmask::static PkgConfig::JANSSON $<$<NOT:$<BOOL:${MSVC}>>:m>
  PRIVATE PkgConfig::PLUMBING)
