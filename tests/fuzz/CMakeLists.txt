# Each fuzz_NAME.c becomes a libFuzzer program, and `fuzzers` builds them all.
file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
find_package(ZLIB REQUIRED)
add_custom_target(fuzzers)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  hitmask_configure(${name})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE hitmask::static ZLIB::ZLIB
    $<TARGET_NAME_IF_EXISTS:hitmask_assets> $<TARGET_NAME_IF_EXISTS:hitmask_scene>
    $<TARGET_NAME_IF_EXISTS:hitmask_editor> $<TARGET_NAME_IF_EXISTS:hitmask_ui>)
  target_compile_definitions(${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_dependencies(fuzzers ${name})
endforeach()
target_link_libraries(fuzz_editor PRIVATE editor_driver)
