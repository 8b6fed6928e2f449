/* Each rule is a few plain measures of the pixels, and its thresholds stand above it. They were
 * chosen on real games' art, to be sure of a warning rather than to catch every slip. */
#include "assets/lint/evidence.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/bake.h"
#include "assets/bake/painted.h"
#include "assets/bake/threshold.h"
#include "support/os/system.h"
#include "support/path.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

static const hmk_vec origin = {0, 0};

/* Whether a word of the name starts with one of these, as in "hero_jumping" or "heroJump". */
static bool name_has(const char *name, const char *const *words) {
    for (const char *at = name; *at; at++) {
        bool starts = at == name || !SDL_isalpha((unsigned char)at[-1]) ||
                      (SDL_isupper((unsigned char)*at) && SDL_islower((unsigned char)at[-1]));
        for (const char *const *word = words; starts && *word; word++) {
            if (SDL_strncasecmp(at, *word, SDL_strlen(*word)) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* The same for the names of the asset's file and of the folder that it is in. */
static bool file_has(const Asset *asset, const char *const *words) {
    char *real = system_real_path(asset_path(asset));
    char *folder = path_folder(real ? real : "");
    bool has = name_has(path_name(asset_path(asset)), words) || name_has(path_name(folder), words);
    free(folder);
    free(real);
    return has;
}

/* What is drawn for the interface is often faint or on a flat colour, but it never collides. */
static const char *const interface_words[] = {
    "font",   "text", "letter", "digit", "number", "score", "icon", "button",   "panel",  "menu",
    "option", "ui",   "gui",    "hud",   "editor", "title", "logo", "portrait", "cursor", NULL};
static const char *const effect_words[] = {"effect", "particle", "spark",      "explo",
                                           "smoke",  "fog",      "glow",       "light",
                                           "shadow", "fade",     "background", NULL};

bool is_named_as_decoration(const Asset *asset) {
    return file_has(asset, effect_words) || file_has(asset, interface_words);
}

/* Whether one connected part has more than two thirds of the solid pixels. */
static bool is_one_piece(const hmk_mask *mask) {
    hmk_mask *largest = NULL;
    bool is_one = hmk_mask_copy(mask, &largest) == HMK_OK &&
                  hmk_mask_remove_specks(largest, hmk_mask_count(mask) * 2 / 3) == HMK_OK &&
                  hmk_mask_count(largest) > 0;
    hmk_mask_destroy(largest);
    return is_one;
}

/* How far JPEG's noise takes a channel from a flat colour, away from the figure's edge. */
#define NOISE 16
/* A larger frame is scenery, and is not worth a second look at all its pixels. */
#define MAX_FIGURE_PIXELS ((int64_t)2048 * 2048)
/* A wider margin of one colour is not a panel's frame. */
#define MAX_FRAME 4
/* A figure that touches the top and each side once goes in and out of the border this often. */
#define MAX_CROSSINGS 6
/* Percentages of a ring of pixels. A figure that is cropped tightly leaves its background only SOME
 * of the border, one that stands on an edge leaves MUCH, and a panel's frame has NEARLY_ALL. */
enum {
    HARDLY_ANY = 15,
    SOME = 40,
    MUCH = 65,
    NEARLY_ALL = 80
};

/* A colour that may be the background's, and how far from it a pixel of the background may be. */
typedef struct {
    const hmk_image *image;
    const uint8_t *color;
    int tolerance;
} Backdrop;

static const uint8_t *pixel_at(const hmk_image *image, int32_t x, int32_t y) {
    return (const uint8_t *)image->pixels + (size_t)y * image->pitch + (size_t)x * 4;
}

static bool is_backdrop(const Backdrop *backdrop, int32_t x, int32_t y) {
    const uint8_t *pixel = pixel_at(backdrop->image, x, y);
    bool is_near = true;
    for (int i = 0; i < 4; i++) {
        is_near &= abs(pixel[i] - backdrop->color[i]) <= backdrop->tolerance;
    }
    return is_near;
}

/* The backdrop's percentage of the ring of pixels that lies `inset` within the border. */
static int64_t ring_share(const Backdrop *backdrop, int32_t inset) {
    int32_t right = backdrop->image->width - 1 - inset;
    int32_t bottom = backdrop->image->height - 1 - inset;
    if (right <= inset || bottom <= inset) {
        return 0;
    }
    int64_t count = 0;
    for (int32_t x = inset; x < right; x++) {
        count += is_backdrop(backdrop, x, inset) + is_backdrop(backdrop, x + 1, bottom);
    }
    for (int32_t y = inset; y < bottom; y++) {
        count += is_backdrop(backdrop, right, y) + is_backdrop(backdrop, inset, y + 1);
    }
    return count * 50 / (right + bottom - 2 * inset);
}

/* Finds the colour of at least three corners, and gives its share of the border; or 0. */
static int64_t find_backdrop(const hmk_image *image, int tolerance, Backdrop *out) {
    int32_t right = image->width - 1, bottom = image->height - 1;
    for (int top_corner = 0; top_corner < 2; top_corner++) {
        *out = (Backdrop){image, pixel_at(image, top_corner * right, 0), tolerance};
        int corners = is_backdrop(out, 0, 0) + is_backdrop(out, right, 0) +
                      is_backdrop(out, 0, bottom) + is_backdrop(out, right, bottom);
        if (corners >= 3) {
            return ring_share(out, 0);
        }
    }
    return 0;
}

/* Whether the backdrop ends all round at once, as a tile's outline or a panel's frame does: after
 * one pixel, or after a few that are less than an eighth of the mean side. */
static bool is_framed(const Backdrop *backdrop) {
    int32_t thickest = (backdrop->image->width + backdrop->image->height - 1) / 16;
    for (int32_t inset = 1; inset <= SDL_clamp(thickest, 1, MAX_FRAME); inset++) {
        if (ring_share(backdrop, inset) <= HARDLY_ANY) {
            /* A frame may be a pixel thicker on two sides, for a shadow. */
            return inset == 1 || ring_share(backdrop, inset - 1) >= NEARLY_ALL ||
                   ring_share(backdrop, inset - 2) == 100;
        }
    }
    return false;
}

/* A texture crosses its border again and again, and a figure seldom does but with its feet. Art on
 * black, white or a pure key colour is let off, as it is often cropped to touch on every side. */
static bool is_a_texture(const Backdrop *backdrop) {
    bool is_pure = true;
    for (int i = 0; i < 3; i++) {
        is_pure &= backdrop->color[i] <= NOISE || backdrop->color[i] >= 255 - NOISE;
    }
    int32_t right = backdrop->image->width - 1, crossings = 0;
    for (int32_t x = 0; x < right; x++) {
        crossings += is_backdrop(backdrop, x, 0) != is_backdrop(backdrop, x + 1, 0);
    }
    for (int32_t y = 1; y < backdrop->image->height; y++) {
        crossings += is_backdrop(backdrop, 0, y - 1) != is_backdrop(backdrop, 0, y);
        crossings += is_backdrop(backdrop, right, y - 1) != is_backdrop(backdrop, right, y);
    }
    return !is_pure && crossings > MAX_CROSSINGS;
}

/* A title or a night sky has a screen's shape and a dull border. A key colour is at
 * full strength. */
static bool is_a_screen(const Backdrop *backdrop) {
    int32_t width = backdrop->image->width, height = backdrop->image->height;
    const uint8_t *color = backdrop->color;
    return width >= 320 && width * 4 >= height * 5 && width <= height * 2 &&
           SDL_max(color[0], SDL_max(color[1], color[2])) < 255 - NOISE;
}

/* All that is not backdrop, with y counting the image's rows; or NULL. */
static hmk_mask *figure_on(const Backdrop *backdrop) {
    const hmk_image *image = backdrop->image;
    hmk_mask *figure = NULL;
    if (hmk_mask_create(image->width, image->height, NULL, &figure) != HMK_OK) {
        return NULL;
    }
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0, start = 0; x <= image->width; x++) {
            if (x < image->width && !is_backdrop(backdrop, x, y)) {
                continue;
            }
            if (x > start) {
                hmk_mask_draw(figure, origin, hmk_rect_shape(start, y, x - start, 1), origin);
            }
            start = x + 1;
        }
    }
    return figure;
}

/* Whether its parts have an inside, which stars, text and dither lack. */
static bool is_thick(const hmk_mask *figure) {
    hmk_mask *inside = NULL;
    bool thick = hmk_mask_grow(figure, -1, &inside) == HMK_OK &&
                 hmk_mask_count(inside) * 4 >= hmk_mask_count(figure);
    hmk_mask_destroy(inside);
    return thick;
}

/* A faint texture looks like a noisy colour. So with a tolerance, the colour must have more of the
 * border, and the figure must stand out further. */
static bool surrounds_a_figure(const Backdrop *backdrop, int64_t share) {
    if (share < (backdrop->tolerance > 0 ? MUCH : SOME) || is_a_screen(backdrop) ||
        is_a_texture(backdrop) || is_framed(backdrop)) {
        return false;
    }
    hmk_mask *figure = figure_on(backdrop);
    hmk_mask *bold =
        figure_on(&(Backdrop){backdrop->image, backdrop->color, NOISE + 2 * backdrop->tolerance});
    /* Several things are a sheet's figures if they keep off the border, and else a pattern. */
    bool surrounds = figure && bold && hmk_mask_count(bold) * 2 > hmk_mask_count(figure) &&
                     (is_one_piece(figure) || (share >= MUCH && is_thick(figure)));
    hmk_mask_destroy(bold);
    hmk_mask_destroy(figure);
    return surrounds;
}

static bool is_figure_on_flat_color(const hmk_image *image, const char *path) {
    /* In a small JPEG the ripples from the figure's edge reach the border, and are twice
     * as strong. */
    bool is_jpeg = path_has_extension(path, "jpg") || path_has_extension(path, "jpeg");
    for (int tolerance = 0; tolerance <= (is_jpeg ? 2 : 1) * NOISE; tolerance += NOISE) {
        Backdrop backdrop;
        int64_t share = find_backdrop(image, tolerance, &backdrop);
        if (surrounds_a_figure(&backdrop, share)) {
            return true;
        }
    }
    return false;
}

bool has_forgotten_background(const Asset *asset, int32_t frame) {
    Frame pixels = asset_mask_frame(asset, frame);
    hmk_rect area = pixels.extent;
    if (pixels.mask || (int64_t)area.w * area.h > MAX_FIGURE_PIXELS ||
        file_has(asset, interface_words)) {
        return false;
    }
    hmk_image image;
    if (frame_view(&pixels, &image)) {
        return is_figure_on_flat_color(&image, asset_path(asset));
    }
    Picture copy = {0};
    bool has = pixels.compositor ? painted_picture(asset, &pixels, area, &copy, NULL)
                                 : sample_frame(asset, &pixels, NULL, area, &copy, NULL);
    image = (hmk_image){
        .pixels = copy.rgba, .width = area.w, .height = area.h, .pitch = (size_t)area.w * 4};
    has = has && is_figure_on_flat_color(&image, asset_path(asset));
    picture_free(&copy);
    return has;
}

/* More specks than this, or more pixels in them, were put there on purpose. */
#define MAX_STRAYS 2
#define MAX_STRAY_PIXELS 64
/* The body's fringe reaches a sixth of its size, but within these bounds in pixels. */
#define MIN_FRINGE 2
#define MAX_FRINGE 5
/* From this alpha up a pixel can be seen, though it is not solid. */
#define FAINT_ALPHA 8

hmk_status split_off_specks(const hmk_mask *mask, int32_t max_speck, hmk_mask **body,
                            hmk_mask **specks) {
    hmk_status status = hmk_mask_copy(mask, body);
    if (status == HMK_OK) {
        status = hmk_mask_remove_specks(*body, max_speck);
    }
    /* A sprite of only small parts, such as a spark, has no body for them to stray from. */
    if (status == HMK_OK && hmk_mask_count(*body) > 0 &&
        hmk_mask_count(*body) < hmk_mask_count(mask)) {
        status = hmk_mask_copy(mask, specks);
    }
    if (*specks) {
        hmk_mask_erase(*specks, origin, hmk_mask_shape(*body), origin);
    }
    return status;
}

static bool are_few(const hmk_mask *specks) {
    hmk_mask **parts = NULL;
    size_t count = 0;
    if (hmk_mask_parts(specks, &parts, &count) != HMK_OK) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        hmk_mask_destroy(parts[i]);
    }
    hmk_free((void *)parts);
    return count <= MAX_STRAYS;
}

/* Leaves only the specks that are beyond the body's fringe, and says whether there are any. */
static bool keep_the_far(hmk_mask *specks, const hmk_mask *body) {
    hmk_rect bounds = hmk_mask_bounds(body);
    int32_t size = SDL_max(bounds.w, bounds.h);
    hmk_mask *near = NULL;
    if (hmk_mask_grow(body, SDL_clamp(size / 6, MIN_FRINGE, MAX_FRINGE), &near) != HMK_OK) {
        return false;
    }
    hmk_mask_erase(specks, origin, hmk_mask_shape(near), origin);
    hmk_mask_destroy(near);
    return hmk_mask_count(specks) > 0;
}

/* Whether the specks are only the boldest pixels of something faint, such as smoke or a twig. */
static bool are_in_a_haze(const Asset *asset, int32_t frame, const hmk_mask *specks) {
    Recipe recipe = asset->recipe;
    recipe.alpha = SDL_min(recipe.alpha, FAINT_ALPHA);
    Frame pixels = asset_mask_frame(asset, frame);
    hmk_mask *haze = NULL;
    bool are = !threshold_pixels(asset, &recipe, &pixels, &haze, NULL) ||
               hmk_mask_remove_specks(haze, 2 * hmk_mask_count(specks) + 2) != HMK_OK ||
               hmk_overlap_count(haze, origin, specks, origin) == hmk_mask_count(specks);
    hmk_mask_destroy(haze);
    return are;
}

bool has_stray_pixel(Asset *asset, int32_t frame, int32_t max_speck) {
    /* The art is judged as it was drawn. A mask that combines frames has no art of its own. */
    const Baked *baked = asset_bake(asset, frame, NULL);
    if (!baked) {
        return false;
    }
    const hmk_mask *mask = baked->untransformed ? baked->untransformed : baked->pixels.mask;
    hmk_mask *body = NULL, *specks = NULL;
    split_off_specks(mask, max_speck, &body, &specks);
    /* The count comes first, so that a cloud of dust is never cut into a mask for each grain. */
    bool has = specks &&
               hmk_mask_count(specks) <= SDL_min(MAX_STRAY_PIXELS, hmk_mask_count(body) / 3) &&
               are_few(specks) && is_one_piece(body) && keep_the_far(specks, body) &&
               !(baked->untransformed && !asset->hitbox && are_in_a_haze(asset, frame, specks));
    hmk_mask_destroy(specks);
    hmk_mask_destroy(body);
    return has;
}

/* Feet that are off for more frames than this have gone there on purpose. */
#define MAX_SLIP_FRAMES 2
/* A slip is at most this many pixels, or a quarter of the body's height if that is more. */
#define MAX_SLIP 4
/* The percentage of their pixels that two frames share if they show one body in like poses. */
#define SAME_SHAPE 80
/* How many steps of the looping animation are looked at, and which of them is before the jump. */
#define WINDOW 8
#define BEFORE 3

static const char *const gait_words[] = {"walk", "run", "idle", "stand", NULL};
static const char *const airborne_words[] = {"jump",  "hop",   "fall",  "fly",    "float",
                                             "hover", "swim",  "climb", "die",    "dying",
                                             "dead",  "death", "explo", "bullet", NULL};

/* With `must_move`, the whole body must have gone with the feet, and not only a leg or a wing. */
static bool keeps_shape(const hmk_mask *before, const hmk_mask *now, bool must_move) {
    hmk_vec lifted = {0, hmk_mask_bounds(now).y - hmk_mask_bounds(before).y};
    int64_t moved = hmk_overlap_count(before, lifted, now, origin);
    int64_t still = hmk_overlap_count(before, origin, now, origin);
    return (!must_move || moved >= still) &&
           SDL_max(moved, still) * 200 >=
               (hmk_mask_count(before) + hmk_mask_count(now)) * SAME_SHAPE;
}

/* Whether the feet soon return from the height `off` to the height `ground` without going further
 * first. `way` is 1 if that is later in the animation, and -1 if it is earlier. */
static bool comes_back(const int32_t *off, int32_t ground, ptrdiff_t way, int32_t max_jump) {
    for (ptrdiff_t i = 1; i <= MAX_SLIP_FRAMES; i++) {
        int32_t distance = abs(off[i * way] - ground);
        if (distance <= max_jump || distance > abs(*off - ground) + max_jump) {
            return distance <= max_jump;
        }
    }
    return false;
}

/* Feet that go the same way twice running are in an arc, a fall or a bob; unless they rest at one
 * end of this jump in most of the frames. */
static bool travels(const int32_t *feet, int32_t slack) {
    int at_start = 0, at_end = 0;
    bool goes_on = false;
    for (int i = 0; i < WINDOW; i++) {
        at_start += feet[i] == feet[BEFORE];
        at_end += feet[i] == feet[BEFORE + 1];
        if (i >= 2) {
            int32_t first = feet[i - 1] - feet[i - 2], second = feet[i] - feet[i - 1];
            goes_on |= SDL_min(first, second) > slack || SDL_max(first, second) < -slack;
        }
    }
    return goes_on && SDL_max(at_start, at_end) * 2 <= WINDOW;
}

bool feet_jitter(Asset *asset, const Tag *tag, int32_t step, int32_t max_jump) {
    /* A name that says it is a walk excuses livelier poses, and the wobble that comes with them. */
    const char *name = tag->name ? tag->name : path_name(asset_path(asset));
    bool is_gait = name_has(name, gait_words);
    if (!is_gait && name_has(name, airborne_words)) {
        return false;
    }
    const hmk_mask *masks[WINDOW], *latest = NULL;
    int32_t feet[WINDOW];
    for (int i = 0; i < WINDOW; i++) {
        const BakedMask *baked = asset_mask(asset, tag_frame(tag, step - 1 - BEFORE + i), NULL);
        if (!baked) {
            return false;
        }
        masks[i] = baked->mask;
    }
    for (int i = 0; i < WINDOW; i++) {
        /* A grid's spare cells are blank, and are taken to be level with the frame before. */
        bool is_blank = hmk_mask_count(masks[i]) == 0;
        feet[i] = is_blank && i > 0 ? feet[i - 1] : hmk_mask_bounds(masks[is_blank ? BEFORE : i]).y;
        if (!is_blank && latest && !is_gait && !keeps_shape(latest, masks[i], false)) {
            return false;
        }
        latest = is_blank ? latest : masks[i];
    }
    /* What is further above the frame's bottom than it is tall is flying, as a bullet is. */
    const int32_t *from = &feet[BEFORE], *to = from + 1;
    int32_t height = hmk_mask_bounds(masks[BEFORE]).h;
    int32_t clearance = SDL_min(*from, *to) - hmk_mask_extent(masks[BEFORE]).y;
    return clearance <= height * (is_gait ? 2 : 1) &&
           abs(*to - *from) <= SDL_max(MAX_SLIP, height / 4) &&
           !travels(feet, is_gait ? max_jump : 0) &&
           (comes_back(to, *from, 1, max_jump) || comes_back(from, *to, -1, max_jump)) &&
           keeps_shape(masks[BEFORE], masks[BEFORE + 1], !is_gait);
}
