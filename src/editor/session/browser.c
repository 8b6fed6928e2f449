#include "editor/session/browser.h"

#include "support/allocate.h"
#include "support/os/absolute_path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DOUBLE_CLICK_SECONDS 0.45

void browser_free(Browser *browser) {
    free(browser->folder);
    free(browser->marked);
    free(browser->replacing);
    folder_free(&browser->listing);
    *browser = (Browser){0};
}

static bool is_listed(const FolderEntry *entry) {
    static const char *const extensions[] = {"png",      "jpg", "jpeg", "bmp", "gif",  "webp",
                                             "aseprite", "ase", "tmx",  "tmj", "ldtk", "json",
                                             "xml",      "hmk", "h",    "txt", "tscn"};
    bool known = entry->is_folder;
    for (size_t i = 0; i < sizeof extensions / sizeof extensions[0]; i++) {
        known = known || path_has_extension(entry->name, extensions[i]);
    }
    return known && entry->name[0] != '.';
}

static int folders_first(const void *left, const void *right) {
    const FolderEntry *a = left;
    const FolderEntry *b = right;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder : strcmp(a->name, b->name);
}

static void tidy(Folder *listing) {
    size_t kept = 0;
    for (size_t i = 0; i < listing->count; i++) {
        if (is_listed(&listing->entries[i])) {
            listing->entries[kept++] = listing->entries[i];
        } else {
            free(listing->entries[i].name);
        }
    }
    listing->count = kept;
    if (kept) {
        qsort(listing->entries, kept, sizeof *listing->entries, folders_first);
    }
}

static void enter(Browser *browser, const char *folder, const char *name) {
    Browser next = {
        .folder = path_absolute(folder), .last_clicked = SIZE_MAX, .wants_typing = true};
    Failure failure;
    if (!system_list(next.folder, &next.listing, &failure)) {
        text_to_line(next.warning, sizeof next.warning, failure.text);
    }
    tidy(&next.listing);
    next.marked = allocate(next.listing.count + 1, sizeof *next.marked);
    text_to_line(next.name, sizeof next.name, name);
    browser_free(browser);
    *browser = next;
}

static bool is_saving(const FileJob *job) {
    return job->request.kind == REQUEST_SAVE_FILE;
}

void browser_open(Browser *browser, const FileJob *job) {
    char *folder = is_saving(job) ? path_folder(job->path) : allocate_text(job->path);
    enter(browser, folder, is_saving(job) ? path_name(job->path) : "");
    free(folder);
}

void browser_enter(Browser *browser, const FileJob *job, const char *name) {
    char *folder = path_join(browser->folder, name);
    enter(browser, folder, is_saving(job) ? browser->name : "");
    free(folder);
}

/* A folder for an export need not exist yet. */
static void choose_folder(Browser *browser, const FileJob *job, PathList *out) {
    char *path = path_join(browser->folder, browser->name);
    EntryKind kind = system_stamp(path).kind;
    if (kind == ENTRY_FOLDER || (kind == ENTRY_MISSING && job->kind == JOB_EXPORT_FILES)) {
        path_list_add(out, path);
    } else {
        snprintf(browser->warning, sizeof browser->warning, "That is not a folder.");
        browser->wants_typing = true;
    }
    free(path);
}

void browser_choose(Browser *browser, const FileJob *job, PathList *out) {
    if (job->request.kind == REQUEST_OPEN_FOLDER) {
        choose_folder(browser, job, out);
        return;
    }
    for (size_t i = 0; !is_saving(job) && i < browser->listing.count; i++) {
        if (browser->marked[i]) {
            char *path = path_join(browser->folder, browser->listing.entries[i].name);
            path_list_add(out, path);
            free(path);
        }
    }
    if (out->count || !browser->name[0]) {
        return;
    }
    char *typed = path_join(browser->folder, browser->name);
    char *path = file_job_target(job, typed);
    bool confirmed = browser->replacing && strcmp(browser->replacing, path) == 0;
    if (system_is_folder(typed)) {
        enter(browser, typed, "");
    } else if (is_saving(job) && !confirmed && system_stamp(path).kind != ENTRY_MISSING) {
        free(browser->replacing);
        browser->replacing = allocate_text(path);
        snprintf(browser->warning, sizeof browser->warning, "That file exists. Replace it?");
        browser->wants_typing = true;
    } else {
        path_list_add(out, path);
    }
    free(path);
    free(typed);
}

void browser_unmark(Browser *browser) {
    memset(browser->marked, 0, browser->listing.count * sizeof *browser->marked);
}

bool browser_click(Browser *browser, const FileJob *job, size_t index, unsigned modifiers,
                   double now) {
    const FolderEntry *entry = &browser->listing.entries[index];
    if (entry->is_folder) {
        browser_enter(browser, job, entry->name);
        return false;
    }
    if (job->request.kind == REQUEST_OPEN_FOLDER) {
        return false;
    }
    modifiers = job->request.kind == REQUEST_OPEN_FILES ? modifiers : 0;
    bool twice = index == browser->last_clicked && !modifiers &&
                 now - browser->last_click_time < DOUBLE_CLICK_SECONDS;
    if (!modifiers) {
        browser_unmark(browser);
    }
    browser->marked[index] = !browser->marked[index];
    if ((modifiers & WITH_SHIFT) && browser->last_clicked != SIZE_MAX) {
        for (size_t i = browser->last_clicked; i != index; i = i < index ? i + 1 : i - 1) {
            browser->marked[i] = true;
        }
    }
    text_to_line(browser->name, sizeof browser->name, entry->name);
    browser->last_clicked = index;
    browser->last_click_time = now;
    return twice;
}
