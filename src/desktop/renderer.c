#include "desktop/renderer.h"

#include "assets/image/input_file.h"
#include "desktop/atlas.h"
#include "support/allocate.h"

#include <GL/glew.h>

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* The files in shaders/, which are compiled in. */
extern const BuiltinFile shader_files[];
extern const size_t shader_files_count;

enum {
    MAX_QUADS = 16384 /* in one batch; their corners' indices fit 16 bits */
};

typedef enum {
    PROGRAM_PICTURE,
    PROGRAM_SHAPE,
    PROGRAM_COUNT
} Program;

typedef struct {
    float position[2];
    float coordinate[2];
    uint8_t color[4];
    float shape[4];
} Vertex;

struct Renderer {
    Font *font;
    Atlas *atlas;
    GLuint programs[PROGRAM_COUNT];
    GLuint array, buffers[2];

    /* The batch: quads that one call will draw, since they share a program and a clip. */
    Program program;
    UiRect clip;
    Vertex vertices[MAX_QUADS][4];
    size_t quad_count;
};

static bool attach_shader(GLuint program, GLenum kind, const char *name, Failure *failure) {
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

static void describe_attribute(GLuint index, GLint size, GLenum type, size_t offset) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer */
    glVertexAttribPointer(index, size, type, GL_TRUE, sizeof(Vertex), (const void *)offset);
    glEnableVertexAttribArray(index);
}

static void create_buffers(Renderer *renderer) {
    static const int corners[] = {0, 1, 2, 2, 1, 3};
    size_t count = (size_t)MAX_QUADS * 6;
    uint16_t *indices = allocate(count, sizeof *indices);
    for (size_t i = 0; i < count; i++) {
        indices[i] = (uint16_t)(i / 6 * 4 + (size_t)corners[i % 6]);
    }
    glGenVertexArrays(1, &renderer->array);
    glBindVertexArray(renderer->array);
    glGenBuffers(2, renderer->buffers);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->buffers[0]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices,
                 GL_STATIC_DRAW);
    free(indices);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffers[1]);
    describe_attribute(0, 2, GL_FLOAT, offsetof(Vertex, position));
    describe_attribute(1, 2, GL_FLOAT, offsetof(Vertex, coordinate));
    describe_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
    describe_attribute(3, 4, GL_FLOAT, offsetof(Vertex, shape));
}

Renderer *renderer_create(Font *font, Failure *failure) {
    static const char *const fragments[] = {"picture.frag", "shape.frag"};
    Renderer *renderer = allocate(1, sizeof *renderer);
    renderer->font = font;
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        GLuint program = renderer->programs[i] = glCreateProgram();
        if (!attach_shader(program, GL_VERTEX_SHADER, "quad.vert", failure) ||
            !attach_shader(program, GL_FRAGMENT_SHADER, fragments[i], failure) ||
            !link_program(program, fragments[i], failure)) {
            renderer_destroy(renderer);
            return NULL;
        }
    }
    renderer->atlas = atlas_create();
    create_buffers(renderer);
    glDisable(GL_DITHER);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(renderer->programs[i]);
    }
    glDeleteBuffers(2, renderer->buffers);
    glDeleteVertexArrays(1, &renderer->array);
    atlas_destroy(renderer->atlas);
    free(renderer);
}

void renderer_begin(Renderer *renderer, int width, int height) {
    const float projection[4][4] = {{2.0F / (float)width, 0, 0, 0},
                                    {0, 2.0F / (float)height, 0, 0},
                                    {0, 0, 1, 0},
                                    {-1, -1, 0, 1}};
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        glUseProgram(renderer->programs[i]);
        glUniformMatrix4fv(glGetUniformLocation(renderer->programs[i], "projection"), 1, GL_FALSE,
                           projection[0]);
    }
    glViewport(0, 0, width, height);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(0.1F, 0.1F, 0.12F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
}

static void flush(Renderer *renderer) {
    UiRect clip = renderer->clip;
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(renderer->quad_count * sizeof renderer->vertices[0]),
                 renderer->vertices, GL_STREAM_DRAW);
    glUseProgram(renderer->programs[renderer->program]);
    glScissor((GLint)clip.x, (GLint)clip.y, (GLsizei)ui_max(clip.w, 0), (GLsizei)ui_max(clip.h, 0));
    glDrawElements(GL_TRIANGLES, (GLsizei)(renderer->quad_count * 6), GL_UNSIGNED_SHORT, NULL);
    renderer->quad_count = 0;
}

/* A quad lies along `axis` from `corner`, and maps the rectangle `texture` onto itself. */
typedef struct {
    UiPoint corner, axis, size;
    UiRect texture;
    float shape[4];
} Quad;

static void add_quad(Renderer *renderer, Program program, const Quad *quad, Color color) {
    if (renderer->quad_count == MAX_QUADS || renderer->program != program) {
        flush(renderer);
        renderer->program = program;
    }
    Vertex *vertex = renderer->vertices[renderer->quad_count++];
    for (int i = 0; i < 4; i++, vertex++) {
        double right = i % 2;
        double top = i >= 2;
        double along = right * quad->size.x;
        double across = top * quad->size.y;
        *vertex = (Vertex){{(float)(quad->corner.x + along * quad->axis.x - across * quad->axis.y),
                            (float)(quad->corner.y + along * quad->axis.y + across * quad->axis.x)},
                           {(float)(quad->texture.x + right * quad->texture.w),
                            (float)(quad->texture.y + top * quad->texture.h)},
                           {0},
                           {quad->shape[0], quad->shape[1], quad->shape[2], quad->shape[3]}};
        draw_color_bytes(color, vertex->color);
    }
}

static Quad upright(UiRect rect) {
    return (Quad){.corner = {rect.x, rect.y}, .axis = {1, 0}, .size = {rect.w, rect.h}};
}

/* A rounded rectangle of this size about a middle, with a pixel all round for its soft edge. */
static void add_shape(Renderer *renderer, UiPoint middle, UiPoint axis, UiPoint size, double radius,
                      double stroke, Color color) {
    UiPoint half = {size.x / 2 + 1, size.y / 2 + 1};
    Quad quad = {{middle.x - half.x * axis.x + half.y * axis.y,
                  middle.y - half.x * axis.y - half.y * axis.x},
                 axis,
                 {2 * half.x, 2 * half.y},
                 {-half.x, -half.y, 2 * half.x, 2 * half.y},
                 {(float)(size.x / 2), (float)(size.y / 2), (float)radius, (float)stroke}};
    add_quad(renderer, PROGRAM_SHAPE, &quad, color);
}

/* As a quad, since a core context has no wide lines. */
static void add_line(Renderer *renderer, UiRect line, double width, Color color) {
    double length = hypot(line.w, line.h);
    UiPoint axis = length > 0 ? (UiPoint){line.w / length, line.h / length} : (UiPoint){1, 0};
    add_shape(renderer, ui_rect_middle(line), axis, (UiPoint){length + width, width}, width / 2, 0,
              color);
}

static bool place_tile(Renderer *renderer, const DrawPicture *picture, Tile tile, AtlasPlace *out) {
    if (atlas_place(renderer->atlas, picture, tile, out)) {
        return true;
    }
    if (!picture->read) {
        return false;
    }
    flush(renderer);
    atlas_clear(renderer->atlas);
    return atlas_place(renderer->atlas, picture, tile, out);
}

/* `seen` is the part of the picture's `rect` that is in sight. */
static void add_tile(Renderer *renderer, const DrawPicture *picture, Tile tile, UiRect rect,
                     UiRect seen, Color color) {
    double zoom = rect.w / picture->width;
    double texel = zoom * tile.step;
    UiRect whole = {rect.x + tile.x * zoom, rect.y + tile.y * zoom, tile.width * texel,
                    tile.height * texel};
    UiRect part = ui_rect_meet(whole, seen);
    AtlasPlace place;
    if (ui_rect_is_empty(part) || !place_tile(renderer, picture, tile, &place)) {
        return;
    }
    Quad quad = upright(part);
    quad.texture = (UiRect){place.x + (part.x - whole.x) / texel,
                            place.y + (part.y - whole.y) / texel, part.w / texel, part.h / texel};
    quad.shape[0] = place.x;
    quad.shape[1] = place.y;
    quad.shape[2] = (float)(place.x + tile.width - 1);
    quad.shape[3] = (float)(place.y + tile.height - 1);
    add_quad(renderer, PROGRAM_PICTURE, &quad, color);
}

static int32_t tile_side(int32_t pixels_left, int32_t step) {
    return (int32_t)ui_min(TILE_SIDE, ceil((double)pixels_left / step));
}

/* Zoomed out, tiles skip pixels, so a picture never costs much more than the screen it covers. */
static void add_picture(Renderer *renderer, const DrawPicture *picture, UiRect rect, Color color) {
    UiRect seen = ui_rect_meet(rect, renderer->clip);
    if (ui_rect_is_empty(seen)) {
        return;
    }
    double zoom = rect.w / picture->width;
    int32_t step = 1;
    while (2 * step * zoom <= 1.0001) {
        step *= 2;
    }
    int32_t span = TILE_SIDE * step;
    int32_t first_x = (int32_t)((seen.x - rect.x) / zoom) / span * span;
    int32_t first_y = (int32_t)((seen.y - rect.y) / zoom) / span * span;
    double end_x = ui_min((seen.x + seen.w - rect.x) / zoom, picture->width);
    double end_y = ui_min((seen.y + seen.h - rect.y) / zoom, picture->height);
    for (int32_t y = first_y; y < end_y; y += span) {
        for (int32_t x = first_x; x < end_x; x += span) {
            Tile tile = {x, y, step, tile_side(picture->width - x, step),
                         tile_side(picture->height - y, step)};
            add_tile(renderer, picture, tile, rect, seen, color);
        }
    }
}

static void add_command(Renderer *renderer, const DrawCommand *command, bool is_stale) {
    UiRect rect = command->rect;
    DrawPicture picture;
    Quad quad;
    switch (command->kind) {
    case DRAW_CLIP:
        flush(renderer);
        renderer->clip = rect;
        break;
    case DRAW_FILL:
        quad = upright(rect);
        add_quad(renderer, PROGRAM_PICTURE, &quad, command->color);
        break;
    case DRAW_ROUND:
        add_shape(renderer, ui_rect_middle(rect), (UiPoint){1, 0}, (UiPoint){rect.w, rect.h},
                  command->as.round.radius, command->as.round.stroke, command->color);
        break;
    case DRAW_LINE:
        add_line(renderer, rect, command->as.line_width, command->color);
        break;
    case DRAW_PICTURE:
        picture = command->as.picture;
        picture.read = is_stale ? NULL : picture.read;
        add_picture(renderer, &picture, rect, command->color);
        break;
    case DRAW_TEXT:
        picture = font_picture(renderer->font, command->as.text.style, command->as.text.string);
        rect = (UiRect){rect.x, rect.y - floor(picture.height / 2.0) - 1, picture.width,
                        picture.height};
        add_picture(renderer, &picture, rect, command->color);
        break;
    }
}

void renderer_draw(Renderer *renderer, const DrawList *list, bool is_stale) {
    for (size_t i = 0; i < list->count; i++) {
        add_command(renderer, &list->commands[i], is_stale);
    }
    flush(renderer);
}

bool renderer_finish(Failure *failure) {
    glFinish();
    GLenum error = glGetError();
    return error == GL_NO_ERROR || FAIL(failure, NULL, "GL error 0x%04X while drawing", error);
}
