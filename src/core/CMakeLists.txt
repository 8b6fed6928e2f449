file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

# The sources are compiled once for each library. The shared one exports the public functions, and
# the static one hides them, so that a game's own shared library does not export them in turn. A
# build with sanitizers is never shipped, so there one set of objects serves both.
add_library(hitmask_static STATIC ${sources})
if(HITMASK_SANITIZE)
  add_library(hitmask SHARED $<TARGET_OBJECTS:hitmask_static>)
  target_compile_definitions(hitmask_static PRIVATE HMK_BUILDING_SHARED)
else()
  add_library(hitmask SHARED ${sources})
  target_compile_definitions(hitmask PRIVATE HMK_BUILDING_SHARED)
endif()
add_library(hitmask::hitmask ALIAS hitmask)
add_library(hitmask::static ALIAS hitmask_static)

foreach(target hitmask hitmask_static)
  hitmask_configure(${target})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  # Only these builds assert, since the library as shipped never aborts.
  if(HITMASK_SANITIZE)
    target_compile_definitions(${target} PRIVATE HMK_ASSERTIONS)
  else()
    target_compile_definitions(${target} PRIVATE $<$<CONFIG:Debug>:HMK_ASSERTIONS>)
  endif()
endforeach()

set_target_properties(hitmask PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# With MSVC, the DLL's import library already has the name hitmask.lib.
if(NOT MSVC)
  set_target_properties(hitmask_static PROPERTIES OUTPUT_NAME hitmask)
endif()

# GCC stores a pair of numbers one at a time and loads them as a vector, which stalls. In a sweep's
# long chain of dependent steps, that costs a tenth of the time.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(query/sweep.c query/minkowski_patch.c query/surface_normal.c
    PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()
