/* What the tests of play share: holding keys, and waiting for the player to touch something. */
#ifndef PLAYING_H
#define PLAYING_H

#include "fixture.h"

#include "editor/document/sprite_query.h"
#include "editor/tools/canvas.h"
#include "scene/scene_overlaps.h"

void hold(int key, double seconds);
bool touches(Side side, const char *name);

/** These fail after 20 seconds of play. */
void wait_to_touch(Side side, const char *name);
void walk_to_touch(int key, Side side, const char *name);

/** Lets so many steps pass, and fails if any of them ends with two sprites overlapping. */
void wait_apart(int steps);

UiRect bounds_of(const char *name);
void put(const char *name, int32_t x, int32_t y);
void give_role(const char *name, Role role);

/** Starts the history, and plays as this sprite with gravity. */
void play_as(const char *name);

#endif
