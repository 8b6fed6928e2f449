/* Random trees of layers against a model that works out one pixel's alpha at a time. */
#include "ase_writer.h"
#include "opened.h"

#define LAYERS 9
#define WIDTH 11
#define HEIGHT 70 /* more than one band */
#define TILE 3
#define TILES 4
#define CEL_WIDTH 6
#define CEL_HEIGHT 45

enum {
    PIXELS,
    GROUP,
    TILEMAP
};

typedef struct {
    AseLayerFields layer;
    AseCelFields cel;
    uint8_t rgba[CEL_HEIGHT][CEL_WIDTH][4];
    uint32_t cells[CEL_HEIGHT / TILE][CEL_WIDTH / TILE];
} Plan;

static Plan plans[LAYERS];
static char tiles[TILES * TILE][TILE + 1];
static uint32_t header_flags;

static int below(int count) {
    static uint64_t seed = 1;
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((seed >> 33) % (uint64_t)count);
}

static int times(int a, int b) {
    return (a * b + 127) / 255;
}

static int tile_alpha(uint32_t cell, int x, int y) {
    uint32_t tile = cell % ASE_SWAP;
    x = cell & ASE_FLIP_X ? TILE - 1 - x : x;
    y = cell & ASE_FLIP_Y ? TILE - 1 - y : y;
    int row = (int)tile * TILE + (cell & ASE_SWAP ? x : y);
    return tile == 0 ? 0 : (tiles[row][cell & ASE_SWAP ? y : x] - '0') * 20;
}

static int cel_alpha(const Plan *plan, int x, int y) {
    x -= plan->cel.x;
    y -= plan->cel.y;
    if (x < 0 || y < 0 || x >= CEL_WIDTH || y >= CEL_HEIGHT) {
        return 0;
    }
    int alpha = plan->layer.type == PIXELS
                    ? plan->rgba[y][x][3]
                    : tile_alpha(plan->cells[y / TILE][x / TILE], x % TILE, y % TILE);
    int opacity = header_flags & 1 ? 255 - plan->layer.fading : 255;
    return times(alpha, times(255 - plan->cel.fading, opacity));
}

/* Lays the layers of one depth, from `first` until their group ends, over `alpha`. */
static int model_alpha(int first, int depth, int x, int y, int alpha) {
    for (int i = first; i < LAYERS && plans[i].layer.depth >= depth; i++) {
        const AseLayerFields *layer = &plans[i].layer;
        int own = 0;
        if (layer->depth > depth || !layer->flags) {
            continue;
        }
        if (layer->type != GROUP) {
            own = cel_alpha(&plans[i], x, y);
        } else if (header_flags & 2) {
            own = times(model_alpha(i + 1, depth + 1, x, y, 0), 255 - layer->fading);
        } else {
            alpha = model_alpha(i + 1, depth + 1, x, y, alpha);
        }
        alpha += own - times(alpha, own);
    }
    return alpha;
}

static void make_plan(Plan *plan, int index) {
    int deepest = index > 0 ? plan[-1].layer.depth + (plan[-1].layer.type == GROUP) : 0;
    plan->layer = (AseLayerFields){.depth = below(2) ? deepest : below(deepest + 1)};
    plan->layer.flags = below(6) > 0;
    plan->layer.type = below(3);
    plan->layer.fading = below(2) ? 0 : below(256);
    plan->cel = (AseCelFields){.layer = index, .x = below(WIDTH + 8) - 7};
    plan->cel.y = below(HEIGHT + 20) - 30;
    plan->cel.fading = below(2) ? 0 : below(256);
    plan->cel.is_raw = below(2);
    for (int y = 0; y < CEL_HEIGHT; y++) {
        for (int x = 0; x < CEL_WIDTH; x++) {
            memset(plan->rgba[y][x], below(2) ? below(256) : below(2) * 255, 4);
            plan->cells[y / TILE][x / TILE] = (uint32_t)below(8) * ASE_SWAP;
            plan->cells[y / TILE][x / TILE] += (uint32_t)below(TILES);
        }
    }
}

static void write_random(const char *path) {
    for (int row = 0; row < TILES * TILE; row++) {
        for (int x = 0; x < TILE; x++) {
            tiles[row][x] = (char)('0' + below(10));
        }
        tiles[row][TILE] = row + 1 < TILES * TILE ? '/' : '\0';
    }
    header_flags = (uint32_t)below(8);
    AseFile file = {.width = WIDTH, .height = HEIGHT, .flags = header_flags};
    ase_tiles(&file, 0, TILE, (const char *)tiles);
    for (int i = 0; i < LAYERS; i++) {
        make_plan(&plans[i], i);
        ase_layer(&file, "layer", plans[i].layer);
    }
    for (int i = LAYERS - 1; i >= 0; i--) {
        if (plans[i].layer.type == PIXELS) {
            ase_cel(&file, plans[i].cel, CEL_WIDTH, CEL_HEIGHT, plans[i].rgba);
        } else if (plans[i].layer.type == TILEMAP) {
            ase_cells(&file, plans[i].cel, CEL_WIDTH / TILE, CEL_HEIGHT / TILE,
                      (const uint32_t *)plans[i].cells);
        }
    }
    ase_save(&file, path);
}

TEST(alpha_and_masks_agree_with_the_model) {
    int64_t solid = 0;
    for (int round = 0; round < 300; round++) {
        char path[32];
        snprintf(path, sizeof path, "%d.ase", round);
        write_random(path);
        Asset *asset = open_plain(path);
        const Art *art = asset_art(asset, 0, NULL);
        const hmk_mask *mask = mask_of(asset, 0);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int alpha = model_alpha(0, 0, i % WIDTH, i / WIDTH, 0);
            hmk_vec pixel = {i % WIDTH, HEIGHT - 1 - i / WIDTH};
            assert_int_equal(art->rgba[i * 4 + 3], alpha);
            assert_int_equal(asset_pixel(asset, 0, pixel).alpha, alpha);
            assert_int_equal(hmk_mask_get(mask, pixel), alpha >= 128);
        }
        solid += hmk_mask_count(mask);
    }
    assert_true(solid > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {WITH_STORE(alpha_and_masks_agree_with_the_model)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
