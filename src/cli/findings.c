#include "cli/findings.h"

#include "support/text.h"

/* More hints than this are summed up, unless they are asked for. */
#define MOST_HINTS_LISTED 5

static void put_finding(const Findings *findings, const char *kind, FindingLevel level,
                        int32_t frame, const char *message) {
    JsonWriter *json = &findings->report->json;
    put_open(json, NULL, '{', ON_ONE_LINE);
    put_text(json, "file", findings->file);
    put_text(json, "sprite", findings->sprite);
    if (frame < 0) {
        put_null(json, "frame");
    } else {
        put_int(json, "frame", frame);
    }
    put_text(json, "kind", kind);
    put_text(json, "level", level_names[level]);
    put_text(json, "message", message);
    put_close(json, '}');
}

/* `frame` is -1 for a finding that is not about one. */
static void add(Findings *findings, const char *kind, FindingLevel level, int32_t frame,
                const char *message) {
    if ((int)level < findings->lowest_level) {
        return;
    }
    findings->count++;
    if (findings->report->is_json) {
        put_finding(findings, kind, level, frame, message);
        return;
    }
    Failure line;
    failure_set(&line, NULL, "%s", message);
    bool has_frames = frame >= 0 && asset_frame_count(findings->asset) > 1;
    if (has_frames) {
        failure_explain(&line, NULL, "%s", asset_frame_label(findings->asset, frame).text);
    }
    if (findings->sprite) {
        failure_explain(&line, NULL, "sprite \"%.200s\"", findings->sprite);
    }
    failure_name_file(&line, findings->file);
    digest_add(&findings->digests[level], (Finding){kind, findings->file, findings->sprite,
                                                    has_frames ? frame : -1, message, line.text});
}

void findings_add(Findings *findings, const char *kind, FindingLevel level, const char *message) {
    add(findings, kind, level, -1, message);
}

void findings_add_lint(LintKind kind, FindingLevel level, int32_t frame, const char *message,
                       void *user) {
    add(user, lint_names[kind], level, frame, message);
}

void findings_add_unread(Findings *findings, const Failure *failure) {
    findings->unread++;
    findings->sprite = NULL;
    console_error(failure);
    if (findings->report->is_json) {
        findings_add(findings, "error", LEVEL_ERROR, failure->text);
    }
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static void write_levels(const Findings *findings, Buffer *out) {
    bool is_cut = false;
    for (int level = LEVEL_ERROR; level >= LEVEL_HINT; level--) {
        const Digest *digest = &findings->digests[level];
        size_t count = digest->finding_count;
        bool is_summed = level == LEVEL_HINT && count > MOST_HINTS_LISTED && !findings->lists_hints;
        if (count > 0) {
            buffer_printf(out, "%s %s%s%s:\n", number_grouped((int64_t)count).text,
                          level_names[level], plural(count),
                          is_summed ? ", which --level hint lists and --level warning leaves out"
                                    : "");
        }
        if (is_summed) {
            digest_sum_up(digest, out);
        } else {
            is_cut |= digest_write(digest, out);
        }
    }
    buffer_add_text(out, is_cut ? "--json lists each one.\n" : "");
}

void findings_sum_up(Findings *findings) {
    Report *report = findings->report;
    put_close(&report->json, ']');
    put_int(&report->json, "files", (int64_t)findings->checked);
    report->status = findings->unread ? STATUS_BAD : findings->count ? STATUS_FOUND : STATUS_DONE;
    write_levels(findings, &report->text);
    if (findings->checked > findings->unread) {
        buffer_printf(&report->text, "%zu file%s checked: %zu finding%s", findings->checked,
                      plural(findings->checked), findings->count, plural(findings->count));
        buffer_printf(&report->text, findings->unread ? ", %zu error%s\n" : "\n", findings->unread,
                      plural(findings->unread));
    }
    for (int level = LEVEL_HINT; level <= LEVEL_ERROR; level++) {
        digest_free(&findings->digests[level]);
    }
}
