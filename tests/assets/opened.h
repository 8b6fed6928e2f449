/* Assets that a test opens, all closed when it ends. */
#ifndef HITMASK_TESTS_OPENED_H
#define HITMASK_TESTS_OPENED_H

#include "assets/bake/art.h"
#include "assets/bake/asset.h"
#include "assets/bake/bake.h"
#include "inputs.h"

extern Store *store;
extern StoreHost host;

int store_enter(void **state);
int store_leave(void **state);

#define WITH_STORE(name) cmocka_unit_test_setup_teardown(name, store_enter, store_leave)

/** The default recipe but for these fields; give `alpha` and `scale` by assignment. */
#define RECIPE(...) ((Recipe){.alpha = 128, .scale = 1, __VA_ARGS__})

Asset *open_with(const char *path, Recipe recipe);
Asset *open_plain(const char *path);

const hmk_mask *mask_of(Asset *asset, int32_t frame);

/** The export of all its frames, as a game with y down loads it. Destroy it. */
hmk_pack *pack_of(Asset *asset);

/** `wanted` is as "name|kind|layer|id|x,y,w,h|key=value;key=value;". */
void assert_object_is(const hmk_object *object, const char *wanted);

/** `frames` has a digit for each step. */
void assert_tag(const Asset *asset, const char *name, const char *frames);

/** The file cannot be opened with this recipe, or its first mask cannot be made. */
void assert_refused(const char *path, Recipe recipe, const char *words);

#endif
