find_package(ZLIB REQUIRED)
add_library(hitmask_test_support STATIC scratch.c samples.c inputs.c ase_writer.c maps.c
  projects.c)
hitmask_configure(hitmask_test_support)
target_include_directories(hitmask_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(hitmask_test_support
  PUBLIC _XOPEN_SOURCE=700 FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(hitmask_test_support PUBLIC hitmask_assets PkgConfig::CMOCKA ZLIB::ZLIB)
