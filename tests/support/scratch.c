#include "scratch.h"

#include "support/allocate.h"

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

static char folder[1024];

int scratch_enter(void **state) {
    (void)state;
    const char *base = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/hitmask-test-XXXXXX", base ? base : "/tmp");
    if (!mkdtemp(folder)) {
        return -1;
    }
    /* What the program remembers between runs must start empty, and stay out of the real home. */
    char *state_home = allocate_format("%s/.state", folder);
    int error = setenv("XDG_STATE_HOME", state_home, 1);
    free(state_home);
    /* `check` reads meaning into a folder's name, and random letters can spell a word such as "ui".
     * So tests work in a folder below, whose name is fixed. */
    return error || chdir(folder) != 0 || mkdir("work", 0700) != 0 ? -1 : chdir("work");
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk) {
    (void)info;
    (void)kind;
    (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    (void)state;
    return chdir("/") == 0 ? nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS) : -1;
}

/* A file system's clock is coarse, so two changes in quick succession can get the same time, and
 * the program would not see the second. This gives each change a time of its own. */
static void advance_modification_time(const char *path) {
    static time_t latest = 1000000000;
    latest += 3600;
    assert_int_equal(utime(path, &(struct utimbuf){latest, latest}), 0);
}

void note_new_entry(const char *path) {
    const char *slash = strrchr(path, '/');
    char *parent = allocate_format("%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    advance_modification_time(parent);
    free(parent);
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *parent = allocate_format("%.*s", (int)(slash - path), path);
        if (mkdir(parent, 0700) == 0) {
            note_new_entry(parent);
        }
        free(parent);
    }
    const bool is_new = access(path, F_OK) != 0;
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    advance_modification_time(path);
    if (is_new) {
        note_new_entry(path);
    }
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

void write_buffer(const char *path, Buffer *buffer) {
    write_bytes(path, buffer->bytes, buffer->size);
    buffer_free(buffer);
}

void copy_file(const char *from, const char *to) {
    Buffer file = read_file(from);
    write_buffer(to, &file);
}

void double_the_quotes(char *text) {
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
}

void write_json(const char *path, const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    double_the_quotes(text);
    write_text(path, text);
}

Buffer read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    Buffer contents = {0};
    char block[4096];
    size_t size = 0;
    do {
        size = fread(block, 1, sizeof block, file);
        buffer_add(&contents, block, size);
    } while (size == sizeof block);
    fclose(file);
    return contents;
}

void assert_file_holds(const char *path, const char *text) {
    Buffer file = read_file(path);
    assert_string_equal(file.bytes, text);
    buffer_free(&file);
}

void assert_says(const char *text, const char *words) {
    for (const char *at = words; *at; at += *at == '|' ? 1 : 0) {
        char part[256];
        snprintf(part, sizeof part, "%.*s", (int)strcspn(at, "|"), at);
        if (!text || !strstr(text, part)) {
            fail_msg("\"%s\" is not in: %s", part, text ? text : "(nothing)");
        }
        at += strlen(part);
    }
}

void assert_file_says(const char *path, const char *words) {
    Buffer file = read_file(path);
    assert_says(file.bytes, words);
    buffer_free(&file);
}

void assert_mask(const hmk_mask *mask, const char *rows) {
    hmk_rect extent = hmk_mask_extent(mask);
    Buffer text = {0};
    for (int32_t y = extent.y + extent.h - 1; y >= extent.y; y--) {
        for (int32_t x = extent.x; x < extent.x + extent.w; x++) {
            buffer_add_text(&text, hmk_mask_get(mask, (hmk_vec){x, y}) ? "#" : ".");
        }
        buffer_add_text(&text, y > extent.y ? "/" : "");
    }
    assert_string_equal(text.bytes, rows);
    buffer_free(&text);
}

void assert_rect(hmk_rect rect, int32_t x, int32_t y, int32_t w, int32_t h) {
    if (rect.x != x || rect.y != y || rect.w != w || rect.h != h) {
        fail_msg("%d x %d at %d,%d is not %d x %d at %d,%d", rect.w, rect.h, rect.x, rect.y, w, h,
                 x, y);
    }
}
