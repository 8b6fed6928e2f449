#include "editor/session/polling.h"

#include "scene/following.h"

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

static void poll_folders(Document *document) {
    size_t first = scene_count(document->scene);
    Failure failure;
    bool fine = scene_poll_folders(document->scene, &failure);
    size_t added = scene_count(document->scene) - first;
    if (!fine) {
        document_complain(document, failure.text);
    } else if (added == 1) {
        document_say(document,
                     ui_line("Added %s", scene_sprite_at(document->scene, first)->name).text);
    } else if (added > 1) {
        document_say(document,
                     ui_line("Added %s sprites", number_grouped((int64_t)added).text).text);
    }
}

/* The more files a scene has, the less often they are looked at, so that an idle window stays
 * cheap. A large number of them is not looked at during a drag. */
bool polling_tick(Polling *polling, Stage *stage, Review *review, bool is_between_edits) {
    if (stage->now < polling->next_time) {
        return false;
    }
    polling->next_time = stage->now + POLL_SECONDS;
    Document *document = &stage->document;
    uint64_t before = scene_revision(document->scene);
    size_t skips = store_file_count(scene_store(document->scene)) / FILES_PER_POLL;
    bool is_free = is_between_edits && !document->batch.left;
    bool changed = false;
    if (polling->skips_left > 0) {
        polling->skips_left--;
    } else if (is_free || skips == 0) {
        polling->skips_left = skips;
        changed = poll_files(document);
    }
    if (is_free && !stage->canvas.tool->rehearses) {
        poll_folders(document);
    }
    if (changed || scene_revision(document->scene) != before) {
        review_again(review);
        return true;
    }
    return document->message.text[0] && document->message.until == 0;
}
