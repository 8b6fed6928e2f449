add_library(hitmask_assets INTERFACE)
target_include_directories(hitmask_assets INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hitmask_assets INTERFACE hitmask::static)
