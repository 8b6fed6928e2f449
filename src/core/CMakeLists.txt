add_library(hitmask_static INTERFACE)
target_include_directories(hitmask_static INTERFACE ${PROJECT_SOURCE_DIR}/include)
add_library(hitmask::static ALIAS hitmask_static)
