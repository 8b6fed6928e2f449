/* A first game: the arrow keys move the player, and the title counts its overlap with the enemy. */
#include <SDL.h>
#include <SDL_image.h>
#include <hitmask/hitmask.h>
#include <stdio.h>
#include <stdlib.h>

/* The player's Position in the sandbox. Put your own numbers here. */
static const hmk_vec start = {160, 95};

typedef struct {
    SDL_Texture *picture;
    SDL_Rect place; /* where the picture is drawn; x and y are its top left */
    const hmk_mask *mask;
} sprite;

static _Noreturn void fail(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

static hmk_pack *load_masks(const char *path) {
    const hmk_mask_options options = {.y_down = true};
    hmk_pack *masks = NULL;
    const hmk_status status = hmk_pack_from_file(path, &options, &masks);
    if (status != HMK_OK) {
        fail(path, hmk_status_text(status));
    }
    return masks;
}

static sprite load_sprite(SDL_Renderer *renderer, const char *path, const hmk_pack *masks,
                          const char *name) {
    const hmk_frame *frame = hmk_pack_find(masks, name);
    if (!frame) {
        fail(name, "the pack has no mask of this name");
    }
    sprite loaded = {.picture = IMG_LoadTexture(renderer, path), .mask = frame->mask};
    if (!loaded.picture) {
        fail(path, SDL_GetError());
    }
    SDL_QueryTexture(loaded.picture, NULL, NULL, &loaded.place.w, &loaded.place.h);
    return loaded;
}

static int64_t shared_pixels(const sprite *a, const sprite *b) {
    const hmk_vec a_at = {a->place.x, a->place.y};
    const hmk_vec b_at = {b->place.x, b->place.y};
    return hmk_overlap_count(a->mask, a_at, b->mask, b_at);
}

static void draw(SDL_Renderer *renderer, const sprite *player, const sprite *enemy) {
    const bool is_hit = shared_pixels(player, enemy) > 0;
    SDL_SetRenderDrawColor(renderer, is_hit ? 140 : 30, 36, 68, 255);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, enemy->picture, NULL, &enemy->place);
    SDL_RenderCopy(renderer, player->picture, NULL, &player->place);
    SDL_RenderPresent(renderer);
}

static int bottom(const sprite *it) {
    return it->place.y + it->place.h;
}

/* Puts the player at `start`, with room for it on every side of the enemy. */
static void arrange(SDL_Renderer *renderer, sprite *player, sprite *enemy) {
    enemy->place.x = player->place.w;
    enemy->place.y = player->place.h;
    player->place.x = enemy->place.x + start.x;
    player->place.y = bottom(enemy) - start.y - player->place.h;
    SDL_RenderSetLogicalSize(renderer, enemy->place.w + 2 * player->place.w,
                             enemy->place.h + 2 * player->place.h);
}

/* Shows the player's position as the sandbox would, and the count. */
static void set_title(SDL_Window *window, const sprite *player, const sprite *enemy) {
    char title[100];
    snprintf(title, sizeof title, "player at %d, %d: %lld px overlap",
             player->place.x - enemy->place.x, bottom(enemy) - bottom(player),
             (long long)shared_pixels(player, enemy));
    SDL_SetWindowTitle(window, title);
}

static void steer(sprite *player, SDL_Keysym key) {
    const int step = key.mod & KMOD_SHIFT ? 10 : 1;
    player->place.x += key.sym == SDLK_RIGHT ? step : key.sym == SDLK_LEFT ? -step : 0;
    player->place.y += key.sym == SDLK_DOWN ? step : key.sym == SDLK_UP ? -step : 0;
}

int main(int argc, char *argv[]) {
    (void)argc, (void)argv; /* SDL's entry point on Windows needs them */
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(640, 480, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
        fail("SDL", SDL_GetError());
    }
    hmk_pack *masks = load_masks("masks.hmk");
    sprite enemy = load_sprite(renderer, "enemy.png", masks, "enemy");
    sprite player = load_sprite(renderer, "player.png", masks, "player");
    arrange(renderer, &player, &enemy);

    SDL_Event event;
    while (SDL_WaitEvent(&event) && event.type != SDL_QUIT) {
        if (event.type == SDL_KEYDOWN) {
            steer(&player, event.key.keysym);
        }
        draw(renderer, &player, &enemy);
        set_title(window, &player, &enemy);
    }

    hmk_pack_destroy(masks);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return EXIT_SUCCESS;
}
