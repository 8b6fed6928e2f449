/* The words that a scene file uses for its settings, each list ended by NULL. */
#ifndef HITMASK_APP_SCENE_WORDS_H
#define HITMASK_APP_SCENE_WORDS_H

extern const char *const scene_tool_words[];   /* by StartTool */
extern const char *const scene_move_words[];   /* by hmk_move_mode */
extern const char *const scene_stroke_words[]; /* by Stroke's `erase` */

#endif
