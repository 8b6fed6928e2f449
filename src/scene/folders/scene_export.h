/* Every sprite of a scene out, hidden or not, in the order of their names. Art that a search has
 * found and the scene has not taken in goes too. Each such file is let go before the next is read,
 * so a folder's size costs no memory. */
#ifndef HITMASK_APP_SCENE_EXPORT_H
#define HITMASK_APP_SCENE_EXPORT_H

#include "assets/export/exporter.h"
#include "scene/scene.h"

/** All but the target may be left zero. */
typedef struct {
    ExportTarget target;   /* without a path for a rehearsal */
    ExportOptions options; /* as exporter_create takes them */
    SpriteId only;         /* 0 for all */
    /** Called for each sprite before it goes. It may change that sprite, and the choice of its
     *  frames, which is all of them at first. */
    bool (*prepare)(Scene *scene, SpriteId id, ExportOptions *choice, void *user, Failure *failure);
    void *user;
    Progress progress;
} SceneExport;

/** The files that it has problems with become problems in the scene's inventory too. */
ExportResult scene_export(Scene *scene, const SceneExport *job);

/** Whether an export of everything would have a sprite to try. */
bool scene_has_art_to_export(const Scene *scene);

/** Whether an export of the folder in focus is the same as one of all the scene. */
bool scene_focus_is_whole(const Scene *scene);

/** The target for a rehearsal of the scene's own export, or of one pack if it has none. */
ExportTarget scene_rehearsal_target(const Scene *scene);

/** False if an export to this path would replace a sprite's art. */
bool scene_spares_art(const Scene *scene, ExportFormat format, const char *path, Failure *failure);

#endif
