hitmask_test(ui SOURCES test_ui.c LINK hitmask_ui hitmask_test_support)
