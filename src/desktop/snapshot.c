#include "desktop/snapshot.h"

#include "assets/export/output.h"
#include "desktop/desktop.h"
#include "desktop/gl_window.h"

#include <GL/glew.h>

static bool read_back(UiRect part, Picture *out, Failure *failure) {
    if (!picture_create((int64_t)part.w, (int64_t)part.h, NULL, out, failure)) {
        return false;
    }
    for (int32_t row = 0; row < out->height; row++) {
        glReadPixels((GLint)part.x, (GLint)part.y + out->height - 1 - row, out->width, 1, GL_RGBA,
                     GL_UNSIGNED_BYTE, out->rgba + 4 * (size_t)row * (size_t)out->width);
    }
    return true;
}

/* Into a framebuffer object, since an unseen window's own does not grow. */
bool snapshot_take(Renderer *renderer, const DrawList *list, int width, int height, UiRect part,
                   Picture *out, Failure *failure) {
    GLuint frame = 0;
    GLuint pixels = 0;
    glGenFramebuffers(1, &frame);
    glGenRenderbuffers(1, &pixels);
    glBindFramebuffer(GL_FRAMEBUFFER, frame);
    glBindRenderbuffer(GL_RENDERBUFFER, pixels);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
    bool taken = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (taken) {
        renderer_begin(renderer, width, height);
        renderer_draw(renderer, list, false);
        taken = renderer_finish(failure) && read_back(part, out, failure);
    } else {
        glGetError();
        failure_set(failure, NULL, "the graphics driver cannot draw %dx%d; choose a smaller size",
                    width, height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteRenderbuffers(1, &pixels);
    glDeleteFramebuffers(1, &frame);
    return taken;
}

static bool draw_unseen(Editor *editor, Font *font, int width, int height, Picture *out,
                        Failure *failure) {
    GlWindow window = {0};
    DrawList list = {0};
    editor_settle(editor);
    editor_draw(editor, &list);
    Renderer *renderer =
        gl_window_open_unseen(&window, failure) ? renderer_create(font, failure) : NULL;
    bool drawn = renderer && snapshot_take(renderer, &list, width, height,
                                           (UiRect){0, 0, width, height}, out, failure);
    renderer_destroy(renderer);
    draw_list_free(&list);
    gl_window_close(&window);
    return drawn;
}

bool desktop_render(const DesktopOptions *options, const char *path, Notes *notes,
                    Failure *failure) {
    Font *font = font_open(options->font, options->ui_scale, failure);
    if (!font) {
        return false;
    }
    int width = options->width ? options->width : USUAL_WIDTH;
    int height = options->width ? options->height : USUAL_HEIGHT;
    Editor *editor = editor_create(font_for_ui(font));
    editor_resize(editor, width, height, options->ui_scale);
    Picture picture = {0};
    bool saved = options->prepare(editor, options->user, failure) &&
                 editor_can_overwrite(editor, path, failure) &&
                 draw_unseen(editor, font, width, height, &picture, failure) &&
                 output_write_render(path, &picture, notes, failure);
    picture_free(&picture);
    editor_destroy(editor);
    font_close(font);
    return saved;
}
