foreach(example first tutorial burrow burrow_rules)
  hitmask_configure(${example})
endforeach()

hitmask_test(example_game SOURCES test_game.c LINK burrow_rules)
target_compile_definitions(test_example_game PRIVATE
  DATA_DIR="$<TARGET_FILE_DIR:burrow>/burrow-data/")
add_dependencies(test_example_game burrow_data)
