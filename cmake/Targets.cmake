# The language, warnings and sanitizers that every target of this project gets.
function(hitmask_configure target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    return()
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wshadow -Wvla -Wpedantic -Wstrict-prototypes -Wmissing-prototypes
    $<$<BOOL:${HITMASK_WERROR}>:-Werror>)
  if(HITMASK_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=${HITMASK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PRIVATE -fsanitize=${HITMASK_SANITIZE})
  endif()
endfunction()

# One static library for the calling folder. A layer sees only the headers of the layers that it
# links, so an include that points the wrong way fails to build.
function(hitmask_layer target)
  add_library(${target} STATIC ${ARGN})
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  hitmask_configure(${target})
endfunction()
