/* The open scene, with its file, history and selection, and what the user is told about it. */
#ifndef DOCUMENT_H
#define DOCUMENT_H

#include "editor/document/batch_state.h"
#include "editor/document/history.h"
#include "editor/document/selection.h"
#include "support/notes.h"
#include "support/os/system.h"
#include "ui/ui.h"

/** One line for the user, shown for a while. */
typedef struct {
    char text[sizeof(Failure)];
    bool is_error;
    double until; /* 0 until it has been seen */
} Message;

/** What Ctrl+C took: a recipe, or part of a hitbox. What either points to lasts only as long as its
 *  scene. */
typedef struct {
    uint64_t scene; /* the document's `opened` then; 0 if nothing was copied */
    Recipe recipe;
    Collider collider;
    Hitbox shapes; /* if this has a name, it is what was copied */
} Clipboard;

/** The scene's file, which a pull or a text editor can change while it is open. */
typedef struct {
    Checksum base;     /* of the version that the work started from */
    Checksum latest;   /* when it was last looked at; none if it had gone */
    FileStamp stamp;   /* then */
    bool is_overruled; /* the user has chosen their own work over that version */
} DiskState;

/** Start from zero, and load a scene. */
typedef struct {
    StoreHost host; /* it outlasts each scene */
    Scene *scene;
    char *path; /* NULL until it is saved */
    char *demo; /* the built-in file that it came from, or NULL */
    DiskState disk;
    uint64_t opened; /* how many scenes have been */
    History history;
    Selection selection;
    Batch batch;
    Clipboard copied;
    Message message;
    uint64_t frame_revisions; /* those of the scene's that only showed another frame */
} Document;

void document_free(Document *document);

/** Takes over a scene. `path` is its file, or NULL if it has none. */
void document_load(Document *document, Scene *scene, const char *path);
bool document_save(Document *document, const char *path);

/** Returns whether its file's contents have changed since they were last looked at. */
bool document_look_at_disk(Document *document);

/** Whether its file then held another version than the one that the work started from. */
bool document_is_outdated(const Document *document);

/** Whether closing it would lose anything. */
bool document_is_unsaved(const Document *document);

/** Whether it is a demo with none of the user's own files in it. */
bool document_is_only_demo(const Document *document);

/** Reloads art that has changed, and searches the scene's folders now, as an export needs. */
bool document_catch_up_with_art(Document *document);

/** Call it after a search, which may take sprites away. Returns whether it had news to tell. */
bool document_after_search(Document *document);

/** The scene's title, or its file's name. */
UiLine document_name(const Document *document);

/** The selected sprite that the panels show, or NULL. */
const Sprite *document_primary(const Document *document);

/** Its look, or NULL. */
const SpriteLook *document_primary_look(const Document *document);

/** How many frames it has; 0 unless there are several. */
int32_t document_animation_length(const Document *document);

/** scene_set, with a failure shown to the user. */
bool document_change(Document *document, const Sprite *sprite);

/** scene_show_frame, with a failure shown to the user. With `keep`, the frame becomes the sprite's
 * own, which is an edit.
 */
bool document_show_frame(Document *document, SpriteId id, int32_t frame, bool keep);

void document_say(Document *document, const char *text);
void document_complain(Document *document, const char *text);

/** Says `lead`, which may be empty, and the first notes. With any, it stays as long as an error. */
void document_tell(Document *document, const char *lead, const Notes *notes);

/** Takes a message away once its time is up, and returns whether it did. That time starts when the
 *  message is first seen, however long the work behind it took. */
bool message_age(Message *message, bool is_seen, double now);

/** Says that this many files did not open, and why the first did not. */
void document_report_failures(Document *document, size_t count, const Failure *first);

/** Says the first thing wrong with the sprites from `first` on, or remarks on the frontmost. */
void document_report_on_sprites(Document *document, size_t first);

#endif
