# `cpack` in the build folder makes a zip of everything that is installed. It holds no DLLs of other
# projects, so it is made only with the static libraries of packaging/windows/libraries.
find_path(HITMASK_LIBRARY_LICENSES libsdl2/LICENSE.txt PATH_SUFFIXES share/licenses
  PATHS ${CMAKE_PREFIX_PATH} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(NOT HITMASK_LIBRARY_LICENSES)
  message(STATUS "No zip can be made: the libraries are not those of packaging/windows/libraries")
  return()
endif()
install(DIRECTORY ${HITMASK_LIBRARY_LICENSES}/ DESTINATION licenses)
install(FILES LICENSE DESTINATION licenses/hitmask)

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
include(CPack)
