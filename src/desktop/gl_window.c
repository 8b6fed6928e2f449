#include "desktop/gl_window.h"

#include "assets/image/picture.h"
#include "desktop/desktop.h"

#include <GL/glew.h>

#include <string.h>

enum {
    LEAST_WIDTH = 760,
    LEAST_HEIGHT = 480
};

static bool start_glew(Failure *failure) {
    glewExperimental = GL_TRUE;
    GLenum status = glewInit();
#ifdef GLEW_ERROR_NO_GLX_DISPLAY
    /* On Wayland, EGL and off screen there is no GLX, and GL works all the same. */
    status = status == GLEW_ERROR_NO_GLX_DISPLAY ? GLEW_OK : status;
#endif
    if (status != GLEW_OK || !GLEW_VERSION_3_3) {
        return FAIL(failure, NULL, "OpenGL 3.3 is needed, and this driver lacks it; update it");
    }
    glGetError(); /* older GLEWs ask a core context something that it refuses */
    return true;
}

static bool create(GlWindow *out, int width, int height, Uint32 flags, Failure *failure) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    out->window = SDL_CreateWindow("hitmask", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                   height, SDL_WINDOW_OPENGL | flags);
    out->context = out->window ? SDL_GL_CreateContext(out->window) : NULL;
    if (out->window && !out->context) {
        return FAIL(failure, NULL, "OpenGL 3.3 is needed, and this driver lacks it (%s); update it",
                    SDL_GetError());
    }
    if (!out->context) {
        return FAIL(failure, NULL,
                    "there is no OpenGL 3.3 (%s); install your graphics driver, or Mesa: libegl1, "
                    "libegl-mesa0 and libgl1-mesa-dri",
                    SDL_GetError());
    }
    return start_glew(failure);
}

static void set_icon(SDL_Window *window) {
    Picture icon;
    if (picture_load(BUILTIN_PREFIX "icon.png", (Progress){0}, &icon, NULL)) {
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
            icon.rgba, icon.width, icon.height, 32, 4 * icon.width, SDL_PIXELFORMAT_RGBA32);
        if (surface) {
            SDL_SetWindowIcon(window, surface);
        }
        SDL_FreeSurface(surface);
        picture_free(&icon);
    }
}

/* Where there can be no Wayland, merely trying it prints a complaint. */
static int start_video(void) {
    bool only_x11 = strcmp(SDL_GetPlatform(), "Linux") == 0 && !SDL_getenv("SDL_VIDEODRIVER") &&
                    !SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY");
    return SDL_VideoInit(only_x11 ? "x11" : NULL);
}

/* With no display, SDL picks a driver that shows nothing, and says nothing of it. */
static bool start_display(Failure *failure) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* By name, since older versions of SDL lack their macros. */
    SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    const char *driver = start_video() == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    if (!driver || !strcmp(driver, "offscreen") || !strcmp(driver, "dummy") ||
        !strcmp(driver, "evdev")) {
        return FAIL(failure, NULL,
                    "there is no display for the sandbox; info, overlap, sweep, export, check and "
                    "render need none (see hitmask --help)");
    }
    return true;
}

bool gl_window_open(GlWindow *out, int width, int height, Failure *failure) {
    if (!start_display(failure)) {
        return false;
    }
    SDL_Rect screen;
    if (width == 0) {
        bool known = SDL_GetDisplayUsableBounds(0, &screen) == 0;
        width = known ? SDL_min(USUAL_WIDTH, screen.w - 16) : USUAL_WIDTH;
        height = known ? SDL_min(USUAL_HEIGHT, screen.h - 48) : USUAL_HEIGHT;
    }
    if (!create(out, width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI, failure)) {
        return false;
    }
    SDL_SetWindowMinimumSize(out->window, SDL_min(LEAST_WIDTH, width),
                             SDL_min(LEAST_HEIGHT, height));
    set_icon(out->window);
    SDL_GL_SetSwapInterval(1);
    SDL_EventState(SDL_DROPFILE, SDL_ENABLE);
    return true;
}

bool gl_window_open_unseen(GlWindow *out, Failure *failure) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    bool has_started = SDL_VideoInit("offscreen") == 0;
    if (has_started && create(out, 16, 16, SDL_WINDOW_HIDDEN, failure)) {
        return true;
    }
    /* macOS and Windows have no EGL, but can hide a window. */
    gl_window_close(out);
    if (start_video() != 0) {
        /* If the first try came as far as OpenGL, its failure is the true cause. */
        return !has_started &&
               FAIL(failure, NULL, "SDL cannot draw here (%s); install libegl1", SDL_GetError());
    }
    return create(out, 16, 16, SDL_WINDOW_HIDDEN, failure);
}

void gl_window_close(GlWindow *window) {
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->window) {
        SDL_DestroyWindow(window->window);
    }
    SDL_VideoQuit();
    *window = (GlWindow){0};
}

WindowSize gl_window_size(const GlWindow *window) {
    WindowSize size = {0};
    int units = 0;
    SDL_GL_GetDrawableSize(window->window, &size.width, &size.height);
    SDL_GetWindowSize(window->window, &units, NULL);
    size.density = units > 0 && size.width > 0 ? (double)size.width / units : 1;
    return size;
}

double gl_window_frame_seconds(const GlWindow *window) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode) == 0;
    return 1.0 / (known && mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
}
