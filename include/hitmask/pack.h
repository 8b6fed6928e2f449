/* Packs: the named masks of a .hmk file, as the sandbox and the commands export them. */
#ifndef HITMASK_PACK_H
#define HITMASK_PACK_H

#include <hitmask/mask.h>

HMK_BEGIN_DECLS

/** The most frames in a pack. */
#define HMK_MAX_FRAMES 65536

/** The most hitboxes in a pack, the most objects, and the most frames that its tags list in all. */
#define HMK_MAX_PACK_ITEMS 262144

/** The most bytes in the name of a frame, a tag or a hitbox. */
#define HMK_MAX_NAME 1024

/** The most bytes in a pack's objects: their text, plus 40 an object and 8 a property. */
#define HMK_MAX_OBJECT_BYTES 67108864

/** The frames, tags, hitboxes and objects of one mask file. It owns their masks and text. */
typedef struct hmk_pack hmk_pack;

/** One mask with what a game needs to use it. */
typedef struct {
    const char *name; /* UTF-8 */
    const hmk_mask *mask;
    int32_t art_height;  /* the picture's top edge, which is the origin's y when y points down */
    int32_t duration_ms; /* 0 if unknown */
} hmk_frame;

/** A named animation. */
typedef struct {
    const char *name;     /* UTF-8 */
    const size_t *frames; /* places in the pack, in play order; one can come more than once */
    size_t count;         /* at least 1 */
} hmk_tag;

/** A further mask on a frame, such as "hurt" or "attack". It shares the frame's origin, so it is
 *  tested at the frame's position. */
typedef struct {
    const char *name; /* UTF-8 */
    size_t frame;     /* its place in the pack */
    const hmk_mask *mask;
} hmk_hitbox;

/** One of an object's properties. Both are UTF-8. */
typedef struct {
    const char *key;
    const char *value; /* such as "true", "12", "1.5" or "red" */
} hmk_property;

/** A named point or rectangle on a frame: a level's spawn point or door, or a gun's muzzle. Its
 *  text is UTF-8, and "" where it has none. */
typedef struct {
    const char *name;
    const char *kind; /* its class in Tiled, or its identifier in LDtk */
    const char *layer;
    const char *id; /* the editor's, which a property of another object may refer to */
    size_t frame;   /* its place in the pack */
    /* From the frame's origin, with y as the pack was loaded. A point has no size. */
    hmk_rect bounds;
    const hmk_property *properties;
    size_t property_count;
} hmk_object;

/** What a mask file is to hold. */
typedef struct {
    const hmk_frame *frames;
    size_t frame_count; /* at least 1 */
    const hmk_tag *tags;
    size_t tag_count;
    const hmk_hitbox *hitboxes; /* in any order */
    size_t hitbox_count;
    uint32_t version; /* of the format; 0 means the lowest that holds all this. Tags, hitboxes and
                         objects need 2, which release 1.0.0 does not read */
    uint64_t reserved[2];      /* leave zero */
    const hmk_object *objects; /* in any order, each within 2^30 of its origin */
    size_t object_count;
} hmk_pack_contents;

/** Reads a pack from bytes, which it does not keep. Of the options, the allocator and `y_down`
 *  apply; with `y_down`, each origin is at the top left of its picture, however the mask was grown
 *  or turned, unless the export set an origin. Anything cut short or altered is refused. */
HMK_API hmk_status hmk_pack_from_memory(const void *bytes, size_t size,
                                        const hmk_mask_options *options, hmk_pack **out);

/** hmk_pack_from_memory for a file. On Windows the path is UTF-8, as SDL gives it, or else in the
 *  program's code page, as `argv` is. */
HMK_API hmk_status hmk_pack_from_file(const char *path, const hmk_mask_options *options,
                                      hmk_pack **out);

/** Releases a pack and its masks. NULL is allowed. */
HMK_API void hmk_pack_destroy(hmk_pack *pack);

/** The number of frames: at least 1. */
HMK_API size_t hmk_pack_count(const hmk_pack *pack);

/** A frame by its place, from 0; NULL past the last. Copy its mask to edit it. The frames are one
 *  array, so the place of any of them is its pointer less that of the first. */
HMK_API const hmk_frame *hmk_pack_frame(const hmk_pack *pack, size_t index);

/** The first frame of this name, or NULL. */
HMK_API const hmk_frame *hmk_pack_find(const hmk_pack *pack, const char *name);

/** The first tag of this name, or NULL. */
HMK_API const hmk_tag *hmk_pack_tag(const hmk_pack *pack, const char *name);

/** A tag by its place, from 0; NULL past the last. */
HMK_API const hmk_tag *hmk_pack_tag_at(const hmk_pack *pack, size_t index);

/** The place in the pack of the frame that a looping tag shows after so many milliseconds. A frame
 *  of unknown duration lasts 100. A NULL tag gives hmk_pack_count, a place with no frame. */
HMK_API size_t hmk_pack_frame_at(const hmk_pack *pack, const hmk_tag *tag, int64_t ms);

/** The first hitbox of this name on the frame at this place, or NULL if it has none. */
HMK_API const hmk_mask *hmk_pack_hitbox(const hmk_pack *pack, size_t frame, const char *name);

/** The hitboxes of all frames, in the order of the frames, from 0; NULL past the last. */
HMK_API const hmk_hitbox *hmk_pack_hitbox_at(const hmk_pack *pack, size_t index);

/** The first object of this name on the frame at this place, or else the first of this kind; NULL
 *  if there is neither. */
HMK_API const hmk_object *hmk_pack_object(const hmk_pack *pack, size_t frame, const char *name);

/** The objects of all frames, in the order of the frames, from 0; NULL past the last. */
HMK_API const hmk_object *hmk_pack_object_at(const hmk_pack *pack, size_t index);

/** The value of an object's property, or NULL if it has no such key. `object` may be NULL. */
HMK_API const char *hmk_object_property(const hmk_object *object, const char *key);

/** The bytes of a mask file that holds these frames; release them with hmk_free. Set `y_down` in
 *  the options if the masks were made with it. */
HMK_API hmk_status hmk_pack_encode(const hmk_frame *frames, size_t count,
                                   const hmk_mask_options *options, uint8_t **out, size_t *size);

/** hmk_pack_encode with tags, hitboxes and objects. A version that cannot hold them, or a frame
 *  that is not there, is HMK_ERROR_ARGUMENT. */
HMK_API hmk_status hmk_pack_encode_contents(const hmk_pack_contents *contents,
                                            const hmk_mask_options *options, uint8_t **out,
                                            size_t *size);

HMK_END_DECLS

#endif
