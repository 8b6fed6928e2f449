#include "editor/document/document.h"

#include "assets/export/output.h"
#include "assets/lint/advice.h"
#include "scene/file/scene_file.h"
#include "scene/folders/following.h"
#include "scene/folders/relink.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"

#include <stdlib.h>
#include <string.h>

#define MAX_NAME_SHOWN 160 /* bytes */
#define MOST_NOTES_TOLD 2
#define NOTE_SECONDS 10.0
#define ERROR_SECONDS 20.0

void document_free(Document *document) {
    history_clear(&document->history);
    selection_free(&document->selection);
    scene_destroy(document->scene);
    free(document->path);
    free(document->demo);
}

static void set_path(Document *document, const char *path) {
    char *absolute = path && !is_builtin(path) ? path_absolute(path) : NULL;
    free(document->demo);
    document->demo = absolute ? NULL : allocate_text(path);
    free(document->path);
    document->path = absolute;
    Checksum checksum = scene_file_checksum(document->scene);
    document->disk = (DiskState){.base = checksum, .latest = checksum};
}

void document_load(Document *document, Scene *scene, const char *path) {
    history_clear(&document->history);
    document->opened++;
    document->batch.left = 0;
    scene_destroy(document->scene);
    document->scene = scene;
    set_path(document, path);
    scene_edit_destroy(scene_take_edit(scene));
    selection_only(&document->selection, scene_settings(scene)->selected);
    selection_prune(&document->selection, scene);
    document->message.text[0] = '\0';
    document_report_on_sprites(document, 0);
}

bool document_look_at_disk(Document *document) {
    DiskState *disk = &document->disk;
    FileStamp stamp = document->path ? system_stamp(document->path) : disk->stamp;
    if (stamps_equal(stamp, disk->stamp)) {
        return false;
    }
    Checksum before = disk->latest;
    disk->stamp = stamp;
    disk->latest = input_checksum(document->path);
    disk->is_overruled &= checksums_equal(disk->latest, before);
    return !checksums_equal(disk->latest, before);
}

bool document_is_outdated(const Document *document) {
    const DiskState *disk = &document->disk;
    return document->path && disk->latest.text[0] && !checksums_equal(disk->latest, disk->base);
}

bool document_is_unsaved(const Document *document) {
    return history_is_unsaved(&document->history) || scene_has_unsaved_moves(document->scene) ||
           (document->path && !document->disk.latest.text[0]);
}

bool document_is_only_demo(const Document *document) {
    bool is_demo = document->demo != NULL;
    for (size_t i = 0; is_demo && i < scene_count(document->scene); i++) {
        is_demo = is_builtin(scene_sprite_at(document->scene, i)->path);
    }
    return is_demo;
}

bool document_after_search(Document *document) {
    selection_prune(&document->selection, document->scene);
    Notes news = {0};
    scene_take_news(document->scene, &news);
    bool has_news = news.count > 0;
    if (has_news) {
        document_tell(document, "", &news);
    }
    notes_free(&news);
    return has_news;
}

bool document_catch_up_with_art(Document *document) {
    Failure failure;
    scene_poll(document->scene);
    bool fine = scene_take_in_art(document->scene, &failure);
    document_after_search(document);
    if (!fine) {
        document_complain(document, failure.text);
    }
    return fine;
}

static bool would_lose_other_version(Document *document, const char *path) {
    document_look_at_disk(document);
    return document_is_outdated(document) && system_is_same_file(document->path, path);
}

bool document_save(Document *document, const char *path) {
    if (document->demo) {
        /* From here on it is the user's scene, and goes by its file's name. */
        SceneSettings settings = *scene_settings(document->scene);
        settings.title = NULL;
        scene_set_settings(document->scene, &settings);
    }
    Failure failure;
    char *backup = NULL;
    if ((would_lose_other_version(document, path) && !output_keep_copy(path, &backup, &failure)) ||
        !scene_save(document->scene, path, &failure)) {
        free(backup);
        scene_cancel_edit(document->scene);
        document_complain(document, failure.text);
        return false;
    }
    history_record(&document->history, document->scene);
    document->history.saved = document->history.done;
    set_path(document, path);
    if (backup) {
        document_complain(
            document,
            ui_line("Saved. The file had been changed elsewhere, and that version is kept as %s",
                    path_name(backup))
                .text);
    } else {
        document_say(document, ui_line("Saved %s", document->path).text);
    }
    free(backup);
    return true;
}

UiLine document_name(const Document *document) {
    const char *title = scene_settings(document->scene)->title;
    const char *path = document->path ? document->path : document->demo;
    char *stem = path ? path_stem(is_builtin(path) ? path + strlen(BUILTIN_PREFIX) : path) : NULL;
    const char *folder = scene_settings(document->scene)->folders[0];
    const char *unsaved = folder ? path_name(folder) : "untitled";
    UiLine name;
    text_to_line(name.text, MAX_NAME_SHOWN, title ? title : stem ? stem : unsaved);
    free(stem);
    return name;
}

const Sprite *document_primary(const Document *document) {
    return scene_sprite(document->scene, selection_primary(&document->selection));
}

const SpriteLook *document_primary_look(const Document *document) {
    return scene_look(document->scene, selection_primary(&document->selection));
}

int32_t document_animation_length(const Document *document) {
    const SpriteLook *look = document_primary_look(document);
    return look && asset_frame_count(look->asset) > 1 ? asset_frame_count(look->asset) : 0;
}

bool document_change(Document *document, const Sprite *sprite) {
    Failure failure;
    bool changed = scene_set(document->scene, sprite, &failure);
    if (!changed) {
        document_complain(document, failure.text);
    }
    return changed;
}

bool document_show_frame(Document *document, SpriteId id, int32_t frame, bool keep) {
    uint64_t before = scene_revision(document->scene);
    Failure failure;
    bool shown = scene_show_frame(document->scene, id, frame, &failure);
    if (!shown) {
        document_complain(document, failure.text);
    } else if (keep) {
        Sprite sprite = *scene_sprite(document->scene, id);
        sprite.frame = frame;
        shown = document_change(document, &sprite);
    }
    document->frame_revisions += scene_revision(document->scene) - before;
    return shown;
}

void document_complain(Document *document, const char *text) {
    text_to_line(document->message.text, sizeof document->message.text, text);
    document->message.is_error = true;
    document->message.until = 0;
}

void document_say(Document *document, const char *text) {
    document_complain(document, text);
    document->message.is_error = false;
}

void document_tell(Document *document, const char *lead, const Notes *notes) {
    UiLine text = ui_line("%s", lead);
    for (size_t i = 0; i < notes->count && i < MOST_NOTES_TOLD; i++) {
        char *note = note_without_mark(notes->lines[i]);
        text = ui_line("%s%s%s", text.text, text.text[0] ? ". " : "", note);
        free(note);
    }
    if (notes->count > MOST_NOTES_TOLD) {
        text = ui_line("%s. And %zu more", text.text, notes->count - MOST_NOTES_TOLD);
    }
    document_complain(document, text.text);
    document->message.is_error = notes->count > 0;
}

bool message_age(Message *message, bool is_seen, double now) {
    if (message->text[0] && message->until == 0 && is_seen) {
        message->until = now + (message->is_error ? ERROR_SECONDS : NOTE_SECONDS);
    }
    bool is_over = message->text[0] && message->until != 0 && now >= message->until;
    if (is_over) {
        message->text[0] = '\0';
    }
    return is_over;
}

void document_report_failures(Document *document, size_t count, const Failure *first) {
    if (count > 1) {
        document_complain(
            document, ui_line("%zu files did not open. The first: %s", count, first->text).text);
    } else if (count) {
        document_complain(document, first->text);
    }
}

/* Says what is odd about a sprite's file or mask. Returns whether anything is. */
static bool remark_on(Document *document, const Sprite *sprite) {
    Asset *asset = scene_look(document->scene, sprite->id)->asset;
    const char *note = asset_note(asset);
    Advice advice = asset_advice(asset, sprite->frame);
    if (note) {
        document_say(document, note);
    } else if (advice.kind != ADVICE_NONE && sprite->collider == COLLIDER_PIXELS) {
        document_say(document, ui_line("%s: %s.%s", sprite->name, advice.text,
                                       advice.fix_label[0] ? " Its inspector has a fix." : "")
                                   .text);
    } else {
        return false;
    }
    return true;
}

void document_report_on_sprites(Document *document, size_t first) {
    const Scene *scene = document->scene;
    for (size_t i = first; i < scene_count(scene); i++) {
        const char *problem = scene_look(scene, scene_sprite_at(scene, i)->id)->problem;
        if (problem) {
            document_complain(document, problem);
            return;
        }
    }
    /* The list marks those of a whole folder. */
    size_t left = first == 0 && scene_settings(scene)->folders[0] ? 0 : scene_count(scene);
    while (left > first && !remark_on(document, scene_sprite_at(scene, left - 1))) {
        left--;
    }
}
