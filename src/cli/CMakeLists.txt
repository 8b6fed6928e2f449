add_executable(hitmask_cli
  main.c arguments.c mask_options.c subject.c console.c help.c file_list.c
  cmd_info.c cmd_overlap.c cmd_sweep.c cmd_export.c cmd_check.c)
set_target_properties(hitmask_cli PROPERTIES OUTPUT_NAME hitmask)
hitmask_configure(hitmask_cli)
target_link_libraries(hitmask_cli PRIVATE hitmask_scene)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/cmd_sandbox.c)
  target_sources(hitmask_cli PRIVATE cmd_sandbox.c cmd_render.c)
  target_link_libraries(hitmask_cli PRIVATE hitmask_desktop)
else()
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/no_window.c [[
#include "command.h"
static Status run(const Arguments *a, Failure *f) { (void)a; failure_set(f, 0, "built without the sandbox"); return STATUS_BAD; }
const Command sandbox_command = {.details = "", .max_files = SIZE_MAX, .run = run};
const Command render_command = {"render", "", "draw", "", .max_files = SIZE_MAX, .run = run};
]])
  target_sources(hitmask_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/no_window.c)
  target_include_directories(hitmask_cli PRIVATE .)
endif()
