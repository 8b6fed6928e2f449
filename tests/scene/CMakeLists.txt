foreach(topic editing file overlaps)
  hitmask_test(scene_${topic} SOURCES test_${topic}.c staged.c LINK hitmask_scene hitmask_test_support)
endforeach()

include(CheckFunctionExists)
check_function_exists(__libc_malloc HAVE_LIBC_MALLOC)
if(HAVE_LIBC_MALLOC AND NOT HITMASK_SANITIZE)
  hitmask_test(scene_memory SOURCES test_memory.c staged.c LINK hitmask_scene hitmask_test_support)
endif()
