# The libraries that hitmask uses, as static libraries for Windows, with their licences. SOURCES is
# a folder that holds each one's source, under the name of its Debian source package.
#
# Only the parts that are used are built. The target is known, so they do without their own
# builds, which spend longer on probing the compiler than on compiling.
cmake_minimum_required(VERSION 3.21)
project(hitmask_libraries LANGUAGES C)

set(SOURCES "" CACHE PATH "The folder of the libraries' sources")
set(generated ${PROJECT_BINARY_DIR}/generated)
include_directories(${generated})
install(DIRECTORY ${generated}/ TYPE INCLUDE)
# Left in, the parts of windows.h that these two keep out would double the time.
add_compile_definitions(NDEBUG WIN32_LEAN_AND_MEAN _X86INTRIN_H_INCLUDED)

# The start-up code and the printf that the compiler links in.
set(MINGW_LICENSE /usr/share/doc/mingw-w64-common/copyright CACHE FILEPATH "MinGW-w64's licence")
install(FILES ${MINGW_LICENSE} DESTINATION share/licenses/mingw-w64)

# library(NAME FOLDER MODULE name FILES patterns... [EXCEPT regex] [INCLUDES folders...]
#         [DEFINES macros...] [USES targets...] [HEADERS patterns...] [LICENCES files...]
#         [CFLAGS flags...] [LIBS flags...])
# Paths count from FOLDER. Programs get the last two from pkg-config, as MODULE's.
function(library name folder)
  cmake_parse_arguments(ARG "" "EXCEPT;MODULE"
    "FILES;HEADERS;INCLUDES;DEFINES;USES;CFLAGS;LIBS;LICENCES" ${ARGN})
  foreach(paths FILES HEADERS INCLUDES LICENCES)
    list(TRANSFORM ARG_${paths} PREPEND ${SOURCES}/${folder}/)
  endforeach()
  file(GLOB files ${ARG_FILES})
  if(ARG_EXCEPT)
    list(FILTER files EXCLUDE REGEX "(${ARG_EXCEPT})[^/]*$")
  endif()
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PUBLIC ${SOURCES}/${folder} ${ARG_INCLUDES})
  target_compile_definitions(${name} PRIVATE ${ARG_DEFINES})
  target_compile_options(${name} PRIVATE ${ARG_CFLAGS})
  target_link_libraries(${name} PRIVATE ${ARG_USES})

  list(JOIN ARG_CFLAGS " " cflags)
  set(libs -l${name} ${ARG_LIBS})
  foreach(used ${ARG_USES})
    list(APPEND libs ${${used}_libs})
  endforeach()
  set(${name}_libs ${libs} PARENT_SCOPE)
  list(JOIN libs " " libs)
  file(CONFIGURE OUTPUT ${ARG_MODULE}.pc @ONLY CONTENT [[
prefix=${pcfiledir}/../..
Name: @name@
Description: Built for hitmask, which asks for no version newer than its sources
Version: 9999
Cflags: -I${prefix}/include @cflags@
Libs: -L${prefix}/lib @libs@
]])
  install(TARGETS ${name})
  install(FILES ${PROJECT_BINARY_DIR}/${ARG_MODULE}.pc DESTINATION lib/pkgconfig)
  install(FILES ${ARG_LICENCES} DESTINATION share/licenses/${folder})
  file(GLOB headers ${ARG_HEADERS})
  foreach(header ${headers})
    if(IS_DIRECTORY ${header})
      install(DIRECTORY ${header} TYPE INCLUDE FILES_MATCHING PATTERN *.h)
    else()
      install(FILES ${header} TYPE INCLUDE)
    endif()
  endforeach()
endfunction()

# SDL's own settings for Windows, less sound, controllers, Direct3D and its 2D renderers.
file(READ ${SOURCES}/libsdl2/include/SDL_config_windows.h settings)
string(REGEX REPLACE "# *define SDL_(AUDIO|JOYSTICK|HAPTIC|SENSOR|VIDEO_(RENDER|VULKAN|OPENGL_E))[^\n]*"
  "" settings "${settings}")
string(REGEX REPLACE "# *define HAVE_(D3D|DDRAW|DINPUT|DSOUND|DXGI|XINPUT|IMMINTRIN)[^\n]*"
  "" settings "${settings}")
foreach(part AUDIO HAPTIC HIDAPI JOYSTICK RENDER SENSOR)
  string(PREPEND settings "#define SDL_${part}_DISABLED 1\n")
endforeach()
file(CONFIGURE OUTPUT generated/SDL_config.h @ONLY CONTENT "#define HAVE_LIBC 1\n@settings@")
file(COPY ${SOURCES}/libsdl2/include/ DESTINATION ${generated} PATTERN SDL_config* EXCLUDE)
set(files . atomic audio cpuinfo dynapi events file haptic haptic/dummy hidapi joystick
  joystick/dummy libm locale misc power render sensor sensor/dummy stdlib thread timer video
  video/dummy video/yuv2rgb)
foreach(part core filesystem loadso locale misc power thread timer video)
  list(APPEND files ${part}/windows)
endforeach()
list(TRANSFORM files REPLACE ".+" "src/\\0/*.c")
library(SDL2 libsdl2 MODULE sdl2 LICENCES LICENSE.txt src/video/yuv2rgb/LICENSE
  FILES ${files} src/render/software/*.c src/render/direct3d*/SDL_render*.c
  src/thread/generic/SDL_syscond.c
  LIBS -limm32 -lole32 -loleaut32 -lsetupapi -lversion -lwinmm -luuid)

library(z zlib MODULE zlib FILES *.c EXCEPT /gz HEADERS zlib.h zconf.h LICENCES LICENSE)

library(zstd libzstd MODULE libzstd FILES lib/common/*.c lib/decompress/*.c
  DEFINES ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 HEADERS lib/zstd.h lib/zstd_errors.h LICENCES LICENSE)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt generated/pnglibconf.h COPYONLY)
library(png libpng1.6 MODULE libpng FILES png*.c EXCEPT pngtest USES z
  HEADERS png.h pngconf.h LICENCES LICENSE)

library(gif giflib MODULE libgif
  FILES dgif_lib.c gif_err.c gifalloc.c openbsd-reallocarray.c HEADERS gif_lib.h LICENCES COPYING)

library(webp libwebp MODULE libwebp
  FILES src/dec/*.c src/demux/*.c src/dsp/*.c src/utils/*.c
  EXCEPT "enc|cost|ssim|writer|mips|msa|neon" INCLUDES src LICENCES COPYING PATENTS)

library(SDL2_image libsdl2-image MODULE SDL2_image FILES IMG*.c src/IMG*.c INCLUDES include
  DEFINES LOAD_BMP LOAD_GIF LOAD_JPG LOAD_WEBP USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0 SDL_IMAGE_SAVE_PNG=0
  USES SDL2 webp HEADERS SDL_image.h include/SDL_image.h LICENCES LICENSE.txt)

file(CONFIGURE OUTPUT generated/font_modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(files base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke
  base/ftsystem autofit/autofit cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames
  sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM files REPLACE ".+" "src/\\0.c")
library(freetype freetype MODULE freetype2 FILES ${files} INCLUDES include USES z
  DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<font_modules.h>"
  LICENCES LICENSE.TXT docs/FTL.TXT)

library(SDL2_ttf libsdl2-ttf MODULE SDL2_ttf FILES SDL_ttf.c USES SDL2 freetype
  HEADERS SDL_ttf.h LICENCES LICENSE.txt)

library(glew32 glew MODULE glew FILES src/glew.c INCLUDES include
  CFLAGS -DGLEW_STATIC -DGLEW_NO_GLU LIBS -lopengl32 HEADERS include/GL LICENCES LICENSE.txt)

configure_file(${SOURCES}/jansson/android/jansson_config.h generated/jansson_config.h COPYONLY)
file(CONFIGURE OUTPUT generated/jansson_private_config.h CONTENT "#include <stdint.h>\n")
library(jansson jansson MODULE jansson FILES src/*.c DEFINES HAVE_STDINT_H USE_WINDOWS_CRYPTOAPI
  HEADERS src/jansson.h LICENCES LICENSE)

file(CONFIGURE OUTPUT generated/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
]])
library(expat expat MODULE expat FILES expat/lib/xml*.c CFLAGS -DXML_STATIC
  HEADERS expat/lib/expat.h expat/lib/expat_external.h LICENCES COPYING)

library(uv libuv1 MODULE libuv FILES src/*.c src/win/*.c INCLUDES include src
  DEFINES _WIN32_WINNT=0x0A00 LIBS -ldbghelp -liphlpapi -lpsapi -luserenv -lws2_32
  HEADERS include/uv.h include/uv LICENCES LICENSE)

# For the tests alone, so its licence does not ship.
library(cmocka cmocka MODULE cmocka FILES src/cmocka.c INCLUDES include HEADERS include/cmocka.h
  DEFINES HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_VSNPRINTF HAVE_SNPRINTF HAVE_GCC_THREAD_LOCAL_STORAGE)
