/* The table or CSV: each row's times, and then the figures that sum them up. */
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    double value;
} figure_row;

static figure_row figures[32];
static size_t figure_count;

bool is_wanted(const char *work) {
    return !settings.only || strstr(work, settings.only);
}

void report_heading(void) {
    if (settings.only_checks) {
        return;
    }
    if (settings.writes_csv) {
        puts("work,input,hitmask_ns,peer_ns,per_pixel_ns,ratio");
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
    putchar('\n');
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

void report_figure(const char *name, double value) {
    if (value > 0 && isfinite(value) && figure_count < sizeof figures / sizeof *figures) {
        figures[figure_count++] = (figure_row){name, value};
    }
}

void report_figures(void) {
    if (settings.only_checks || figure_count == 0) {
        return;
    }
    if (!settings.writes_csv) {
        printf("\n%-46s%12s\n", "figure", "measured");
    }
    for (const figure_row *row = figures; row < figures + figure_count; row++) {
        printf(settings.writes_csv ? "\"%s\",,,,,%.2f\n" : "%-46s%12.2f\n", row->name, row->value);
    }
}
