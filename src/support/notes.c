#include "support/notes.h"

#include "support/allocate.h"
#include "support/failure.h"
#include "support/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MARK "note: "
#define MAX_NAME_SHOWN 200
#define ROOM_FOR_COUNT 48

void notes_add(Notes *notes, const char *file, const char *format, ...) {
    Failure line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    failure_set(&line, file, MARK "%s", line.text);
    notes_add_line(notes, line.text);
}

void notes_add_line(Notes *notes, const char *line) {
    APPEND(notes->lines, notes->count, notes->capacity, allocate_text(line));
}

char *note_without_mark(const char *line) {
    const char *mark = strstr(line, MARK);
    char *text = mark ? allocate_format("%.*s%s", (int)(mark - line), line, mark + strlen(MARK))
                      : allocate_text(line);
    if (mark == line) {
        *text = (char)toupper((unsigned char)*text);
    }
    return text;
}

void notes_free(Notes *notes) {
    for (size_t i = 0; i < notes->count; i++) {
        free(notes->lines[i]);
    }
    free((void *)notes->lines);
    *notes = (Notes){0};
}

void name_list_add(NameList *list, const char *name) {
    char shown[MAX_NAME_SHOWN];
    text_to_line(shown, sizeof shown, name);
    char *end = list->text + list->shown_size;
    size_t room = sizeof list->text - list->shown_size;
    if (list->count++ == list->shown_count && strlen(shown) + ROOM_FOR_COUNT < room) {
        list->shown_size += (size_t)snprintf(end, room, "%s%s", *list->text ? ", " : "", shown);
        list->shown_count++;
    } else {
        snprintf(end, room, " and %s more",
                 number_grouped((int64_t)(list->count - list->shown_count)).text);
    }
}
