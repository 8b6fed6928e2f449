# What `cmake --install` puts where. The result can be moved to another prefix.
set(CMAKE_INSTALL_LIBDIR lib CACHE STRING "Where libraries go, under the prefix")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hitmask)

set_target_properties(hitmask_static PROPERTIES EXPORT_NAME static)
install(TARGETS hitmask hitmask_static EXPORT hitmask
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/hitmask TYPE INCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)

install(EXPORT hitmask NAMESPACE hitmask:: FILE hitmask-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(hitmask-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES packaging/hitmask-config.cmake ${PROJECT_BINARY_DIR}/hitmask-config-version.cmake
  DESTINATION ${package_dir})

file(RELATIVE_PATH includes_from_libs
  ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/hitmask.pc.in hitmask.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/hitmask.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT HITMASK_APP)
  return()
endif()

set_target_properties(hitmask_cli PROPERTIES EXPORT_NAME cli)
install(TARGETS hitmask_cli EXPORT hitmask)
install(DIRECTORY docs/ TYPE DOC)
install(FILES CHANGELOG.md TYPE DOC)
install(DIRECTORY sprites DESTINATION ${CMAKE_INSTALL_DATADIR}/hitmask PATTERN source EXCLUDE)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/hitmask)

if(WIN32)
  include(cmake/Zip.cmake)
  return()
endif()

set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES sprites/icon.png DESTINATION ${icons}/128x128/apps RENAME hitmask.png)
install(FILES sprites/source/icon.svg DESTINATION ${icons}/scalable/apps RENAME hitmask.svg)
install(FILES packaging/hitmask.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/completion.bash
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME hitmask)

# The man page is the program's own help, so making it needs a program that runs here.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT hitmask.1
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:hitmask_cli> -DVERSION=${PROJECT_VERSION}
      -DOUT=hitmask.1 -P ${PROJECT_SOURCE_DIR}/cmake/ManPage.cmake
    DEPENDS hitmask_cli cmake/ManPage.cmake packaging/hitmask.1.in VERBATIM)
  add_custom_target(hitmask_man ALL DEPENDS hitmask.1)
  install(FILES ${PROJECT_BINARY_DIR}/hitmask.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

include(cmake/Deb.cmake)
