/* The marks by which hitmask knows the files that it wrote. */
#ifndef HITMASK_APP_MARK_H
#define HITMASK_APP_MARK_H

#include "support/buffer.h"

#define TEXT_MARK "Made by hitmask export"

/** How an exported header starts. A mask file's mark is its signature. */
#define HEADER_MARK "/* " TEXT_MARK

/** Other text has this near its start, and mark_text puts a checksum of the rest in its dots. */
#define BLANK_TEXT_MARK TEXT_MARK " ................"

/** For the text that a buffer has from `start` on. */
void mark_text(Buffer *buffer, size_t start);

/** Adds the mark to the PNG file that a buffer has from `start` on. */
void mark_png(Buffer *buffer, size_t start);

bool has_mark(const Buffer *file);

/** The same by its path. It reads all of a file only if its start has a mark. */
bool file_has_mark(const char *path);

/** Whether it is a PNG file in a form that release 1.0.0 or 1.1.0 wrote without a mark. A person's
 *  art can have the same form. */
bool may_be_older_output(const Buffer *file);

/** Whether it is a Godot scene that did not begin as an export. */
bool is_users_godot_scene(const Buffer *file);

/** Whether one PNG file is just the other with a mark. */
bool is_same_but_for_mark(const Buffer *marked, const Buffer *plain);

#endif
