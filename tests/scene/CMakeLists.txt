foreach(topic editing file overlaps)
  hitmask_test(scene_${topic} SOURCES test_${topic}.c staged.c LINK hitmask_scene hitmask_test_support)
endforeach()
