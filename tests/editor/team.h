/* What the tests of a shared scene need. The scene is art.json, and follows the folder art. */
#ifndef TEAM_H
#define TEAM_H

#include "fixture.h"

/** Long enough for the editor to have seen a change on the disk, and for that to come to rest. */
#define A_WHILE 1.0

void restart(void);

/** Seeded dice, whose faces count from 0. */
void seed_rolls(uint64_t seed);
unsigned roll(unsigned sides);

/** Ctrl+S, which asks for the name the first time. */
void save(void);

/** Flips a sprite, as the simplest tuning that shows in a pack. */
void flip(const char *name);

/** Renames a file or a folder, and makes the folders that it needs. */
void move_file(const char *from, const char *to);

/** Does as git does in a merge, and gives the number of conflicts that it left in `ours`. */
int merge_file(const char *ours, const char *base, const char *theirs);

bool has_sprite(const char *name);
bool is_flipped(const char *name);

/** Starts the editor again, on the folder. */
void reopen(void);

/** Three files, of which "a" is tuned. The scene is saved with its export, game.hmk. */
void start_project(void);

void assert_exported(const char *name, const char *rows);

#endif
