/* What the benchmark's rows share: sprites, peers, timing and the report. */
#ifndef BENCH_H
#define BENCH_H

#include <hitmask/hitmask.h>

#define ORIGIN ((hmk_vec){0, 0})

enum {
    SIZE_CLASSES = 4,
    MOST_SPRITES = 1024
};

typedef struct {
    bool only_checks; /* less input, and no timing */
    bool writes_csv;
    const char *only; /* rows whose name holds this, or NULL */
} bench_settings;

extern bench_settings settings;

/* ---- support.c ---- */

_Noreturn void die(const char *what, const char *detail);
void *allocate(size_t count, size_t size);
void must(hmk_status status);
void seed_random(uint64_t seed);
int32_t random_below(int32_t end);

/* From (0, 0) up to, but not at, `end`. */
hmk_vec random_point(hmk_vec end);

/* ---- pygame.c: its mask routines, found at run time. The pointers are NULL without it. ---- */

typedef struct peer_mask peer_mask;

typedef struct {
    peer_mask *(*create)(int width, int height);
    void (*free)(peer_mask *mask);
    int (*overlap)(const peer_mask *a, const peer_mask *b, int x, int y);
    int (*overlap_area)(const peer_mask *a, const peer_mask *b, int x, int y);
    unsigned (*count)(peer_mask *mask);
    void (*convolve)(const peer_mask *a, const peer_mask *b, peer_mask *out, int x, int y);
    int (*run_python)(const char *code);
} pygame_routines;

extern pygame_routines pygame;

void load_pygame(void);
peer_mask *peer_mask_of(const hmk_mask *mask);
/* Does nothing without pygame. */
__attribute__((format(printf, 1, 2))) void run_python(const char *format, ...);

/* A contender: from_surface on each of Python's `surfaces`. Its input is a bool, at first true. */
void convert_with_pygame(void *input, int64_t *answers);

/* ---- sprites.c ---- */

typedef struct {
    int32_t width, height;
    uint8_t *rgba;
    uint8_t *solid; /* a byte a pixel, bottom row first */
    hmk_mask *mask;
    peer_mask *peer;
} sprite;

typedef struct {
    const char *name;
    size_t count;
    sprite sprites[MOST_SPRITES];
} size_class;

/* B at an offset from A. */
typedef struct {
    const sprite *a, *b;
    hmk_vec at;
} sprite_pair;

extern size_class classes[SIZE_CLASSES];

void load_sprites(const char *folder);

/* It takes the pixels. */
sprite make_sprite(uint8_t *rgba, int32_t width, int32_t height);
sprite resized_sprite(const sprite *from, int32_t side);
void release_sprite(sprite *s);
const sprite *random_sprite(const size_class *from);

/* One of up to 128 pixels; there must be one. */
const sprite *random_small_sprite(void);

static inline hmk_transform turn_about_middle(const sprite *s, double degrees) {
    return (hmk_transform){.degrees = degrees, .pivot = {s->width / 2.0, s->height / 2.0}};
}

/* Two sprites of the class, at any offset at which their rectangles meet. */
sprite_pair random_pair(const size_class *from);

/* ---- race.c ---- */

/* One way to do a row's work. It is left out if `run` is NULL. */
typedef struct {
    void (*run)(void *input, int64_t *answers);
    void *input;
    void (*prepare)(void *input); /* before each run, untimed; may be NULL */
    const char *kernel;           /* NULL for the fastest */
    bool is_slow;                 /* timed once only */
    double nanoseconds;           /* the result: the best time for one answer, or 0 */
} contender;

/* Dies unless all agree with the first on `answer_count` answers; then times them in turn. */
void race(const char *work, contender *contenders, size_t count, size_t answer_count);

/* Times pygame's way to turn sprites, once its answers are within a tenth of ours in all. 0 without
 * pygame. */
double time_near_peer(const char *work, contender ours, contender peer, size_t count);

/* ---- spinners.c, and hulls.c with their peer ---- */

enum {
    SPIN_FRAMES = 4
};

typedef struct {
    const sprite *sprite;
    hmk_vec at, speed;
    double degrees, spin;
} spinner;

static inline hmk_vec spinner_place(const spinner *s, int frame) {
    return (hmk_vec){s->at.x + frame * s->speed.x, s->at.y + frame * s->speed.y};
}

static inline hmk_transform spinner_turn(const spinner *s, int frame) {
    return turn_about_middle(s->sprite, s->degrees + frame * s->spin);
}

typedef struct {
    double nanoseconds;
    double wrong_percent; /* of its pairs, those that share no pixel */
} hull_result;

/* Chipmunk2D with each sprite's convex hull. `exact` has each frame's true count of pairs. All zero
 * without Chipmunk2D. */
hull_result time_hulls(const spinner *spinners, size_t count, const int64_t *exact);

/* ---- report.c: a time of 0 is left blank ---- */

bool is_wanted(const char *work);
void report_heading(void);

/* Returns the peer's time over ours, or 0. */
double report_times(const char *work, const char *input, double ours, double peer, double floor);

/* The geometric mean of those that are not 0. */
double mean_ratio(const double *ratios, size_t count);

/* Keeps a figure for report_figures to print after the rows. */
void report_figure(const char *name, double value);
void report_figures(void);

/* ---- the rows ---- */

void bench_pairs(void);
void bench_masks(void);
void bench_surfaces(void);
void bench_motion(void);
void bench_poses(void);
void bench_spinners(void);
void bench_ships(void);
void bench_worlds(void);
void bench_bullets(void);
void bench_level(void);

#endif
