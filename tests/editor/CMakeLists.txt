# The fuzzer uses the driver too.
hitmask_layer(editor_driver driver.c fixture.c monkey.c playing.c team.c)
target_include_directories(editor_driver PUBLIC .)
target_link_libraries(editor_driver PUBLIC hitmask_editor hitmask_test_support)

foreach(topic batches documents export_dialog faults first_minute folders handles hitboxes inputs keyboard layers marks moving play play_figure play_level play_roles random relink sheets team timeline tuning view)
  hitmask_test(editor_${topic} SOURCES test_${topic}.c LINK editor_driver)
endforeach()
hitmask_test(editor_aseprite SOURCES test_aseprite.c LINK editor_driver)
hitmask_test(editor_week SOURCES test_week.c LINK editor_driver cli_driver)
target_link_libraries(test_editor_play PRIVATE test_trace)
