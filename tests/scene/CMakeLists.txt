foreach(topic editing file overlaps)
  hitmask_test(scene_${topic} SOURCES test_${topic}.c staged.c LINK hitmask_scene hitmask_test_support)
endforeach()
hitmask_test(scene_full SOURCES test_full.c staged.c LINK hitmask_scene hitmask_test_support
  LABELS slow)

include(CheckFunctionExists)
check_function_exists(__libc_malloc HAVE_LIBC_MALLOC)
if(HAVE_LIBC_MALLOC AND NOT HITMASK_SANITIZE)
  hitmask_test(scene_memory SOURCES test_memory.c staged.c LINK hitmask_scene hitmask_test_support)
endif()
