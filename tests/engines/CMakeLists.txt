# scripts/check-engines.sh builds these, and runs the engines on what they write.
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
foreach(name awkward_pack describe_pack)
  add_executable(${name} EXCLUDE_FROM_ALL ${name}.c)
  hitmask_configure(${name})
  target_link_libraries(${name} PRIVATE hitmask::static PkgConfig::JANSSON m)
endforeach()
