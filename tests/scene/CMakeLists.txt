hitmask_layer(scene_driver staged.c)
target_link_libraries(scene_driver PUBLIC hitmask_scene hitmask_test_support)

foreach(topic editing file overlaps)
  hitmask_test(scene_${topic} SOURCES test_${topic}.c LINK scene_driver)
endforeach()
hitmask_test(scene_full SOURCES test_full.c LINK scene_driver LABELS slow)

include(CheckFunctionExists)
check_function_exists(__libc_malloc HAVE_LIBC_MALLOC)
if(HAVE_LIBC_MALLOC AND NOT HITMASK_SANITIZE)
  hitmask_test(scene_memory SOURCES test_memory.c LINK scene_driver)
endif()
