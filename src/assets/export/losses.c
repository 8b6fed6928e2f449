#include "assets/export/losses.h"

#include "assets/export/export_c.h"
#include "assets/sheet/objects.h"
#include "support/allocate.h"
#include "support/path.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    ITEM_FRAME,
    ITEM_TAG,
    ITEM_HITBOX,
    ITEM_OBJECT,
    ITEM_KIND_COUNT
} ItemKind;

/* The names in one mask file. They outlast its masks, so only one file's are held at a time. */
typedef struct {
    PathList lists[ITEM_KIND_COUNT]; /* in the file's order, each once */
    Table sets[ITEM_KIND_COUNT];
    Table sprites;
} Names;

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
static char *sprite_of(const Table *animated, const char *frame) {
    char *prefix = prefix_of(frame);
    const char *own = frame + strlen(prefix) + (*prefix ? 1 : 0);
    if (set_has(animated, prefix) || !own[strspn(own, "0123456789")]) {
        return prefix;
    }
    free(prefix);
    return allocate_text(frame);
}

static void add_name(Names *names, ItemKind kind, const char *name) {
    if (set_add(&names->sets[kind], name)) {
        path_list_add(&names->lists[kind], name);
    }
}

/* A hitbox or an object goes by its sprite, so one that has only moved to other frames of its
 * animation is not lost. */
static void add_name_on(Names *names, ItemKind kind, const char *name, const hmk_frame *frame,
                        const Table *animated) {
    char *sprite = sprite_of(animated, frame->name);
    char *label = allocate_format("%s%s%s", name, *sprite ? " of " : "", sprite);
    add_name(names, kind, label);
    free(label);
    free(sprite);
}

static void list_names(const hmk_pack *pack, const Table *animated, Names *out) {
    const hmk_frame *frame = NULL;
    for (size_t i = 0; (frame = hmk_pack_frame(pack, i)); i++) {
        char *sprite = sprite_of(animated, frame->name);
        set_add(&out->sprites, sprite);
        add_name(out, ITEM_FRAME, frame->name);
        free(sprite);
    }
    for (size_t i = 0; hmk_pack_tag_at(pack, i); i++) {
        add_name(out, ITEM_TAG, hmk_pack_tag_at(pack, i)->name);
    }
    const hmk_hitbox *hitbox = NULL;
    for (size_t i = 0; (hitbox = hmk_pack_hitbox_at(pack, i)); i++) {
        add_name_on(out, ITEM_HITBOX, hitbox->name, hmk_pack_frame(pack, hitbox->frame), animated);
    }
    const hmk_object *object = NULL;
    for (size_t i = 0; (object = hmk_pack_object_at(pack, i)); i++) {
        if (*object_label(object)) {
            add_name_on(out, ITEM_OBJECT, object_label(object), hmk_pack_frame(pack, object->frame),
                        animated);
        }
    }
}

/* The old file's tags fill `animated`, so that the frames of both are put into the same sprites.
 * False if it is no mask file. */
static bool read_names(const Buffer *file, bool is_old, Table *animated, Names *out) {
    Buffer embedded = {0};
    const Buffer *bytes = read_c_header(file, &embedded) ? &embedded : file;
    hmk_pack *pack = NULL;
    hmk_status status = hmk_pack_from_memory(bytes->bytes, bytes->size, NULL, &pack);
    buffer_free(&embedded);
    for (size_t i = 0; is_old && hmk_pack_tag_at(pack, i); i++) {
        char *prefix = prefix_of(hmk_pack_tag_at(pack, i)->name);
        set_add(animated, prefix);
        free(prefix);
    }
    list_names(pack, animated, out);
    hmk_pack_destroy(pack);
    return status == HMK_OK;
}

/* A sprite that has gone whole is named once, in the place of its frames. */
static NameList list_lost(const Names *old, const Names *now, ItemKind kind,
                          const Table *animated) {
    NameList lost = {0};
    Table gone = {0};
    for (size_t i = 0; i < old->lists[kind].count; i++) {
        const char *name = old->lists[kind].paths[i];
        if (set_has(&now->sets[kind], name)) {
            continue;
        }
        char *sprite = kind == ITEM_FRAME ? sprite_of(animated, name) : NULL;
        if (!sprite || !*sprite || set_has(&now->sprites, sprite)) {
            name_list_add(&lost, name);
        } else if (set_add(&gone, sprite)) {
            name_list_add(&lost, sprite);
        }
        free(sprite);
    }
    table_free(&gone);
    return lost;
}

static void names_free(Names *names) {
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        path_list_free(&names->lists[kind]);
        table_free(&names->sets[kind]);
    }
    table_free(&names->sprites);
}

void note_losses(const char *path, const Buffer *old_file, const Buffer *new_file, Notes *notes) {
    static const char *const nouns[ITEM_KIND_COUNT][2] = {{"", ""},
                                                          {"the tag ", "the tags "},
                                                          {"the hitbox ", "the hitboxes "},
                                                          {"the object ", "the objects "}};
    Table animated = {0}; /* the sprites that have tags */
    Names old = {0};
    Names now = {0};
    bool are_packs =
        read_names(old_file, true, &animated, &old) && read_names(new_file, false, &animated, &now);
    for (ItemKind kind = ITEM_FRAME; are_packs && kind < ITEM_KIND_COUNT; kind++) {
        NameList lost = list_lost(&old, &now, kind, &animated);
        if (lost.count > 0) {
            notes_add(notes, path, "it no longer has %s%s", nouns[kind][lost.count > 1], lost.text);
        }
    }
    names_free(&old);
    names_free(&now);
    table_free(&animated);
}
