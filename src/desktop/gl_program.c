#include "desktop/gl_program.h"

#include "assets/image/input_file.h"

#include <string.h>

extern const BuiltinFile shader_files[];
extern const size_t shader_files_count;

static bool attach(GLuint program, GLenum kind, const char *name, Failure *failure) {
    const GLchar *source = "";
    for (size_t i = 0; i < shader_files_count; i++) {
        source =
            strcmp(shader_files[i].name, name) ? source : (const GLchar *)shader_files[i].bytes;
    }
    GLuint shader = glCreateShader(kind);
    GLint compiled = GL_FALSE;
    GLchar log[512] = "";
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || FAIL(failure, name, "the graphics driver did not compile it: %s", log);
}

static bool link_program(GLuint program, const char *name, Failure *failure) {
    GLint linked = GL_FALSE;
    GLchar log[512] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || FAIL(failure, name, "the graphics driver did not link it: %s", log);
}

GLuint gl_program_build(const char *vertex, const char *fragment, Failure *failure) {
    GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, vertex, failure) &&
        attach(program, GL_FRAGMENT_SHADER, fragment, failure) &&
        link_program(program, fragment, failure)) {
        return program;
    }
    glDeleteProgram(program);
    return 0;
}
