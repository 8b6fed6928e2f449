cmake_minimum_required(VERSION 3.21)
project(hitmask VERSION 1.2.0 DESCRIPTION "Pixel-perfect 2D collision" LANGUAGES C)

option(HITMASK_APP "Build the sandbox and the commands" ${PROJECT_IS_TOP_LEVEL})
option(HITMASK_INSTALL "Add the rules for cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(HITMASK_TESTS "Build the tests" OFF)
option(HITMASK_EXAMPLES "Build the examples" OFF)
option(HITMASK_BENCH "Build the benchmark" OFF)
option(HITMASK_PYTHON "Compile the Python extension's C, to check it" OFF)
option(HITMASK_FUZZ "Build the libFuzzer targets among the tests" OFF)
option(HITMASK_WERROR "Treat warnings as errors" OFF)
set(HITMASK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(HITMASK_CORPUS "" CACHE PATH "A folder of test images: pngsuite, png-transparency, sprites")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(cmake/Targets.cmake)

add_subdirectory(src/core)

if(HITMASK_APP)
  find_package(PkgConfig REQUIRED)
  foreach(layer support assets scene ui editor desktop cli)
    add_subdirectory(src/${layer})
  endforeach()
endif()

if(HITMASK_INSTALL)
  include(cmake/Install.cmake)
endif()

if(HITMASK_EXAMPLES)
  add_subdirectory(examples)
endif()

if(HITMASK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(HITMASK_BENCH)
  add_subdirectory(bench)
endif()

if(HITMASK_PYTHON)
  add_subdirectory(python)
endif()
