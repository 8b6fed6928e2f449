/* Every sprite of a scene out, hidden or not, in the order of their names. */
#ifndef HITMASK_APP_SCENE_EXPORT_H
#define HITMASK_APP_SCENE_EXPORT_H

#include "assets/export/exporter.h"
#include "scene/scene.h"

/** What a caller does to each sprite before it goes. It may change that sprite, and the choice of
 *  its frames, which is all of them at first. */
typedef struct {
    bool (*prepare)(Scene *scene, SpriteId id, ExportOptions *choice, void *user, Failure *failure);
    void *user;
} ExportHook;

/** One sprite that the exporter expects. */
void sprite_export(Exporter *exporter, Scene *scene, SpriteId id, ExportHook hook);

/** With `only` 0, all of them. */
void scene_export(Exporter *exporter, Scene *scene, SpriteId only, ExportHook hook,
                  Progress progress);

/** False if an export to this path would replace a sprite's art. */
bool scene_spares_art(const Scene *scene, ExportFormat format, const char *path, Failure *failure);

#endif
