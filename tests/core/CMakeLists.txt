# The checks need only libc. cmocka runs them here, and portable_main.c on other processors.
file(GLOB checks CONFIGURE_DEPENDS check_*.c model*.c)
find_library(MATH_LIBRARY m)
if(NOT MATH_LIBRARY)
  set(MATH_LIBRARY "")
endif()

# The editor's tests use traces too.
hitmask_layer(test_trace trace.c)
target_include_directories(test_trace PUBLIC .)
target_compile_definitions(test_trace PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(core_checks OBJECT ${checks})
hitmask_configure(core_checks)
target_link_libraries(core_checks PUBLIC test_trace hitmask::hitmask ${MATH_LIBRARY})

hitmask_test(core SOURCES test_core.c LINK core_checks)

hitmask_test(core_levels SOURCES test_levels.c LINK core_checks LABELS slow)

add_executable(core_portable portable_main.c)
hitmask_configure(core_portable)
target_link_libraries(core_portable PRIVATE core_checks)

find_package(Threads REQUIRED)
hitmask_test(core_threads SOURCES test_threads.c model_random.c model_swarm.c
  LINK hitmask::hitmask Threads::Threads)
hitmask_test(core_files SOURCES test_files.c model_random.c model_heap.c LINK hitmask::hitmask)

if(NOT WIN32)
  hitmask_test(core_assertions SOURCES test_assertions.c LINK hitmask::static)
  target_compile_definitions(test_core_assertions PRIVATE _POSIX_C_SOURCE=200809L)
  if(HITMASK_SANITIZE OR CMAKE_BUILD_TYPE STREQUAL Debug)
    target_compile_definitions(test_core_assertions PRIVATE HMK_ASSERTIONS)
  endif()
endif()
