#include "editor/probes/swarm.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/camera.h"
#include "support/allocate.h"
#include "support/os/system.h"
#include "ui/hash.h"

#include <math.h>
#include <stdlib.h>

#define ROOM_EACH 5.0 /* times a member's own area */
#define TOP_SPEED 70.0
#define TOP_SPIN 180.0

static void drop_world(Swarm *swarm) {
    hmk_world_destroy(swarm->world);
    swarm->world = NULL;
    for (size_t i = 0; i < swarm->count; i++) {
        hmk_pose_destroy(swarm->members[i].pose);
        swarm->members[i].pose = NULL;
    }
    hmk_mask_destroy(swarm->word);
    swarm->word = NULL;
    swarm->has_poses = false;
    swarm->found = (hmk_step_result){0};
    swarm->total = 0;
}

void swarm_free(Swarm *swarm) {
    drop_world(swarm);
    free(swarm->members);
    *swarm = (Swarm){.threads = swarm->threads};
}

void swarm_note_time(double *smoothed, double seconds) {
    *smoothed = *smoothed > 0 ? *smoothed + (seconds - *smoothed) / 16 : seconds;
}

/* From 0 to 1. It follows from the member alone, so a larger swarm starts as a smaller one does. */
static double trait(size_t member, uint64_t which) {
    return (double)(hash_mix(member, which) >> 11) / 9007199254740992.0;
}

static void set_count(Swarm *swarm, size_t count) {
    swarm->members = allocate_room(swarm->members, &swarm->capacity, count, sizeof *swarm->members);
    for (size_t i = swarm->count; i < count; i++) {
        swarm->members[i] = (SwarmMember){
            .at = {trait(i, 0), trait(i, 1)},
            .speed = {(2 * trait(i, 2) - 1) * TOP_SPEED, (2 * trait(i, 3) - 1) * TOP_SPEED},
            .angle = 360 * trait(i, 4),
            .spin = (2 * trait(i, 5) - 1) * TOP_SPIN};
    }
    swarm->count = count;
}

static void turn(Swarm *swarm, SwarmMember *member) {
    hmk_transform next = member->turn;
    next.degrees = floor(member->angle);
    if (hmk_pose_set(member->pose, member->pixels->mask, &next) == HMK_OK) {
        member->turn = next;
    }
    hmk_world_set_shape(swarm->world, member->body, hmk_pose_shape(member->pose));
}

static void collide(Swarm *swarm) {
    double started = system_seconds();
    for (size_t i = 0; i < swarm->count; i++) {
        SwarmMember *member = &swarm->members[i];
        member->pixel = world_position(swarm->arena.x + member->at.x * swarm->arena.w,
                                       swarm->arena.y + member->at.y * swarm->arena.h);
        hmk_world_set_position(swarm->world, member->body, member->pixel);
        if (member->pose) {
            turn(swarm, member);
        }
    }
    if (hmk_world_step(swarm->world, &swarm->found) != HMK_OK) {
        swarm->found = (hmk_step_result){0};
    }
    swarm_note_time(&swarm->collision_seconds, system_seconds() - started);
    swarm->total = 0;
    for (size_t i = 0; i < swarm->found.pair_count; i++) {
        swarm->total += swarm->found.pairs[i].count;
    }
    for (size_t i = 0; i < swarm->count && swarm->has_poses; i++) {
        SwarmMember *member = &swarm->members[i];
        hmk_transform_extent(&member->turn, hmk_mask_extent(member->pixels->mask), &member->extent);
    }
}

/* Each turns about its middle. */
static bool give_poses(Swarm *swarm, const Scene *scene) {
    bool worked = hmk_mask_create(64, 1, NULL, &swarm->word) == HMK_OK;
    for (size_t i = 0; i < swarm->count && worked; i++) {
        SwarmMember *member = &swarm->members[i];
        member->pixels = sprite_pixels(scene, scene_sprite(scene, member->model));
        UiPoint middle =
            ui_rect_middle(world_rect(hmk_mask_extent(member->pixels->mask), (hmk_vec){0, 0}));
        member->turn = (hmk_transform){.pivot = {middle.x, middle.y}};
        worked = hmk_pose_create(member->pixels->mask, &member->turn, &member->pose) == HMK_OK;
    }
    swarm->has_poses = worked;
    return worked;
}

/* The arena lies above the origin's row of models, with the same crowding at any count. */
static void rebuild(Swarm *swarm, const Scene *scene) {
    SpriteId models[MAX_SWARM_MODELS];
    size_t model_count = 0;
    UiPoint sum = {0, 0};
    double tallest = 0;
    for (size_t i = 0; i < scene_count(scene) && model_count < MAX_SWARM_MODELS; i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        if (!sprite->hidden) {
            UiRect extent = sprite_extent(scene, sprite);
            sum = (UiPoint){sum.x + extent.w * extent.h, sum.y + 1};
            tallest = ui_max(tallest, extent.h);
            models[model_count++] = sprite->id;
        }
    }
    double wanted = ui_clamp(scene_settings(scene)->swarm, 0, MAX_SWARM);
    hmk_world_options options = {.count_pixels = true,
                                 .parallel_for = swarm->threads.parallel_for,
                                 .parallel_user = swarm->threads.user};
    drop_world(swarm);
    if (!model_count || wanted == 0 || hmk_world_create(&options, &swarm->world) != HMK_OK) {
        swarm->count = 0;
        swarm->arena = (UiRect){0};
        return;
    }
    set_count(swarm, (size_t)wanted);
    double side = sqrt(wanted * ROOM_EACH * sum.x / sum.y);
    swarm->arena = (UiRect){0, tallest + 16, ceil(side * 1.15), ceil(side / 1.15)};
    for (size_t i = 0; i < swarm->count; i++) {
        SwarmMember *member = &swarm->members[i];
        member->model = models[i % model_count];
        hmk_body_options body = {.shape = scene_look(scene, member->model)->shape, .user = member};
        member->body = 0;
        hmk_world_add(swarm->world, &body, &member->body);
    }
    if (swarm->spins && !give_poses(swarm, scene)) {
        swarm->spins = false;
        drop_world(swarm);
        swarm->count = 0;
        return;
    }
    collide(swarm);
}

void swarm_follow(Swarm *swarm, const Scene *scene) {
    bool wanted = swarm->world || scene_settings(scene)->swarm > 0;
    if (wanted && (!swarm->world || swarm->revision != scene_revision(scene) ||
                   swarm->spins != swarm->has_poses)) {
        swarm->revision = scene_revision(scene);
        rebuild(swarm, scene);
    }
}

bool swarm_is_moving(const Swarm *swarm) {
    return swarm->count > 0 && !swarm->is_paused;
}

static void bounce(double *at, double *speed, double by) {
    *at += *speed * by;
    if (*at < 0 || *at > 1) {
        *speed = -*speed;
        *at = ui_clamp(*at, 0, 1);
    }
}

void swarm_tick(Swarm *swarm, double now) {
    double elapsed = ui_clamp(now - swarm->last_tick, 0, 0.1);
    swarm->last_tick = now;
    if (!swarm_is_moving(swarm)) {
        return;
    }
    for (size_t i = 0; i < swarm->count; i++) {
        SwarmMember *member = &swarm->members[i];
        bounce(&member->at.x, &member->speed.x, elapsed / swarm->arena.w);
        bounce(&member->at.y, &member->speed.y, elapsed / swarm->arena.h);
        member->angle = fmod(member->angle + member->spin * elapsed + 360, 360);
    }
    collide(swarm);
}
