#include "team.h"

#include "inputs.h"
#include "support/os/system.h"

#include <poll.h>

void restart(void) {
    driver_stop();
    driver_start();
}

static uint64_t dice;

void seed_rolls(uint64_t seed) {
    dice = seed;
}

unsigned roll(unsigned sides) {
    dice = dice * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(dice >> 33) % sides;
}

void save(void) {
    tap('S', WITH_CTRL);
    if (editor_awaits_files(editor)) {
        choose_file("art.json");
    }
    assert_false(history_is_unsaved(&document->history));
}

void flip(const char *name) {
    editor_select(editor, NULL);
    assert_true(editor_select(editor, name));
    assert_true(editor_run(editor, "flip-x"));
}

void move_file(const char *from, const char *to) {
    char *folder = path_folder(to);
    assert_true(system_make_folders(folder, NULL));
    assert_int_equal(rename(from, to), 0);
    note_new_entry(to);
    free(folder);
}

int merge_file(const char *ours, const char *base, const char *theirs) {
    Child *git = system_spawn((const char *[]){"git", "merge-file", ours, base, theirs, NULL});
    assert_non_null(git);
    const char *output = NULL;
    int status = 0;
    while (!child_poll(git, &output, &status)) {
        poll(NULL, 0, 1);
    }
    child_close(git);
    assert_in_range(status, 0, 127);
    return status;
}

bool has_sprite(const char *name) {
    return scene_find(document->scene, name) != NULL;
}

bool is_flipped(const char *name) {
    return named(name)->recipe.flip_x;
}

void reopen(void) {
    restart();
    open_file("art");
}

void start_project(void) {
    write_art("art/a.png", "#..");
    write_art("art/m.png", "##.");
    write_art("art/z.png", "#../##.");
    open_file("art");
    flip("a");
    session_export_all(session, (ExportTarget){.path = "game.hmk"});
    save();
}

void assert_exported(const char *name, const char *rows) {
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file("game.hmk", NULL, &pack), HMK_OK);
    assert_mask(hmk_pack_find(pack, name)->mask, rows);
    hmk_pack_destroy(pack);
}
