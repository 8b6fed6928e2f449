#include "editor/session/polling.h"

#include "editor/session/disk.h"
#include "scene/folders/following.h"

#define POLL_SECONDS 0.3

/* Returns whether any changed. */
static bool poll_files(Document *document) {
    PollResult result = scene_poll(document->scene);
    if (result.failed) {
        document_complain(document, result.message.text);
    } else if (result.reloaded) {
        document_say(document, result.message.text);
    }
    return result.failed || result.reloaded;
}

/* Returns whether they were searched. */
static bool poll_folders(Document *document) {
    Scene *scene = document->scene;
    size_t count = scene_count(scene);
    SpriteId last = scene_last_id(scene);
    uint64_t searches = scene_search_count(scene);
    Failure failure;
    bool fine = scene_poll_folders(scene, &failure);
    if (scene_search_count(scene) == searches) {
        return false;
    }
    size_t added = scene_last_id(scene) - last;
    size_t left = count + added - scene_count(scene);
    if (document_after_search(document)) {
        return true;
    }
    if (!fine) {
        document_complain(document, failure.text);
    } else if (added == 1) {
        document_say(document, ui_line("Added %s", scene_sprite(scene, last + 1)->name).text);
    } else if (added > 1) {
        document_say(document,
                     ui_line("Added %s sprites", number_grouped((int64_t)added).text).text);
    } else if (left > 0) {
        document_say(document, ui_line(left == 1 ? "%s sprite left with its file"
                                                 : "%s sprites left with their files",
                                       number_grouped((int64_t)left).text)
                                   .text);
    }
    return true;
}

/* The more files a scene has, the less often they are looked at, so that an idle window stays
 * cheap. A large number of them is not looked at during a drag. */
bool polling_tick(Polling *polling, Session *session, bool is_between_edits) {
    Stage *stage = &session->stage;
    if (stage->now < polling->next_time) {
        return false;
    }
    polling->next_time = stage->now + POLL_SECONDS;
    Document *document = &stage->document;
    uint64_t before = scene_revision(document->scene);
    size_t skips = store_file_count(scene_store(document->scene)) / FILES_PER_POLL;
    bool is_free = is_between_edits && !document->batch.left;
    bool can_change_scene = is_free && !stage->canvas.tool->rehearses;
    /* First, since a pull may bring the scene that goes with the art that it has moved. */
    if (can_change_scene && session->prompt == PROMPT_NONE && session_poll_scene(session)) {
        return true;
    }
    bool changed = false;
    if (polling->skips_left > 0) {
        polling->skips_left--;
    } else if (is_free || skips == 0) {
        polling->skips_left = skips;
        changed = poll_files(document);
    }
    changed |= can_change_scene && poll_folders(document);
    changed |= session_update_files(session);
    if (changed || scene_revision(document->scene) != before) {
        review_again(&session->review);
        return true;
    }
    return document->message.text[0] && document->message.until == 0;
}
