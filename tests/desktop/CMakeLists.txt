pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
hitmask_test(desktop SOURCES test_desktop.c LINK hitmask_desktop hitmask_test_support PkgConfig::SDL2)
target_compile_definitions(test_desktop PRIVATE SDL_MAIN_HANDLED)
