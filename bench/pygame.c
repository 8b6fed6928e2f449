/* pygame's mask module, called directly so that Python costs nothing. */
#include "bench.h"

#include <dlfcn.h>
#include <glob.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Its public layout: stripes one word wide, each with all its rows. */
struct peer_mask {
    int width, height;
    unsigned long words[];
};

pygame_routines pygame;

/* `turned` is what a pygame game does with a turning sprite. Its y points down. */
static const char helpers[] =
    "def surface(address, w, h):\n"
    "    return pygame.image.frombuffer(ctypes.string_at(address, w * h * 4), (w, h), 'RGBA')\n"
    "def turned(image, degrees, x, y):\n"
    "    mask = pygame.mask.from_surface(pygame.transform.rotate(image, degrees))\n"
    "    w, h = mask.get_size()\n"
    "    return mask, pygame.Rect(round(x - w / 2), round(-y - h / 2), w, h)\n"
    "def answers(address):\n"
    "    return ctypes.cast(address, ctypes.POINTER(ctypes.c_int64))\n";

static void *open_first(const char *pattern) {
    glob_t found;
    void *library = NULL;
    if (glob(pattern, 0, NULL, &found) == 0) {
        library = dlopen(found.gl_pathv[0], RTLD_NOW | RTLD_GLOBAL);
        globfree(&found);
    }
    return library;
}

static bool find_routine(void *library, const char *name, void *routine) {
    void *address = dlsym(library, name);
    memcpy(routine, &address, sizeof address);
    return address;
}

void load_pygame(void) {
    void *python = open_first("/usr/lib/*/libpython3.*.so.1.0");
    void *module = python ? open_first("/usr/lib/python3/dist-packages/pygame/mask.*.so") : NULL;
    void (*start_python)(int handle_signals) = NULL;
    if (!module || !find_routine(python, "Py_InitializeEx", &start_python) ||
        !find_routine(python, "PyRun_SimpleString", &pygame.run_python) ||
        !find_routine(module, "bitmask_create", &pygame.create) ||
        !find_routine(module, "bitmask_free", &pygame.free) ||
        !find_routine(module, "bitmask_count", &pygame.count) ||
        !find_routine(module, "bitmask_overlap", &pygame.overlap) ||
        !find_routine(module, "bitmask_overlap_area", &pygame.overlap_area) ||
        !find_routine(module, "bitmask_convolve", &pygame.convolve)) {
        pygame = (pygame_routines){0};
        fputs("pygame was not found, so its columns are skipped. On Debian, install "
              "python3-pygame and libpython3-dev.\n",
              stderr);
        return;
    }
    start_python(0);
    if (pygame.run_python("import ctypes, os, sys\n"
                          "os.environ['PYGAME_HIDE_SUPPORT_PROMPT'] = '1'\n"
                          "sys.path.append('/usr/lib/python3/dist-packages')\n"
                          "import pygame") != 0) {
        pygame.run_python = NULL;
        fputs("pygame cannot be imported, so from_surface is skipped.\n", stderr);
    }
    run_python("%s", helpers);
}

peer_mask *peer_mask_of(const hmk_mask *mask) {
    const int word_bits = (int)(sizeof(unsigned long) * CHAR_BIT);
    const hmk_rect extent = hmk_mask_extent(mask);
    peer_mask *peer = pygame.create ? pygame.create(extent.w, extent.h) : NULL;
    for (int x = 0; peer && x < extent.w; x += word_bits) {
        for (int y = 0; y < extent.h; y++) {
            peer->words[x / word_bits * extent.h + y] =
                (unsigned long)hmk_mask_get_word(mask, (hmk_vec){extent.x + x, extent.y + y});
        }
    }
    return peer;
}

void run_python(const char *format, ...) {
    char code[1000];
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(code, sizeof code, format, values);
    va_end(values);
    if (pygame.run_python && ((size_t)length >= sizeof code || pygame.run_python(code) != 0)) {
        die("Python refused", code);
    }
}

/* Counting is not the work being timed, so only the run that checks answers does it. */
/* NOLINTNEXTLINE(readability-non-const-parameter): Python writes the answers. */
void convert_with_pygame(void *input, int64_t *answers) {
    bool *is_checking = input;
    if (*is_checking) {
        run_python("for i, s in enumerate(surfaces):\n"
                   "    answers(%p)[i] = pygame.mask.from_surface(s).count()",
                   (void *)answers);
    } else {
        run_python("for s in surfaces: pygame.mask.from_surface(s)");
    }
    *is_checking = false;
}
