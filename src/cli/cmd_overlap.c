#include "cli/command.h"
#include "cli/console.h"
#include "cli/subject.h"
#include "support/json/json_write.h"
#include "support/text.h"

static const Option options[] = {
    {"at", "X,Y", "where B is (default 0,0)", 0},
    {"max-distance", "N", "look at most N pixels away for the separation", 0},
    {0},
};

static void as_json(hmk_contact_result contact, hmk_separation_result apart, Buffer *out) {
    JsonWriter json = {.out = out};
    put_open(&json, NULL, '{', ON_MANY_LINES);
    put_bool(&json, "hit", contact.hit);
    put_int(&json, "count", contact.count);
    put_number(&json, "coverage", contact.coverage);
    put_rect(&json, "bounds", contact.bounds);
    put_point_or_null(&json, "centroid", contact.hit, contact.centroid);
    put_point_or_null(&json, "normal", contact.hit, contact.normal);
    put_point_or_null(&json, "separation", !apart.stuck, (hmk_vecf){apart.move.x, apart.move.y});
    put_close(&json, '}');
}

static void as_text(hmk_contact_result contact, hmk_separation_result apart, Buffer *out) {
    row_text(out, "count", "%s px%s", number_grouped(contact.count).text,
             contact.hit ? "" : " (no overlap)");
    if (!contact.hit) {
        return;
    }
    row_text(out, "coverage", "%.3g %%", contact.coverage * 100);
    row_rect(out, "bounds", contact.bounds);
    row_point(out, "centroid", contact.centroid);
    row_point(out, "normal", contact.normal);
    if (apart.stuck) {
        row_text(out, "separation", "stuck");
    } else {
        row_vec(out, "separation", apart.move);
    }
}

static Status run_overlap(const Arguments *arguments, Failure *failure) {
    const hmk_vec origin = {0, 0};
    hmk_vec at = origin;
    int32_t max_distance = 0;
    if (!argument_vec(arguments, "at", &at, failure) ||
        !argument_int(arguments, "max-distance", 1, HMK_MAX_SIDE, &max_distance, failure)) {
        return STATUS_BAD;
    }
    Subject subjects[2];
    hmk_shape shapes[2];
    Status status = STATUS_BAD;
    if (subject_open_pair(arguments, subjects, shapes, failure)) {
        Buffer out = {0};
        hmk_contact_result contact = hmk_shape_contact(shapes[0], origin, shapes[1], at);
        hmk_separation_result apart =
            hmk_shape_separation(shapes[0], origin, shapes[1], at, max_distance);
        if (argument_text(arguments, "json")) {
            as_json(contact, apart, &out);
        } else {
            as_text(contact, apart, &out);
        }
        status = console_result(&out, failure);
    }
    subject_close(&subjects[0]);
    subject_close(&subjects[1]);
    return status;
}

const Command overlap_command = {
    .name = "overlap",
    .usage = "A B --at X,Y [OPTION...]",
    .summary = "count the pixels that two sprites share",
    .details = "Puts A at 0,0 and B at X,Y, and gives the count of shared pixels with their\n"
               "coverage, bounds and centroid. The normal and the separation point the way that\n"
               "B must move to leave A. Touching is not colliding.\n",
    .options = options,
    .min_files = 2,
    .max_files = 2,
    .is_pair = true,
    .run = run_overlap,
};
