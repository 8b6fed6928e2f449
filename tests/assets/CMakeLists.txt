hitmask_layer(assets_driver opened.c)
target_link_libraries(assets_driver PUBLIC hitmask_test_support)

foreach(topic sheets tags packers recipes exports reload files walk_cycles ldtk)
  hitmask_test(assets_${topic} SOURCES test_${topic}.c LINK assets_driver)
endforeach()

foreach(topic art model marks faults corpus)
  hitmask_test(aseprite_${topic} SOURCES test_aseprite_${topic}.c LINK assets_driver)
endforeach()

foreach(topic maps pictures classes objects)
  hitmask_test(tiled_${topic} SOURCES test_tiled_${topic}.c LINK assets_driver)
endforeach()
