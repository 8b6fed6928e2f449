#include "assets/export/losses.h"

#include "assets/export/export_c.h"
#include "assets/sheet/objects.h"
#include "support/allocate.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>

/* The names in one mask file, as sets. */
typedef struct {
    hmk_pack *pack;
    Table animated; /* the sprites that have tags */
    Table sprites, hitboxes, objects;
} Contents;

static bool set_has(const Table *set, const char *name) {
    return table_find(set, name, strlen(name)) != NULL;
}

/* Returns whether it is new. */
static bool set_add(Table *set, const char *name) {
    return table_add(set, name, strlen(name));
}

/* All before the last slash, or "" if there is none. Free it. */
static char *prefix_of(const char *name) {
    const char *slash = strrchr(name, '/');
    return allocate_format("%.*s", slash ? (int)(slash - name) : 0, name);
}

/* A mask file does not say where a sprite's name ends and its frame's begins. A frame is taken for
 * one of an animation if it is only a number, or if a tag has the same prefix. Any other stands for
 * itself. In the file of a single sprite, that sprite's name is "". Free it. */
static char *sprite_of(const Contents *contents, const char *frame) {
    char *prefix = prefix_of(frame);
    const char *own = frame + strlen(prefix) + (*prefix ? 1 : 0);
    if (set_has(&contents->animated, prefix) || !own[strspn(own, "0123456789")]) {
        return prefix;
    }
    free(prefix);
    return allocate_text(frame);
}

/* A hitbox or an object, with its sprite. Free it. */
static char *label_of(const Contents *old, const hmk_pack *pack, const char *name, size_t frame) {
    char *sprite = sprite_of(old, hmk_pack_frame(pack, frame)->name);
    char *label = allocate_format("%s%s%s", name, *sprite ? " of " : "", sprite);
    free(sprite);
    return label;
}

static hmk_pack *load_pack(const Buffer *file) {
    Buffer embedded = {0};
    const Buffer *bytes = read_c_header(file, &embedded) ? &embedded : file;
    hmk_pack *pack = NULL;
    hmk_pack_from_memory(bytes->bytes, bytes->size, NULL, &pack);
    buffer_free(&embedded);
    return pack;
}

/* Frames of both files are put into sprites as the old one has them, so that they can
 * be compared. */
static void index_names(Contents *old, Contents *now) {
    const hmk_tag *tag = NULL;
    for (size_t i = 0; (tag = hmk_pack_tag_at(old->pack, i)); i++) {
        char *prefix = prefix_of(tag->name);
        set_add(&old->animated, prefix);
        free(prefix);
    }
    for (size_t i = 0; i < hmk_pack_count(now->pack); i++) {
        char *sprite = sprite_of(old, hmk_pack_frame(now->pack, i)->name);
        set_add(&now->sprites, sprite);
        free(sprite);
    }
    const hmk_hitbox *hitbox = NULL;
    for (size_t i = 0; (hitbox = hmk_pack_hitbox_at(now->pack, i)); i++) {
        char *label = label_of(old, now->pack, hitbox->name, hitbox->frame);
        set_add(&now->hitboxes, label);
        free(label);
    }
    const hmk_object *object = NULL;
    for (size_t i = 0; (object = hmk_pack_object_at(now->pack, i)); i++) {
        char *label = label_of(old, now->pack, object_label(object), object->frame);
        set_add(&now->objects, label);
        free(label);
    }
}

/* A sprite that has gone whole is named once. */
static void list_lost_frames(Contents *old, const Contents *now, NameList *lost) {
    for (size_t i = 0; i < hmk_pack_count(old->pack); i++) {
        const char *name = hmk_pack_frame(old->pack, i)->name;
        if (hmk_pack_find(now->pack, name)) {
            continue;
        }
        char *sprite = sprite_of(old, name);
        if (!*sprite || set_has(&now->sprites, sprite)) {
            name_list_add(lost, name);
        } else if (set_add(&old->sprites, sprite)) {
            name_list_add(lost, sprite);
        }
        free(sprite);
    }
}

static void list_lost_tags(const Contents *old, const Contents *now, NameList *tags) {
    const hmk_tag *tag = NULL;
    for (size_t i = 0; (tag = hmk_pack_tag_at(old->pack, i)); i++) {
        if (!hmk_pack_tag(now->pack, tag->name)) {
            name_list_add(tags, tag->name);
        }
    }
}

/* One that has only moved to other frames of its animation is not lost. */
static void list_lost_hitboxes(Contents *old, const Contents *now, NameList *hitboxes) {
    const hmk_hitbox *hitbox = NULL;
    for (size_t i = 0; (hitbox = hmk_pack_hitbox_at(old->pack, i)); i++) {
        char *label = label_of(old, old->pack, hitbox->name, hitbox->frame);
        if (!set_has(&now->hitboxes, label) && set_add(&old->hitboxes, label)) {
            name_list_add(hitboxes, label);
        }
        free(label);
    }
}

static void list_lost_objects(Contents *old, const Contents *now, NameList *objects) {
    const hmk_object *object = NULL;
    for (size_t i = 0; (object = hmk_pack_object_at(old->pack, i)); i++) {
        char *label = label_of(old, old->pack, object_label(object), object->frame);
        if (*object_label(object) && !set_has(&now->objects, label) &&
            set_add(&old->objects, label)) {
            name_list_add(objects, label);
        }
        free(label);
    }
}

static void contents_free(Contents *contents) {
    hmk_pack_destroy(contents->pack);
    table_free(&contents->animated);
    table_free(&contents->sprites);
    table_free(&contents->hitboxes);
    table_free(&contents->objects);
}

void note_losses(const char *path, const Buffer *old_file, const Buffer *new_file, Notes *notes) {
    static const char *const nouns[][2] = {{"", ""},
                                           {"the tag ", "the tags "},
                                           {"the hitbox ", "the hitboxes "},
                                           {"the object ", "the objects "}};
    NameList lost[4] = {0};
    Contents old = {.pack = load_pack(old_file)};
    Contents now = {.pack = old.pack ? load_pack(new_file) : NULL};
    if (now.pack) {
        index_names(&old, &now);
        list_lost_frames(&old, &now, &lost[0]);
        list_lost_tags(&old, &now, &lost[1]);
        list_lost_hitboxes(&old, &now, &lost[2]);
        list_lost_objects(&old, &now, &lost[3]);
    }
    for (size_t i = 0; i < sizeof lost / sizeof *lost; i++) {
        if (lost[i].count > 0) {
            notes_add(notes, path, "it no longer has %s%s", nouns[i][lost[i].count > 1],
                      lost[i].text);
        }
    }
    contents_free(&old);
    contents_free(&now);
}
