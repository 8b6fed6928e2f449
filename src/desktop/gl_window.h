/* A window with an OpenGL 3.3 core context. */
#ifndef GL_WINDOW_H
#define GL_WINDOW_H

#include "support/failure.h"

#include <SDL.h>

/** Start from zero. */
typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
} GlWindow;

typedef struct {
    int width, height; /* in device pixels */
    double density;    /* device pixels to a unit of the pointer */
} WindowSize;

/** A size of 0 means the usual one, or as much of it as the screen has. */
bool gl_window_open(GlWindow *out, int width, int height, Failure *failure);

/** A context alone, with or without a display. */
bool gl_window_open_unseen(GlWindow *out, Failure *failure);

void gl_window_close(GlWindow *window);
WindowSize gl_window_size(const GlWindow *window);

/** Seconds from one frame of its screen to the next. */
double gl_window_frame_seconds(const GlWindow *window);

#endif
