/* Burrow: dig and climb to all the keys before the ghosts catch you. This file is its window. */
#include "game.h"

#include <SDL.h>
#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

/* A pack has no pictures, so each of the level's masks is filled with one of its tiles. */
enum {
    TILE_SOIL = 0,
    TILE_TURF = 1,
    TILE_PLANK = 5,
    TILE_LADDER = 6
};

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *art[KIND_COUNT];
    SDL_Texture *heart;
    SDL_Surface *tiles;
    hmk_pack *masks;
    game_state game;
    game_input input;
    bool faces_left;
} app_state;

static void require(bool worked, const char *what, const char *why) {
    if (!worked) {
        fprintf(stderr, "burrow: cannot %s: %s\n", what, why ? why : SDL_GetError());
        exit(EXIT_FAILURE);
    }
}

static void require_ok(hmk_status status, const char *what) {
    require(status == HMK_OK, what, hmk_status_text(status));
}

static SDL_Surface *load_image(const char *folder, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s%s.png", folder, name);
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *rgba = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    require(rgba != NULL, "load an image", NULL);
    SDL_FreeSurface(loaded);
    return rgba;
}

static SDL_Texture *create_texture(SDL_Renderer *renderer, int width, int height) {
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    require(texture != NULL, "make a texture", NULL);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

static SDL_Texture *load_texture(SDL_Renderer *renderer, const char *folder, const char *name) {
    SDL_Surface *image = load_image(folder, name);
    SDL_Texture *texture = create_texture(renderer, image->w, image->h);
    SDL_UpdateTexture(texture, NULL, image->pixels, image->pitch);
    SDL_FreeSurface(image);
    return texture;
}

static void open_app(app_state *app) {
    require(SDL_Init(SDL_INIT_VIDEO) == 0, "start SDL", NULL);
    char *base = SDL_GetBasePath();
    char folder[2048];
    snprintf(folder, sizeof folder, "%sburrow-data/", base ? base : "");
    SDL_free(base);
    require_ok(load_masks(folder, &app->masks), "load the masks");
    require(game_start(&app->game, app->masks) == HMK_OK, "start the game",
            "its level needs an object called spawn, and no more things than it has room for");

    const hmk_rect level = app->game.level;
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    require(SDL_CreateWindowAndRenderer(level.w, level.h, SDL_WINDOW_RESIZABLE, &app->window,
                                        &app->renderer) == 0,
            "open a window", NULL);
    SDL_RenderSetLogicalSize(app->renderer, level.w, level.h);
    for (thing_kind kind = 0; kind < KIND_COUNT; kind++) {
        const hmk_rect extent = hmk_mask_extent(app->game.masks[kind]);
        if (kind >= FIRST_SPRITE) {
            app->art[kind] = load_texture(app->renderer, folder, kind_name(kind));
        } else if (app->game.masks[kind]) {
            app->art[kind] = create_texture(app->renderer, extent.w, extent.h);
        }
    }
    app->heart = load_texture(app->renderer, folder, "heart");
    app->tiles = load_image(folder, "tiles");
}

static void close_app(app_state *app) {
    game_end(&app->game);
    hmk_pack_destroy(app->masks);
    SDL_FreeSurface(app->tiles);
    SDL_DestroyRenderer(app->renderer);
    SDL_DestroyWindow(app->window);
    SDL_Quit();
}

/* The tiles are squares in one row. */
static SDL_Color tile_color(const SDL_Surface *tiles, int tile, hmk_vec at) {
    const int side = tiles->h;
    const SDL_Color *pixels = tiles->pixels;
    return pixels[abs(at.y) % side * tiles->w + tile * side + abs(at.x) % side];
}

static SDL_Color level_color(const app_state *app, thing_kind kind, hmk_vec at) {
    if (!hmk_mask_get(app->game.masks[kind], at)) {
        return (SDL_Color){0, 0, 0, 0};
    }
    if (kind != KIND_GROUND) {
        return tile_color(app->tiles, kind == KIND_LEDGE ? TILE_PLANK : TILE_LADDER, at);
    }
    /* Turf lies along the top of the ground as it was before any digging. */
    const hmk_mask *undug = hmk_pack_find(app->masks, kind_name(kind))->mask;
    for (int depth = 0; depth < app->tiles->h / 3; depth++) {
        if (!hmk_mask_get(undug, (hmk_vec){at.x, at.y - depth - 1})) {
            return tile_color(app->tiles, TILE_TURF, (hmk_vec){at.x, depth});
        }
    }
    return tile_color(app->tiles, TILE_SOIL, at);
}

/* With y down, a mask's rows run as a texture's do: nothing needs flipping. */
static void paint_level(app_state *app, thing_kind kind, hmk_rect area) {
    const hmk_rect extent = hmk_mask_extent(app->game.masks[kind]);
    const size_t pitch = sizeof(SDL_Color) * (size_t)area.w;
    SDL_Color *row = SDL_malloc(pitch);
    require(row != NULL, "paint the level", "out of memory");
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            row[x] = level_color(app, kind, (hmk_vec){area.x + x, y});
        }
        const SDL_Rect place = {area.x - extent.x, y - extent.y, area.w, 1};
        SDL_UpdateTexture(app->art[kind], &place, row, (int)pitch);
    }
    SDL_free(row);
}

static void restart(app_state *app) {
    game_end(&app->game);
    require_ok(game_start(&app->game, app->masks), "start the game");
    for (thing_kind kind = 0; kind < FIRST_SPRITE; kind++) {
        paint_level(app, kind, hmk_mask_extent(app->game.masks[kind]));
    }
}

/* Returns false when it is time to quit. A click or a tap waits in `input` for the next step. */
static bool read_input(app_state *app) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        const SDL_Scancode key = event.type == SDL_KEYDOWN ? event.key.keysym.scancode : 0;
        if (event.type == SDL_QUIT || key == SDL_SCANCODE_ESCAPE) {
            return false;
        }
        if (event.type == SDL_MOUSEBUTTONDOWN) {
            app->input.throws = true;
            app->input.aim = (hmk_vec){event.button.x, event.button.y};
        } else if (key == SDL_SCANCODE_SPACE) {
            app->input.jump = true;
        } else if (key == SDL_SCANCODE_R) {
            restart(app);
        }
    }
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    app->input.walk = (held[SDL_SCANCODE_RIGHT] || held[SDL_SCANCODE_D]) -
                      (held[SDL_SCANCODE_LEFT] || held[SDL_SCANCODE_A]);
    app->input.climb = (held[SDL_SCANCODE_DOWN] || held[SDL_SCANCODE_S]) -
                       (held[SDL_SCANCODE_UP] || held[SDL_SCANCODE_W]);
    app->faces_left = app->input.walk ? app->input.walk < 0 : app->faces_left;
    return true;
}

static void step(app_state *app) {
    require_ok(game_step(&app->game, app->input), "go on");
    app->input.throws = app->input.jump = false;
    for (int i = 0; i < app->game.crater_count; i++) {
        paint_level(app, KIND_GROUND, app->game.craters[i]);
    }
}

static void draw_score(const app_state *app) {
    const game_state *game = &app->game;
    for (int i = 0; i < game->lives; i++) {
        SDL_RenderCopy(app->renderer, app->heart, NULL, &(SDL_Rect){16 + 38 * i, 16, 30, 28});
    }
    for (int i = 0; i < game->keys; i++) {
        SDL_RenderCopy(app->renderer, app->art[KIND_KEY], NULL,
                       &(SDL_Rect){game->level.w - 68 - 60 * i, 18, 52, 22});
    }
    const char *title = "Burrow - get the keys: arrows walk and climb, Space jumps, a click digs";
    if (game_is_won(game)) {
        title = "Burrow - you found every key! R plays again";
    } else if (game->lives == 0) {
        title = "Burrow - no lives are left. R plays again";
    }
    SDL_SetWindowTitle(app->window, title);
}

static void draw(const app_state *app) {
    const game_state *game = &app->game;
    const SDL_Color sky = game_is_won(game)  ? (SDL_Color){135, 200, 240, 255}
                          : game->lives == 0 ? (SDL_Color){10, 10, 18, 255}
                                             : (SDL_Color){30, 36, 68, 255};
    SDL_SetRenderDrawColor(app->renderer, sky.r, sky.g, sky.b, sky.a);
    SDL_RenderClear(app->renderer);
    for (const thing *it = game->things; it < game->things + MAX_THINGS; it++) {
        if (it->body) {
            const hmk_rect extent = hmk_mask_extent(game->masks[it->kind]);
            const hmk_vec at = it->mover.at;
            const SDL_Rect place = {at.x + extent.x, at.y + extent.y, extent.w, extent.h};
            const bool mirrored = it == game->hero && app->faces_left;
            SDL_RenderCopyEx(app->renderer, app->art[it->kind], NULL, &place, 0, NULL,
                             mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
        }
    }
    draw_score(app);
    SDL_RenderPresent(app->renderer);
}

int main(int argc, char *argv[]) {
    (void)argc, (void)argv; /* SDL's entry point on Windows needs them */
    app_state app = {0};
    open_app(&app);
    restart(&app);
    double played_until = SDL_GetTicks();
    while (read_input(&app)) {
        const double now = SDL_GetTicks();
        played_until = SDL_max(played_until, now - 250); /* after a stall, skip ahead */
        if (played_until > now) {
            SDL_Delay(1);
            continue;
        }
        while (played_until <= now) {
            step(&app);
            played_until += 1000.0 / STEPS_PER_SECOND;
        }
        draw(&app);
    }
    close_app(&app);
    return EXIT_SUCCESS;
}
