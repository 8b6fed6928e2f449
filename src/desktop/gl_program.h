/* The programs in shaders/, which are compiled in. */
#ifndef GL_PROGRAM_H
#define GL_PROGRAM_H

#include "support/failure.h"

#include <GL/glew.h>

/** Builds the shaders of these file names. Returns 0 on failure. */
GLuint gl_program_build(const char *vertex, const char *fragment, Failure *failure);

#endif
