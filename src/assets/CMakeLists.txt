pkg_check_modules(DECODERS REQUIRED IMPORTED_TARGET libpng SDL2_image expat)
find_package(GIF 5.1 REQUIRED)

hitmask_layer(hitmask_assets)
target_link_libraries(hitmask_assets PUBLIC hitmask_support PRIVATE PkgConfig::DECODERS GIF::GIF)
