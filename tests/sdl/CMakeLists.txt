pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
hitmask_test(sdl_surface SOURCES test_surface.c LINK hitmask::static PkgConfig::SDL2)
