/* A team's week, at random: art is added, repainted, moved, broken and deleted, and the scene is
 * tuned and merged, with the editor open and shut. After every step the folder is exported. The
 * pack must be what a plain model says, or else the export must have failed for a reason that the
 * model knows of, and said so. No file that a person made may ever change. */
#include "team.h"

#include "ase_writer.h"
#include "program.h"
#include "scene/file/scene_file.h"
#include "support/allocate.h"

#define SEEDS 3
#define STEPS 150
#define MOST_ART 12
#define WIDTH 14

typedef enum {
    FORM_IMAGE,
    FORM_SHEET,  /* with its image */
    FORM_SOURCE, /* an Aseprite file, with an image that was exported from it */
    FORM_COUNT
} Form;

static const char *const extensions[] = {"png", "json", "aseprite"};

typedef struct {
    char name[32]; /* empty if this art does not exist */
    Form form;
    char rows[WIDTH + 1];
    bool is_flipped;
    bool is_listed;    /* it has been tuned, so the scene may miss its file */
    bool is_repainted; /* since the scene was saved, so its checksum there is stale */
    bool is_broken;
} Artwork;

/* A name that a piece has had since the scene was last saved. */
typedef struct {
    char name[32];
    Artwork *piece; /* NULL if it was deleted */
} FormerName;

static struct {
    unsigned paintings;
    Artwork pieces[MOST_ART];
    FormerName former[STEPS];
    size_t former_count;
    Table made; /* from the path of each file that a person made to its checksum */
    bool is_open;
    const char *fault; /* a word that the export must fail with now; or NULL */
    bool may_fail;     /* with "no such file" */
    size_t successes, failures, merges, conflicts;
} week;

static UiLine path_of(const char *name, const char *extension) {
    return ui_line("art/%s.%s", name, extension);
}

static void note_made(const char *path) {
    TableEntry *entry = table_put(&week.made, path, strlen(path) + 1);
    free(entry->value);
    entry->value = allocate_text(input_checksum(path).text);
}

static void write_piece(const Artwork *piece) {
    UiLine image = path_of(piece->name, "png");
    UiLine own = path_of(piece->name, extensions[piece->form]);
    /* A source's export is out of date, so that it shows if it is used. */
    write_art(image.text, piece->form == FORM_SOURCE ? "#." : piece->rows);
    if (piece->form == FORM_SHEET) {
        write_json(own.text, "{'frames': {'%s': {'frame': {'x': 0, 'y': 0, 'w': %d, 'h': 1}}}}",
                   piece->rows, WIDTH);
    } else if (piece->form == FORM_SOURCE) {
        write_aseprite(own.text, "body", piece->rows);
    }
    note_made(image.text);
    note_made(own.text);
}

/* A file that has moved is known by its contents, until the scene is saved with its new path. */
static void note_new_contents(const Artwork *piece) {
    for (size_t i = 0; i < week.former_count; i++) {
        week.may_fail |= week.former[i].piece == piece && piece->is_listed;
    }
}

/* No two paintings are alike, and none is its own mirror image. */
static void paint(Artwork *piece) {
    unsigned bits = ++week.paintings * 2 + 1;
    for (int x = 0; x < WIDTH; x++) {
        piece->rows[x] = bits >> x & 1 ? '#' : '.';
    }
    note_new_contents(piece);
    piece->is_repainted = true;
    piece->is_broken = false;
    write_piece(piece);
}

/* Few names, so that files in different folders share them. */
static void choose_free_name(char *name, size_t size) {
    static const char *const folders[] = {"", "foes/", "foes/big/", "items/", "tiles/"};
    for (bool is_taken = true; is_taken;) {
        snprintf(name, size, "%s%c", folders[roll(COUNT_OF(folders))], 'a' + (int)roll(12));
        is_taken = false;
        for (size_t i = 0; i < MOST_ART; i++) {
            is_taken |= text_equal(week.pieces[i].name, name);
        }
        for (size_t i = 0; i < week.former_count; i++) {
            is_taken |= text_equal(week.former[i].name, name);
        }
    }
}

/* With an empty name it is deleted. */
static void rename_piece(Artwork *piece, const char *name) {
    const char *const own[] = {"png", piece->form == FORM_IMAGE ? NULL : extensions[piece->form],
                               NULL};
    for (const char *const *extension = own; *extension; extension++) {
        UiLine from = path_of(piece->name, *extension);
        note_new_entry(from.text);
        if (*name) {
            move_file(from.text, path_of(name, *extension).text);
            note_made(path_of(name, *extension).text);
        } else {
            assert_true(system_remove(from.text));
        }
        note_made(from.text);
    }
    week.may_fail |= piece->is_listed && (piece->is_repainted || piece->is_broken || !*name);
    week.fault = piece->is_flipped && !*name ? "no such file" : NULL;
    week.former[week.former_count].piece = piece;
    memcpy(week.former[week.former_count++].name, piece->name, sizeof piece->name);
    for (size_t i = 0; i < week.former_count && !*name; i++) {
        week.former[i].piece = week.former[i].piece == piece ? NULL : week.former[i].piece;
    }
    snprintf(piece->name, sizeof piece->name, "%s", name);
}

static void break_piece(Artwork *piece) {
    static const char *const wrecks[] = {"", LFS_POINTER,
                                         "<<<<<<< HEAD\n{\n=======\n{\n>>>>>>> art\n"};
    UiLine path = path_of(piece->name, extensions[piece->form]);
    write_text(path.text, wrecks[roll(COUNT_OF(wrecks))]);
    note_made(path.text);
    note_new_contents(piece);
    piece->is_broken = true;
    week.fault = piece->name;
}

static void open_editor(void) {
    if (week.is_open) {
        wait_for(A_WHILE);
    } else {
        open_file("art");
    }
    assert_non_null(document->path);
    week.is_open = true;
}

static void save_scene(void) {
    save();
    week.former_count = 0;
    week.may_fail = false;
    for (Artwork *piece = week.pieces; piece < week.pieces + MOST_ART; piece++) {
        piece->is_repainted = false;
    }
}

static void shut_editor(void) {
    tap('Q', WITH_CTRL);
    /* Moves that it has followed are all that can be unsaved, and no one need save those. */
    if (session->prompt == PROMPT_UNSAVED) {
        click_on("Discard");
    }
    assert_true(editor_has_quit(editor));
    restart();
    week.is_open = false;
}

static void tune(Artwork *piece) {
    open_editor();
    flip(piece->name);
    piece->is_flipped ^= true;
    piece->is_listed = true;
    save_scene();
}

/* Where git has tangled a change to one sprite with another's, only a person can tell what was
 * meant. Until then nothing is exported. */
static bool settle_if_tangled(const Artwork *theirs) {
    Scene *merged = scene_read("art.json", NULL, &(bool){false}, NULL);
    scene_destroy(merged);
    if (!merged) {
        assert_refusal(run_line("export art -o game.hmk"), "merge conflict|differ on the sprite");
        copy_file(".unmerged", "art.json");
        open_editor();
        flip(theirs->name);
        save_scene();
    }
    return !merged;
}

/* Two people tune, each from the same version of the scene, and git merges their files. */
static void tune_on_two_branches(Artwork *ours, Artwork *theirs) {
    open_editor();
    save_scene();
    copy_file("art.json", ".base");
    Scene *other = scene_load("art.json", NULL, NULL);
    Sprite sprite = *scene_find(other, theirs->name);
    sprite.recipe.flip_x = theirs->is_flipped ^= true;
    theirs->is_listed = true;
    assert_true(scene_set(other, &sprite, NULL) && scene_save(other, ".theirs", NULL));
    scene_destroy(other);
    tune(ours);
    if (roll(2)) {
        shut_editor();
    }
    copy_file("art.json", ".ours");
    copy_file("art.json", ".unmerged");
    bool has_conflict = merge_file(".ours", ".base", ".theirs") > 0;
    copy_file(".ours", "art.json");
    has_conflict = has_conflict && !settle_if_tangled(theirs);
    week.fault = has_conflict && !week.is_open ? "merge conflict" : NULL;
    if (has_conflict && week.is_open) {
        wait_for(A_WHILE);
        save_scene();
    }
    week.merges++;
    week.conflicts += has_conflict;
}

static void take_step(void) {
    Artwork *piece = &week.pieces[roll(MOST_ART)];
    Artwork *other = &week.pieces[roll(MOST_ART)];
    char name[sizeof piece->name];
    choose_free_name(name, sizeof name);
    unsigned choice = roll(16);
    if (!*piece->name) {
        *piece = (Artwork){.form = (Form)roll(FORM_COUNT)};
        memcpy(piece->name, name, sizeof name);
        paint(piece);
    } else if (choice < 2) {
        paint(piece);
    } else if (choice < 6 && week.former_count < MOST_ART) {
        rename_piece(piece, name);
    } else if (choice == 6 && piece != week.pieces) {
        rename_piece(piece, "");
    } else if (choice == 7) {
        break_piece(piece);
    } else if (choice < 10) {
        tune(piece);
    } else if (choice < 12 && other != piece && *other->name) {
        tune_on_two_branches(piece, other);
    } else if (week.is_open) {
        shut_editor();
    } else if (choice == 15) {
        open_editor();
    }
}

static void assert_pack_is_the_models(void) {
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file("game.hmk", NULL, &pack), HMK_OK);
    size_t count = 0;
    for (const Artwork *piece = week.pieces; piece < week.pieces + MOST_ART; piece++) {
        char rows[WIDTH + 1] = "";
        for (int x = 0; x < WIDTH; x++) {
            rows[x] = piece->rows[piece->is_flipped ? WIDTH - 1 - x : x];
        }
        if (*piece->name) {
            assert_non_null(hmk_pack_find(pack, piece->name));
            assert_mask(hmk_pack_find(pack, piece->name)->mask, rows);
            count++;
        }
    }
    assert_int_equal(hmk_pack_count(pack), count);
    hmk_pack_destroy(pack);
}

/* Why the export failed; or NULL. Free it. */
static char *export_folder(void) {
    if (!week.is_open) {
        bool is_passed = run_line("check art --level error").status == 0;
        Run run = run_line(roll(2) ? "export art -o game.hmk" : "export art.json");
        assert_int_equal(run.status, is_passed ? 0 : 2);
        return allocate_text(run.status ? run.errors : NULL);
    }
    wait_for(roll(2) ? A_WHILE : 0);
    tap('E', WITH_CTRL | WITH_SHIFT);
    assert_int_not_equal(session->prompt, PROMPT_OUTDATED);
    tap(KEY_ESCAPE, 0);
    const ExportResult *result = &session->report.result;
    return allocate_text(result->problem_count ? result->problems[0].text : NULL);
}

/* Does what the message of a lost file asks for. */
static void relink_or_remove(const Sprite *sprite) {
    const Artwork *piece = NULL;
    for (size_t i = 0; i < week.former_count; i++) {
        piece = text_equal(week.former[i].name, sprite->name) ? week.former[i].piece : piece;
    }
    editor_select(editor, NULL);
    editor_select(editor, sprite->name);
    assert_true(editor_run(editor, piece ? "relink" : "delete"));
    if (piece) {
        choose_file(path_of(piece->name, extensions[piece->form]).text);
    }
}

static void mend(void) {
    for (Artwork *piece = week.pieces; piece < week.pieces + MOST_ART; piece++) {
        if (piece->is_broken) {
            piece->is_broken = false;
            write_piece(piece);
        }
    }
    bool was_open = week.is_open;
    open_editor();
    for (SpriteId id = 1; id <= scene_last_id(document->scene); id++) {
        if (scene_sprite(document->scene, id) && scene_problem(document->scene, id)) {
            relink_or_remove(scene_sprite(document->scene, id));
        }
    }
    save_scene();
    if (!was_open) {
        shut_editor();
    }
    week.fault = NULL;
}

static void export_and_compare(void) {
    Checksum before = input_checksum("game.hmk");
    char *failure = export_folder();
    if (failure || week.fault) {
        assert_true(week.fault || week.may_fail);
        assert_non_null(failure);
        assert_says(failure,
                    week.may_fail && strstr(failure, "no such file") ? "art/" : week.fault);
        assert_true(checksums_equal(input_checksum("game.hmk"), before));
        free(failure);
        week.failures++;
        mend();
        assert_null(export_folder());
    } else {
        week.successes++;
    }
    assert_pack_is_the_models();
    for (const TableEntry *at = table_next(&week.made, NULL); at; at = table_next(&week.made, at)) {
        assert_string_equal(input_checksum((const char *)at->key).text, at->value);
    }
}

static void live_a_week(void **state) {
    static unsigned seed;
    (void)state;
    memset(&week, 0, sizeof week);
    seed_rolls(++seed);
    week.pieces[0] = (Artwork){.name = "hero"};
    paint(&week.pieces[0]);
    open_file("art");
    session_export_all(session, (ExportTarget){.path = "game.hmk"});
    save_scene();
    week.is_open = true;
    for (int step = 0; step < STEPS; step++) {
        take_step();
        export_and_compare();
    }
    print_message("%zu exports, %zu refusals, %zu merges, %zu with a conflict\n", week.successes,
                  week.failures, week.merges, week.conflicts);
    assert_true(week.successes > STEPS / 2 && week.failures > 0 && week.merges > 0);
    table_free_with(&week.made, free);
}

int main(void) {
    struct CMUnitTest tests[SEEDS];
    for (size_t i = 0; i < SEEDS; i++) {
        tests[i] = (struct CMUnitTest)EDITOR_TEST(live_a_week);
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
