foreach(topic sheets tags packers recipes exports reload files)
  hitmask_test(assets_${topic} SOURCES test_${topic}.c opened.c LINK hitmask_test_support)
endforeach()

foreach(topic art model marks faults corpus)
  hitmask_test(aseprite_${topic} SOURCES test_aseprite_${topic}.c opened.c LINK hitmask_test_support)
endforeach()

foreach(topic maps pictures)
  hitmask_test(tiled_${topic} SOURCES test_tiled_${topic}.c opened.c LINK hitmask_test_support)
endforeach()
