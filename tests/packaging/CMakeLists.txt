# A game's project, which scripts/check-install.sh copies out of the checkout. WAY says how it
# gets hitmask, and FROM where.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C CXX)

if(WAY STREQUAL "find_package")
  find_package(hitmask 1.0 REQUIRED PATHS ${FROM} NO_DEFAULT_PATH)
elseif(WAY STREQUAL "add_subdirectory")
  add_subdirectory(${FROM} hitmask)
elseif(WAY STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(hitmask GIT_REPOSITORY ${FROM} GIT_TAG main)
  FetchContent_MakeAvailable(hitmask)
endif()

if(CMAKE_BUILD_TYPE)
  message(FATAL_ERROR "hitmask chose a build type for its parent project")
endif()

add_executable(first first.c)
target_link_libraries(first PRIVATE hitmask::hitmask)
add_executable(first_static first.c)
target_link_libraries(first_static PRIVATE hitmask::static)
add_executable(from_cpp from_cpp.cpp)
target_link_libraries(from_cpp PRIVATE hitmask::hitmask)
