file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(hitmask SHARED ${sources})
add_library(hitmask_static STATIC ${sources})
add_library(hitmask::hitmask ALIAS hitmask)
add_library(hitmask::static ALIAS hitmask_static)

foreach(target hitmask hitmask_static)
  hitmask_configure(${target})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
endforeach()

target_compile_definitions(hitmask PRIVATE HMK_BUILDING_SHARED)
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
