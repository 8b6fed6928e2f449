/* The table or CSV: each row's times, and then the figures that have targets. */
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *work;
    double value, target;
    bool is_least;
} target_row;

static target_row targets[32];
static size_t target_count;

bool is_wanted(const char *work) {
    return !settings.only || strstr(work, settings.only);
}

void report_heading(void) {
    if (settings.only_checks) {
        return;
    }
    if (settings.writes_csv) {
        puts("work,input,hitmask_ns,peer_ns,per_pixel_ns,ratio,target,met");
        return;
    }
    printf("hitmask %s, %s kernel\n\n%-32s%-14s%12s%12s%12s%12s\n", hmk_version(), hmk_kernel(),
           "work", "input", "hitmask ns", "peer ns", "per pixel", "peer/ours");
}

static void print_cell(double value) {
    if (value == 0) {
        printf(settings.writes_csv ? "," : "%12s", "");
    } else {
        printf(settings.writes_csv ? ",%.1f" : "%12.1f", value);
    }
}

double report_times(const char *work, const char *input, double ours, double peer, double floor) {
    if (settings.only_checks) {
        printf("checked: %s; %s\n", work, input);
        return 0;
    }
    printf(settings.writes_csv ? "\"%s\",\"%s\"" : "%-32s%-14s", work, input);
    print_cell(ours);
    print_cell(peer);
    print_cell(floor);
    print_cell(peer / ours);
    puts(settings.writes_csv ? ",," : "");
    fflush(stdout);
    return peer / ours;
}

double mean_ratio(const double *ratios, size_t count) {
    double sum = 0;
    int used = 0;
    for (size_t i = 0; i < count; i++) {
        if (ratios[i] > 0) {
            sum += log(ratios[i]);
            used++;
        }
    }
    return used ? exp(sum / used) : 0;
}

static void add_target(target_row row) {
    if (row.value > 0 && isfinite(row.value) && target_count < sizeof targets / sizeof *targets) {
        targets[target_count++] = row;
    }
}

void report_at_least(const char *work, double value, double target) {
    add_target((target_row){work, value, target, true});
}

void report_at_most(const char *work, double value, double target) {
    add_target((target_row){work, value, target, false});
}

void report_targets(void) {
    if (settings.only_checks) {
        return;
    }
    if (!settings.writes_csv) {
        printf("\n%-46s%12s%12s\n", "figure", "measured", "target");
    }
    for (const target_row *row = targets; row < targets + target_count; row++) {
        const bool is_met = row->is_least ? row->value >= row->target : row->value <= row->target;
        printf(settings.writes_csv ? "\"%s\",,,,,%.2f,%s%g,%s\n" : "%-46s%12.2f%7s%5g  %s\n",
               row->work, row->value, row->is_least ? ">=" : "<=", row->target,
               is_met ? "met" : "missed");
    }
}
