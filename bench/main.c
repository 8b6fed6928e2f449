/* Times the library beside its peers. docs/speed.md has the method. */
#include "bench.h"

#include <stdio.h>
#include <string.h>

bench_settings settings;

static const char usage[] =
    "hitmask_bench [--check] [--csv] [--only TEXT] [FOLDER...]\n"
    "  --check      compare the answers with the peers', briefly, and time nothing\n"
    "  --csv        write CSV in place of a table\n"
    "  --only TEXT  run the rows whose name holds TEXT\n"
    "  FOLDER       use the PNG sprites in it\n";

int main(int argc, char **argv) {
    static const char *const usual_folders[] = {SPRITE_FOLDERS};
    int first_folder = 1;
    for (; first_folder < argc && argv[first_folder][0] == '-'; first_folder++) {
        const char *flag = argv[first_folder];
        if (strcmp(flag, "--check") == 0) {
            settings.only_checks = true;
        } else if (strcmp(flag, "--csv") == 0) {
            settings.writes_csv = true;
        } else if (strcmp(flag, "--only") == 0 && first_folder + 1 < argc) {
            settings.only = argv[++first_folder];
        } else {
            const bool wants_help = strcmp(flag, "--help") == 0;
            fputs(usage, wants_help ? stdout : stderr);
            return wants_help ? 0 : 2;
        }
    }
    load_pygame();
    for (int i = first_folder; i < argc; i++) {
        load_sprites(argv[i]);
    }
    for (size_t i = 0; first_folder == argc && i < sizeof usual_folders / sizeof(char *); i++) {
        load_sprites(usual_folders[i]);
    }
    report_heading();
    bench_pairs();
    bench_masks();
    bench_surfaces();
    bench_motion();
    bench_poses();
    bench_spinners();
    bench_ships();
    bench_worlds();
    bench_bullets();
    bench_level();
    report_figures();
    return 0;
}
