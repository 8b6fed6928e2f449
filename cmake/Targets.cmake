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
  if(MINGW)
    # Its isnan and isfinite set this off for every double.
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
  if(HITMASK_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=${HITMASK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PRIVATE -fsanitize=${HITMASK_SANITIZE})
  endif()
endfunction()

# hitmask_layer(TARGET [SOURCES...]): a static library, of all the C under the calling folder unless
# sources are named. Includes count from src, and scripts/check-layout.sh keeps their order.
function(hitmask_layer target)
  set(sources ${ARGN})
  if(NOT sources)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  endif()
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  hitmask_configure(${target})
endfunction()
