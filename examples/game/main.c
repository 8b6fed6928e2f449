/* Burrow: dig and climb to four keys before the ghosts catch you. This file is its window. */
#include "game.h"

#include <SDL.h>
#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *art[KIND_COUNT];
    SDL_Texture *heart;
    SDL_Surface *hills; /* as they are before any digging */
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

static SDL_Texture *load_texture(SDL_Renderer *renderer, const char *folder, const char *name) {
    SDL_Surface *image = load_image(folder, name);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, image->w, image->h);
    require(texture != NULL, "make a texture", NULL);
    SDL_UpdateTexture(texture, NULL, image->pixels, image->pitch);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_FreeSurface(image);
    return texture;
}

static void open_app(app_state *app) {
    require(SDL_Init(SDL_INIT_VIDEO) == 0, "start SDL", NULL);
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    require(SDL_CreateWindowAndRenderer(GAME_WIDTH, GAME_HEIGHT, SDL_WINDOW_RESIZABLE, &app->window,
                                        &app->renderer) == 0,
            "open a window", NULL);
    SDL_RenderSetLogicalSize(app->renderer, GAME_WIDTH, GAME_HEIGHT);

    char *base = SDL_GetBasePath();
    char folder[2048];
    snprintf(folder, sizeof folder, "%sburrow-data/", base ? base : "");
    SDL_free(base);
    require_ok(load_masks(folder, &app->masks), "load the masks");
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        app->art[kind] = load_texture(app->renderer, folder, kind_name((thing_kind)kind));
    }
    app->heart = load_texture(app->renderer, folder, "heart");
    app->hills = load_image(folder, kind_name(KIND_HILLS));
}

static void close_app(app_state *app) {
    game_end(&app->game);
    hmk_pack_destroy(app->masks);
    SDL_FreeSurface(app->hills);
    SDL_DestroyRenderer(app->renderer);
    SDL_DestroyWindow(app->window);
    SDL_Quit();
}

/* With y down, a mask's pixel (x, y) is the image's pixel (x, y): nothing needs flipping. */
static void repaint_ground(app_state *app, hmk_rect area) {
    SDL_Color *row = SDL_malloc(sizeof *row * (size_t)app->hills->w);
    require(row != NULL, "repaint the hills", "out of memory");
    for (int y = area.y; y < area.y + area.h; y++) {
        const SDL_Color *art = (SDL_Color *)app->hills->pixels + (ptrdiff_t)y * app->hills->w;
        for (int x = area.x; x < area.x + area.w; x++) {
            row[x] = art[x];
            row[x].a = hmk_mask_get(app->game.ground, (hmk_vec){x, y}) ? art[x].a : 0;
        }
        SDL_UpdateTexture(app->art[KIND_HILLS], &(SDL_Rect){area.x, y, area.w, 1}, row + area.x,
                          app->hills->pitch);
    }
    SDL_free(row);
}

static void restart(app_state *app) {
    game_end(&app->game);
    require_ok(game_start(&app->game, app->masks), "start the game");
    repaint_ground(app, (hmk_rect){0, 0, app->hills->w, app->hills->h});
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
        } else if (key == SDL_SCANCODE_SPACE || key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W) {
            app->input.jump = true;
        } else if (key == SDL_SCANCODE_R) {
            restart(app);
        }
    }
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    app->input.walk = (held[SDL_SCANCODE_RIGHT] || held[SDL_SCANCODE_D]) -
                      (held[SDL_SCANCODE_LEFT] || held[SDL_SCANCODE_A]);
    app->input.drop = held[SDL_SCANCODE_DOWN] || held[SDL_SCANCODE_S];
    app->faces_left = app->input.walk ? app->input.walk < 0 : app->faces_left;
    return true;
}

static void step(app_state *app) {
    require_ok(game_step(&app->game, app->input), "go on");
    app->input.throws = app->input.jump = false;
    for (int i = 0; i < app->game.crater_count; i++) {
        repaint_ground(app, app->game.craters[i]);
    }
}

static void draw_score(const app_state *app) {
    const game_state *game = &app->game;
    for (int i = 0; i < game->lives; i++) {
        SDL_RenderCopy(app->renderer, app->heart, NULL, &(SDL_Rect){16 + 38 * i, 16, 30, 28});
    }
    for (int i = 0; i < game->keys; i++) {
        SDL_RenderCopy(app->renderer, app->art[KIND_KEY], NULL,
                       &(SDL_Rect){GAME_WIDTH - 68 - 60 * i, 18, 52, 22});
    }
    const char *title = "Burrow - get the keys: arrows walk, Space jumps, Down drops, a click digs";
    if (game->keys == KEY_COUNT) {
        title = "Burrow - you found every key! R plays again";
    } else if (game->lives == 0) {
        title = "Burrow - no lives are left. R plays again";
    }
    SDL_SetWindowTitle(app->window, title);
}

static void draw(const app_state *app) {
    const game_state *game = &app->game;
    const SDL_Color sky = game->keys == KEY_COUNT ? (SDL_Color){135, 200, 240, 255}
                          : game->lives == 0      ? (SDL_Color){10, 10, 18, 255}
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
