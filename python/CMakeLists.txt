# pip builds the package. This only puts its C through the project's warnings and clang-tidy.
find_package(PkgConfig REQUIRED)
pkg_check_modules(PYTHON REQUIRED IMPORTED_TARGET python3>=3.11)

file(GLOB sources CONFIGURE_DEPENDS src/*.c)
add_library(python_objects OBJECT ${sources})
hitmask_configure(python_objects)
target_compile_definitions(python_objects PRIVATE Py_LIMITED_API=0x030B0000)
target_include_directories(python_objects PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(python_objects PRIVATE PkgConfig::PYTHON)
