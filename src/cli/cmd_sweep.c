#include "cli/command.h"
#include "cli/console.h"
#include "cli/subject.h"
#include "support/json/json_write.h"

static const Option options[] = {
    {"from", "X,Y", "where B starts", 0},
    {"to", "X,Y", "where B is going", 0},
    {0},
};

static void as_json(hmk_sweep_result sweep, Buffer *out) {
    JsonWriter json = {.out = out};
    put_open(&json, NULL, '{', ON_MANY_LINES);
    put_bool(&json, "hit", sweep.hit);
    put_bool(&json, "started_inside", sweep.started_inside);
    put_vec(&json, "position", sweep.position);
    put_point_or_null(&json, "pixel", sweep.hit, (hmk_vecf){sweep.pixel.x, sweep.pixel.y});
    put_point_or_null(&json, "normal", sweep.hit, sweep.normal);
    put_close(&json, '}');
}

static void as_text(hmk_sweep_result sweep, Buffer *out) {
    row_text(out, "hit", "%s%s", sweep.hit ? "yes" : "no",
             sweep.started_inside ? ": they overlap at the start" : "");
    row_vec(out, "position", sweep.position);
    if (sweep.hit) {
        row_vec(out, "pixel", sweep.pixel);
        row_point(out, "normal", sweep.normal);
    }
}

static Status run_sweep(const Arguments *arguments, Failure *failure) {
    if (!argument_text(arguments, "from") || !argument_text(arguments, "to")) {
        failure_set(failure, NULL,
                    "sweep needs --from X,Y and --to X,Y; see 'hitmask sweep --help'");
        return STATUS_BAD;
    }
    hmk_vec from = {0, 0};
    hmk_vec to = {0, 0};
    Subject subjects[2] = {0};
    hmk_shape shapes[2];
    Status status = STATUS_BAD;
    if (argument_vec(arguments, "from", &from, failure) &&
        argument_vec(arguments, "to", &to, failure) &&
        subject_open_pair(arguments, subjects, shapes, failure)) {
        Buffer out = {0};
        hmk_sweep_result sweep = hmk_shape_sweep(shapes[0], (hmk_vec){0, 0}, shapes[1], from, to);
        if (argument_text(arguments, "json")) {
            as_json(sweep, &out);
        } else {
            as_text(sweep, &out);
        }
        status = console_result(&out, failure);
    }
    subject_close(&subjects[0]);
    subject_close(&subjects[1]);
    return status;
}

const Command sweep_command = {
    .name = "sweep",
    .usage = "A B --from X,Y --to X,Y [OPTION...]",
    .summary = "find where a moving sprite first meets another",
    .details = "Puts A at 0,0 and moves B in a straight line, skipping no pixel. Gives B's last\n"
               "free position, the pixel that it hit, and the normal there.\n",
    .options = options,
    .min_files = 2,
    .max_files = 2,
    .is_pair = true,
    .run = run_sweep,
};
