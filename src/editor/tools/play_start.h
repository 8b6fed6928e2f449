/* Who plays, and from where. */
#ifndef PLAY_START_H
#define PLAY_START_H

#include "editor/document/document.h"

/** The selected sprite, unless that is a map; or else the frontmost that is not. 0 if the scene is
 *  empty. */
SpriteId start_choose_player(const Document *document);

/** What the player is to be tried on: the frontmost map, or else a sprite that is far larger than
 *  it. NULL if there is none. */
const Sprite *start_find_level(const Scene *scene, const Sprite *player);

/** Where the player's origin starts: with its feet at the level's spawn object, or else where it is
 *  if that is in the level, or else on the level's ground. */
hmk_vec start_position(const Scene *scene, const Sprite *player, const Sprite *level);

#endif
