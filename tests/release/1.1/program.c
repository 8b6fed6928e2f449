/* A game's use of what 1.1.0 added to the library, written against that release. */
#include "heart.h.in"

#include <hitmask/hitmask.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    GROUND = 1,
    HERO = 2,
    COIN = 4,
    BALL = 8
};

typedef struct {
    hmk_world *world;
    hmk_body floor, wall, ledge, coin, hero;
} level;

static const hmk_vec origin = {0, 0};

static void must(hmk_status status) {
    if (status != HMK_OK) {
        printf("%s\n", hmk_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static void print_mask(const char *name, const hmk_mask *mask) {
    const hmk_rect bounds = hmk_mask_bounds(mask);
    printf("%s: %d solid, %dx%d at %d,%d\n", name, (int)hmk_mask_count(mask), bounds.w, bounds.h,
           bounds.x, bounds.y);
}

static void list_pack(const hmk_pack *pack) {
    for (size_t i = 0; i < hmk_pack_count(pack); i++) {
        const hmk_frame *frame = hmk_pack_frame(pack, i);
        printf("%d ms, ", frame->duration_ms);
        print_mask(frame->name, frame->mask);
    }
    for (size_t i = 0; hmk_pack_tag_at(pack, i); i++) {
        const hmk_tag *tag = hmk_pack_tag_at(pack, i);
        printf("tag %s: %d frames, from %d\n", tag->name, (int)tag->count, (int)tag->frames[0]);
    }
    for (size_t i = 0; hmk_pack_hitbox_at(pack, i); i++) {
        const hmk_hitbox *hitbox = hmk_pack_hitbox_at(pack, i);
        printf("on frame %d, ", (int)hitbox->frame);
        print_mask(hitbox->name, hitbox->mask);
    }
}

static void swing_with_y_down(void) {
    hmk_pack *pack = NULL;
    must(hmk_pack_from_file("game.hmk", &(hmk_mask_options){.y_down = true}, &pack));
    const hmk_tag *swing = hmk_pack_tag(pack, "knight/swing");
    const hmk_mask *target = hmk_pack_hitbox(pack, 0, "hurt");
    for (size_t i = 0; i < swing->count; i++) {
        const hmk_mask *sword = hmk_pack_hitbox(pack, swing->frames[i], "attack");
        printf("swing %d: %d\n", (int)i,
               (int)hmk_overlap_count(sword, origin, target, (hmk_vec){24, -10}));
    }
    hmk_pack_destroy(pack);
}

static void write_pack(const hmk_mask *heart) {
    const size_t places[] = {0, 0};
    const hmk_frame frame = {"heart", heart, 0, 80};
    const hmk_tag tag = {"beat", places, 2};
    const hmk_hitbox hitbox = {"hurt", 0, heart};
    const hmk_pack_contents contents = {.frames = &frame,
                                        .frame_count = 1,
                                        .tags = &tag,
                                        .tag_count = 1,
                                        .hitboxes = &hitbox,
                                        .hitbox_count = 1};
    uint8_t *bytes = NULL;
    size_t size = 0;
    must(hmk_pack_encode_contents(&contents, NULL, &bytes, &size));
    printf("encoded: version %d, %d bytes, ending in %d\n", bytes[8], (int)size, bytes[size - 1]);
    hmk_free(bytes);
}

static void turn_and_dig(const hmk_mask *heart) {
    hmk_pose *pose = NULL;
    hmk_mask *dug = NULL;
    must(hmk_pose_create(heart, NULL, &pose));
    must(hmk_pose_set(pose, heart, &(hmk_transform){.degrees = 70, .stretch = {1, 1.5}}));
    const hmk_contact_result contact =
        hmk_shape_contact(hmk_mask_shape(heart), origin, hmk_pose_shape(pose), (hmk_vec){9, 12});
    printf("pose: %d shared, towards %.3f,%.3f\n", (int)contact.count, contact.normal.x,
           contact.normal.y);
    must(hmk_mask_copy(heart, &dug));
    hmk_mask_erase(dug, origin, hmk_pose_shape(pose), (hmk_vec){9, 12});
    print_mask("dug", dug);
    must(hmk_mask_restore(dug, heart));
    print_mask("restored", dug);
    hmk_mask_destroy(dug);
    hmk_pose_destroy(pose);
}

static hmk_body add(hmk_world *world, hmk_rect rect, uint32_t layers, hmk_vec one_way) {
    const hmk_body_options options = {.shape = hmk_rect_shape(0, 0, rect.w, rect.h),
                                      .at = {rect.x, rect.y},
                                      .layers = layers,
                                      .one_way = one_way};
    hmk_body body = 0;
    must(hmk_world_add(world, &options, &body));
    return body;
}

static level make_level(void) {
    level made = {0};
    must(hmk_world_create(NULL, &made.world));
    made.floor = add(made.world, (hmk_rect){-50, -10, 300, 10}, GROUND, origin);
    made.wall = add(made.world, (hmk_rect){120, 0, 10, 90}, GROUND, origin);
    made.ledge = add(made.world, (hmk_rect){0, 20, 60, 4}, GROUND, (hmk_vec){0, 1});
    made.coin = add(made.world, (hmk_rect){30, 26, 4, 4}, COIN, origin);
    made.hero = add(made.world, (hmk_rect){5, 0, 8, 12}, HERO, origin);
    return made;
}

static void move_hero(const level *in, const char *what, hmk_vecf by, hmk_move_options options) {
    hmk_mover mover = {0};
    must(hmk_world_move(in->world, in->hero, &mover, by, 0, &options));
    printf("%s: at %d,%d, floor %d, wall %d\n", what, mover.at.x, mover.at.y, mover.on_floor,
           mover.on_wall);
}

static void jump_and_ride(const level *in) {
    const hmk_move_options walking = {.mode = HMK_MOVE_SLIDE, .corner_nudge = 2, .passes = COIN};
    move_hero(in, "jump", (hmk_vecf){0, 40}, walking);
    move_hero(in, "land", (hmk_vecf){0, -40}, walking);
    move_hero(in, "walk", (hmk_vecf){40, -1}, walking);
    hmk_push_result push;
    must(hmk_world_push(in->world, in->ledge, (hmk_vec){6, 10}, HERO, &walking, &push));
    const hmk_world_hit below = hmk_world_cast(in->world, in->hero, (hmk_vec){0, -1}, NULL);
    printf("lift: %d moved, %d crushed, on the ledge %d\n", (int)push.moved_count,
           (int)push.crushed_count, below.body == in->ledge);
    move_hero(in, "drop", (hmk_vecf){0, -90}, (hmk_move_options){.drop_through = true});
    move_hero(in, "glide", (hmk_vecf){90, 30}, (hmk_move_options){.mode = HMK_MOVE_GLIDE});
}

static void look_about(const level *in) {
    hmk_world_hit hits[4];
    const size_t count = hmk_world_sweep_all(in->world, hmk_rect_shape(0, 0, 2, 2),
                                             (hmk_vec){31, 80}, (hmk_vec){31, -80}, NULL, hits, 4);
    for (size_t i = 0; i < count && i < 4; i++) {
        printf("shot: stopped at y %d\n", hits[i].sweep.position.y);
    }
    printf("%d on the ground; in sight %d, behind the wall %d\n",
           (int)hmk_world_bodies(in->world, &(hmk_query_options){.layers = GROUND}, NULL, 0),
           hmk_world_line_of_sight(in->world, (hmk_vec){0, 70}, (hmk_vec){100, 80}, NULL),
           hmk_world_line_of_sight(in->world, (hmk_vec){0, 70}, (hmk_vec){200, 80}, NULL));
}

static void bounce_and_roll_back(const level *in) {
    const hmk_body body = add(in->world, (hmk_rect){-30, 50, 4, 4}, BALL, origin);
    hmk_world *saved = NULL;
    must(hmk_world_copy(in->world, &saved));
    hmk_ball ball = {
        .velocity = {0.25, 0}, .gravity = {0, -0.5}, .restitution = 0.5, .friction = 1};
    int steps = 0;
    for (; !ball.at_rest && steps < 500; steps++) {
        must(hmk_world_bounce(in->world, body, &ball, NULL));
    }
    printf("ball: at %d,%d after %d steps\n", ball.at.x, ball.at.y, steps);
    must(hmk_world_set_positions(in->world, &in->coin, &ball.at, 1));
    hmk_step_result step;
    must(hmk_world_step(in->world, &step));
    printf("%d began\n", (int)step.began_count);
    must(hmk_world_restore(in->world, saved));
    hmk_body_options settings;
    must(hmk_world_get(in->world, body, &settings));
    must(hmk_world_remove(in->world, body));
    printf("rolled back to %d,%d; removing twice gives %d, and no such kernel %d\n", settings.at.x,
           settings.at.y, (int)hmk_world_remove(in->world, body), (int)hmk_use_kernel("none"));
    hmk_world_destroy(saved);
}

int main(void) {
    hmk_pack *pack = NULL;
    must(hmk_pack_from_file("game.hmk", NULL, &pack));
    list_pack(pack);
    hmk_pack_destroy(pack);
    swing_with_y_down();

    must(heart_load(NULL, &pack));
    print_mask("the header's hitbox", hmk_pack_hitbox(pack, HEART_FRAME_COUNT - 1, "hurt"));
    write_pack(hmk_pack_frame(pack, 0)->mask);
    turn_and_dig(hmk_pack_frame(pack, 0)->mask);
    hmk_pack_destroy(pack);

    const level game = make_level();
    jump_and_ride(&game);
    look_about(&game);
    bounce_and_roll_back(&game);
    hmk_world_destroy(game.world);
    return EXIT_SUCCESS;
}
