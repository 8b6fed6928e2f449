# Gives hitmask::hitmask (shared), hitmask::static and, where it was built, hitmask::cli.
include("${CMAKE_CURRENT_LIST_DIR}/hitmask-targets.cmake")
