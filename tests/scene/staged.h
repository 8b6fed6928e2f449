/* A scene for each test, in its scratch folder. */
#ifndef HITMASK_TESTS_STAGED_H
#define HITMASK_TESTS_STAGED_H

#include "inputs.h"
#include "scene/expectation.h"
#include "scene/file/scene_file.h"
#include "scene/scene_edit.h"
#include "scene/scene_overlaps.h"

/** It starts empty. "block.png" is a solid 10 x 10. */
extern Scene *scene;
extern StoreHost host;

int stage_enter(void **state);
int stage_leave(void **state);

#define ON_STAGE(name) cmocka_unit_test_setup_teardown(name, stage_enter, stage_leave)

SpriteId add_at(const char *path, int32_t x, int32_t y);

/** scene_set, which must succeed. */
void set_sprite(Sprite sprite);

/** Sets what is expected of two sprites, as the inspector does. */
void expect_of(SpriteId a, SpriteId b, ExpectKind kind);

/** Replaces the scene by a file's. */
void load_scene(const char *path);

/** The scene as the file "scene.json" would hold it. Free it. */
char *scene_text(void);

void assert_scene_is(const char *text);

#endif
