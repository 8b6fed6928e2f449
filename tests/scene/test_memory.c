/* Fails each allocation of a whole job in turn, those of the decoders too. The job must give the
 * right answer or say that memory ran out. It stands in for glibc's malloc, so it needs glibc. */
#include "staged.h"

#include "assets/export/export.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

/* How many allocations succeed before one fails; negative once it has. */
static long countdown = -1;

static bool fails_now(void) {
    if (countdown < 0 || countdown-- > 0) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size) {
    return fails_now() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return fails_now() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    return fails_now() ? NULL : __libc_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name) */

typedef enum {
    RIGHT,
    WRONG,
    OUT_OF_MEMORY, /* also the status with which the program gives up */
    UNTROUBLED     /* right, and no allocation was left to fail */
} Outcome;

static bool export_sprite(const SpriteLook *look, Buffer *out, Failure *failure) {
    if (look->problem) {
        return FAIL(failure, NULL, "%s", look->problem);
    }
    bool fine = asset_art(look->asset, 0, failure) != NULL;
    for (int format = 0; format < EXPORT_COUNT && fine; format++) {
        fine = export_to_buffer(look->asset, &(ExportOptions){.format = (ExportFormat)format}, out,
                                NULL, failure);
    }
    return fine;
}

static bool do_job(Buffer *out, Failure *failure) {
    Scene *loaded = scene_load("scene.json", NULL, failure);
    bool fine = loaded != NULL;
    for (size_t i = 0; fine && i < scene_count(loaded); i++) {
        fine = export_sprite(scene_look(loaded, scene_sprite_at(loaded, i)->id), out, failure);
    }
    if (fine) {
        Overlaps overlaps = scene_overlaps(loaded);
        out->failed |= overlaps.failed;
        buffer_printf(out, "%d", (int)overlaps.total);
        fine = scene_to_json(loaded, "scene.json", out, failure);
    }
    scene_destroy(loaded);
    return fine;
}

static Outcome try_job(long allowed, const Buffer *expected) {
    Buffer out = {0};
    Failure failure = {0};
    countdown = allowed;
    bool done = do_job(&out, &failure);
    bool untroubled = countdown >= 0;
    countdown = -1;
    if (!done) {
        return strstr(failure.text, "memory") ? OUT_OF_MEMORY : WRONG;
    }
    bool same = out.bytes && expected->bytes && out.size == expected->size &&
                memcmp(out.bytes, expected->bytes, out.size) == 0;
    return !same ? WRONG : untroubled ? UNTROUBLED : RIGHT;
}

TEST(no_failed_allocation_gives_a_crash_or_a_wrong_answer) {
    copy_file(FIXTURES "/format1/masks.hmk", "masks.hmk");
    write_json("sheet.xml", "<TextureAtlas imagePath='block.png'><SubTexture x='0' y='0' width='9' "
                            "height='9' frameWidth='12'/></TextureAtlas>");
    write_json(
        "scene.json", SCENE_START
        "'sprites': [{'image': 'masks.hmk', 'at': [-5, 0]}, {'name': 'a name of some length', "
        "'image': 'sheet.xml', 'collider': 'boxes', 'recipe': {'rotate': 30, 'grow': 1, 'specks': "
        "1}}]}");
    convert_to_utf16("scene.json", "scene.json", false, true);
    Buffer expected = {0};
    assert_true(do_job(&expected, NULL));
    long allowed = 0;
    for (int status = 0; WEXITSTATUS(status) != UNTROUBLED; allowed++) {
        fflush(NULL);
        pid_t child = fork();
        if (child == 0) {
            signal(SIGSEGV, SIG_DFL);
            dup2(open("errors", O_WRONLY | O_CREAT, 0600), STDERR_FILENO);
            exit((int)try_job(allowed, &expected));
        }
        waitpid(child, &status, 0);
        if (!WIFEXITED(status) || WEXITSTATUS(status) == WRONG) {
            fail_msg("allocation %ld gave the status %#x", allowed, (unsigned)status);
        }
    }
    assert_true(allowed > 100);
    buffer_free(&expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(no_failed_allocation_gives_a_crash_or_a_wrong_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
