#include "assets/lint/digest.h"

#include "assets/lint/lint.h"
#include "support/allocate.h"
#include "support/path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

#define FEWEST_IN_GROUP 3
#define MOST_LISTED 6
#define MOST_IN_SUMMARY 2

typedef struct FindingGroup {
    Finding *findings; /* their strings are the digest's, so equal ones are at one address */
    size_t count, capacity;
} FindingGroup;

static const char *keep(Digest *digest, const char *text) {
    return text ? (const char *)table_put(&digest->texts, text, strlen(text) + 1)->key : NULL;
}

/* Messages that differ only in their numbers have one cause. Lost files and expectations are each
 * a matter of their own. */
static char *cause_of(const Finding *finding) {
    int kind = word_index(lint_names, finding->kind);
    if (kind == LINT_SPECKS || kind == LINT_FEET) {
        return allocate_text(finding->kind);
    }
    char *cause = allocate_text(kind < 0 ? finding->line : finding->message);
    char *end = cause;
    for (const char *at = cause; *at; at++) {
        if (kind < 0 || *at < '0' || *at > '9') {
            *end++ = *at;
        }
    }
    *end = '\0';
    return cause;
}

void digest_add(Digest *digest, Finding finding) {
    char *cause = cause_of(&finding);
    TableEntry *entry = table_put(&digest->by_cause, cause, strlen(cause));
    free(cause);
    if (!entry->value) {
        entry->value = allocate(1, sizeof(FindingGroup));
        APPEND(digest->groups, digest->count, digest->capacity, entry->value);
    }
    FindingGroup *group = entry->value;
    digest->finding_count++;
    APPEND(group->findings, group->count, group->capacity,
           (Finding){keep(digest, finding.kind), keep(digest, finding.file),
                     keep(digest, finding.sprite), finding.frame, keep(digest, finding.message),
                     keep(digest, finding.line)});
}

static bool same_subject(const Finding *a, const Finding *b) {
    return a->file == b->file && a->sprite == b->sprite;
}

static const char *name_of(const Finding *finding) {
    return finding->sprite ? finding->sprite : finding->file;
}

static int folder_length(const Finding *finding) {
    return (int)(path_name(name_of(finding)) - name_of(finding));
}

static bool same_folder(const Finding *a, const Finding *b) {
    return (a->file == b->file || (!a->sprite && !b->sprite)) &&
           folder_length(a) == folder_length(b) &&
           strncmp(name_of(a), name_of(b), (size_t)folder_length(a)) == 0;
}

/* The first finding that is not like `first`. */
static const Finding *end_of_run(const Finding *first, const Finding *end,
                                 bool (*is_like)(const Finding *, const Finding *)) {
    const Finding *at = first;
    while (at < end && is_like(first, at)) {
        at++;
    }
    return at;
}

static size_t count_subjects(const Finding *first, const Finding *end) {
    size_t count = 0;
    for (const Finding *at = first; at < end; at = end_of_run(at, end, same_subject)) {
        count++;
    }
    return count;
}

static void add_line_text(Buffer *out, const char *text, int length) {
    Failure line;
    failure_set(&line, NULL, "%.*s", length, text);
    buffer_add_text(out, line.text);
}

static void start_line(Buffer *out, const Finding *finding, int name_length) {
    buffer_add_text(out, "  ");
    if (finding->sprite) {
        add_line_text(out, finding->file, -1);
        buffer_add_text(out, name_length ? ": " : "");
    }
    add_line_text(out, name_of(finding), name_length);
}

static bool end_list(Buffer *out, size_t count) {
    if (count > MOST_LISTED) {
        buffer_printf(out, " and %s more", number_grouped((int64_t)(count - MOST_LISTED)).text);
    }
    buffer_add_text(out, "\n");
    return count > MOST_LISTED;
}

static bool write_subject(const Finding *first, const Finding *end, bool says_all, Buffer *out) {
    size_t count = (size_t)(end - first);
    if (count == 1 && !says_all) {
        buffer_printf(out, "  %s\n", first->line);
        return false;
    }
    start_line(out, first, -1);
    for (size_t i = 0; i < count && i < MOST_LISTED && first->frame >= 0; i++) {
        buffer_printf(out, "%s %d", i ? "," : count > 1 ? ": frames" : ": frame", first[i].frame);
    }
    return end_list(out, count);
}

static bool write_folder(const Finding *first, const Finding *end, bool says_all, Buffer *out) {
    size_t count = count_subjects(first, end);
    bool is_cut = false;
    bool names_say_all =
        says_all && count > 1 && count == (size_t)(end - first) && first->frame < 0;
    if (count <= MOST_LISTED && !names_say_all) {
        for (const Finding *at = first; at < end; at = end_of_run(at, end, same_subject)) {
            is_cut |= write_subject(at, end_of_run(at, end, same_subject), says_all, out);
        }
        return is_cut;
    }
    start_line(out, first, folder_length(first));
    buffer_add_text(out, first->sprite || folder_length(first) ? ": " : "");
    for (size_t i = 0; i < MOST_LISTED && i < count; i++) {
        buffer_add_text(out, i ? ", " : "");
        add_line_text(out, path_name(name_of(first)), -1);
        first = end_of_run(first, end, same_subject);
    }
    return end_list(out, count);
}

static bool write_group(const FindingGroup *group, Buffer *out) {
    const Finding *first = group->findings;
    const Finding *end = first + group->count;
    bool says_all = true;
    for (const Finding *at = first; at < end; at++) {
        says_all &= at->message == first->message;
    }
    int kind = word_index(lint_names, first->kind);
    size_t subjects = count_subjects(first, end);
    buffer_printf(out, "%s times in %s %s%s: ", number_grouped((int64_t)group->count).text,
                  number_grouped((int64_t)subjects).text, first->sprite ? "sprite" : "file",
                  subjects == 1 ? "" : "s");
    add_line_text(out, says_all || kind < 0 ? first->message : lint_summaries[kind], -1);
    buffer_printf(out, " [%s]\n", first->kind);
    bool is_cut = false;
    for (const Finding *at = first; at < end; at = end_of_run(at, end, same_folder)) {
        is_cut |= write_folder(at, end_of_run(at, end, same_folder), says_all, out);
    }
    return is_cut;
}

/* What stands alone is the likeliest to be a slip, so it comes last, where it is seen. */
bool digest_write(const Digest *digest, Buffer *out) {
    bool is_cut = false;
    for (size_t i = 0; i < digest->count; i++) {
        if (digest->groups[i]->count >= FEWEST_IN_GROUP) {
            is_cut |= write_group(digest->groups[i], out);
        }
    }
    for (size_t i = 0; i < digest->count; i++) {
        const FindingGroup *group = digest->groups[i];
        for (size_t j = 0; j < group->count && group->count < FEWEST_IN_GROUP; j++) {
            buffer_printf(out, "%s [%s]\n", group->findings[j].line, group->findings[j].kind);
        }
    }
    return is_cut;
}

static void sum_up_kind(const Digest *digest, LintKind kind, Buffer *out) {
    Table subjects = {0};
    Buffer examples = {0};
    size_t count = 0;
    for (size_t i = 0; i < digest->count; i++) {
        const FindingGroup *group = digest->groups[i];
        for (size_t j = 0; j < group->count && text_equal(group->findings->kind, lint_names[kind]);
             j++) {
            const char *subject[] = {group->findings[j].file, group->findings[j].sprite};
            if (table_add(&subjects, (const void *)subject, sizeof subject) &&
                subjects.count <= MOST_IN_SUMMARY) {
                buffer_add_text(&examples, subjects.count > 1 ? ", " : "");
                add_line_text(&examples, name_of(&group->findings[j]), -1);
            }
            count++;
        }
    }
    if (examples.bytes) {
        buffer_printf(out, "%s x %s, in %s", number_grouped((int64_t)count).text,
                      lint_summaries[kind], examples.bytes);
        if (subjects.count > MOST_IN_SUMMARY) {
            buffer_printf(out, " and %s more",
                          number_grouped((int64_t)(subjects.count - MOST_IN_SUMMARY)).text);
        }
        buffer_printf(out, " [%s]\n", lint_names[kind]);
    }
    buffer_free(&examples);
    table_free(&subjects);
}

void digest_sum_up(const Digest *digest, Buffer *out) {
    for (int kind = 0; kind < LINT_COUNT; kind++) {
        sum_up_kind(digest, (LintKind)kind, out);
    }
}

void digest_free(Digest *digest) {
    for (size_t i = 0; i < digest->count; i++) {
        free(digest->groups[i]->findings);
    }
    free((void *)digest->groups);
    table_free_with(&digest->by_cause, free);
    table_free(&digest->texts);
    *digest = (Digest){0};
}
