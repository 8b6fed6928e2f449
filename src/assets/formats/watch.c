#include "assets/formats/watch.h"

#include "assets/image/input_file.h"
#include "support/allocate.h"

#include <stdlib.h>

bool watch_add(Watch *watch, const char *path) {
    watch->files =
        allocate_room(watch->files, &watch->capacity, watch->count + 1, sizeof(WatchedFile));
    FileStamp stamp = input_stamp(path);
    watch->files[watch->count++] = (WatchedFile){allocate_text(path), stamp};
    return stamp.kind != ENTRY_MISSING;
}

bool watch_has_changed(const Watch *watch) {
    for (size_t i = 0; i < watch->count; i++) {
        FileStamp then = watch->files[i].stamp;
        FileStamp now = input_stamp(watch->files[i].path);
        bool rewritten = now.size != then.size || now.modified_ns != then.modified_ns ||
                         now.identity != then.identity;
        if (now.kind != then.kind || (now.kind == ENTRY_FILE && rewritten)) {
            return true;
        }
    }
    return false;
}

void watch_free(Watch *watch) {
    for (size_t i = 0; i < watch->count; i++) {
        free(watch->files[i].path);
    }
    free(watch->files);
    *watch = (Watch){0};
}
