/* overlap and sweep. */
#include "cli/subject.h"
#include "support/text.h"

static const Option overlap_options[] = {
    {"at", "X,Y", "where B is (default 0,0)", 0},
    {"max-distance", "N", "look at most N pixels away for the separation", 0},
    {0},
};

static const Option sweep_options[] = {
    {"from", "X,Y", "where B starts", 0},
    {"to", "X,Y", "where B is going", 0},
    {0},
};

static const hmk_vec origin = {0, 0};

static void report_overlap(Report *report, const Pair *pair, hmk_vec at, int32_t max_distance) {
    hmk_contact_result contact = hmk_shape_contact(pair->shapes[0], origin, pair->shapes[1], at);
    hmk_separation_result apart =
        hmk_shape_separation(pair->shapes[0], origin, pair->shapes[1], at, max_distance);
    put_bool(&report->json, "hit", contact.hit);
    put_int(&report->json, "count", contact.count);
    put_number(&report->json, "coverage", contact.coverage);
    row_text(report, "count", "%s px%s", number_grouped(contact.count).text,
             contact.hit ? "" : " (no overlap)");
    if (!contact.hit && !report->is_json) {
        return;
    }
    row_text(report, "coverage", "%.3g %%", contact.coverage * 100);
    report_rect(report, "bounds", contact.bounds);
    report_point(report, "centroid", contact.hit, contact.centroid);
    report_point(report, "normal", contact.hit, contact.normal);
    report_point(report, "separation", !apart.stuck, (hmk_vecf){apart.move.x, apart.move.y});
    if (apart.stuck) {
        row_text(report, "separation", "stuck");
    }
}

static bool run_overlap(const Arguments *arguments, Report *report, Failure *failure) {
    hmk_vec at = origin;
    int32_t max_distance = 0;
    Pair pair = {0};
    bool fine = argument_vec(arguments, "at", &at, failure) &&
                argument_int(arguments, "max-distance", 1, HMK_MAX_SIDE, &max_distance, failure) &&
                pair_open(arguments, &pair, failure);
    if (fine) {
        report_overlap(report, &pair, at, max_distance);
    }
    pair_close(&pair);
    return fine;
}

static bool run_sweep(const Arguments *arguments, Report *report, Failure *failure) {
    if (!argument_text(arguments, "from") || !argument_text(arguments, "to")) {
        return FAIL(failure, NULL,
                    "sweep needs --from X,Y and --to X,Y; see 'hitmask sweep --help'");
    }
    hmk_vec from = origin;
    hmk_vec to = origin;
    Pair pair = {0};
    bool fine = argument_vec(arguments, "from", &from, failure) &&
                argument_vec(arguments, "to", &to, failure) && pair_open(arguments, &pair, failure);
    if (fine) {
        hmk_sweep_result sweep = hmk_shape_sweep(pair.shapes[0], origin, pair.shapes[1], from, to);
        put_bool(&report->json, "hit", sweep.hit);
        put_bool(&report->json, "started_inside", sweep.started_inside);
        row_text(report, "hit", "%s%s", sweep.hit ? "yes" : "no",
                 sweep.started_inside ? ": they overlap at the start" : "");
        report_point(report, "position", true, (hmk_vecf){sweep.position.x, sweep.position.y});
        report_point(report, "pixel", sweep.hit, (hmk_vecf){sweep.pixel.x, sweep.pixel.y});
        report_point(report, "normal", sweep.hit, sweep.normal);
    }
    pair_close(&pair);
    return fine;
}

const Command overlap_command = {
    .name = "overlap",
    .usage = "A B --at X,Y [OPTION...]",
    .summary = "count the pixels that two sprites share",
    .details = "Puts A at 0,0 and B at X,Y, and gives the count of shared pixels with their\n"
               "coverage, bounds and centroid. The normal and the separation point the way that\n"
               "B must move to leave A. Touching is not colliding.\n",
    .options = overlap_options,
    .min_files = 2,
    .max_files = 2,
    .is_pair = true,
    .run = run_overlap,
};

const Command sweep_command = {
    .name = "sweep",
    .usage = "A B --from X,Y --to X,Y [OPTION...]",
    .summary = "find where a moving sprite first meets another",
    .details = "Puts A at 0,0 and moves B in a straight line, skipping no pixel. Gives B's last\n"
               "free position, the pixel that it hit, and the normal there.\n",
    .options = sweep_options,
    .min_files = 2,
    .max_files = 2,
    .is_pair = true,
    .run = run_sweep,
};
