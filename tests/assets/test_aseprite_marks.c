/* An Aseprite file's tags, and its slices and layers as hitboxes. */
#include "ase_writer.h"
#include "assets/bake/hitboxes.h"
#include "assets/export/export.h"
#include "opened.h"

static void add_tag(AseFile *file, const char *name, int from, int to, int direction) {
    ase_chunk(file, 0x2018);
    ase_number(file, 1, 10);
    ase_number(file, from, 2);
    ase_number(file, to, 2);
    ase_number(file, direction, 13);
    ase_text(file, name);
}

/* With a nine-patch centre and a pivot. */
static void start_slice(AseFile *file, const char *name, int keys) {
    ase_chunk(file, 0x2022);
    ase_number(file, keys, 4);
    ase_number(file, 3, 8);
    ase_text(file, name);
}

static void add_key(AseFile *file, int frame, hmk_rect bounds, hmk_vec pivot) {
    const int32_t fields[] = {frame, bounds.x, bounds.y, bounds.w, bounds.h, 9,
                              9,     9,        9,        pivot.x,  pivot.y};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        ase_number(file, fields[i], 4);
    }
}

static void save_with_frames(AseFile *file, int more) {
    for (int i = 0; i < more; i++) {
        ase_frame(file, 0);
    }
    ase_save(file, "a.ase");
}

static const hmk_mask *hitbox_of(Asset *asset, const char *name, int32_t frame) {
    return mask_of(asset_for_hitbox(asset, name), frame);
}

TEST(tags_keep_their_direction_and_get_names_of_their_own) {
    AseFile file = {.width = 1, .height = 1};
    add_tag(&file, "walk", 0, 2, 0);
    add_tag(&file, "walk", 1, 3, 1);
    add_tag(&file, "sway", 0, 2, 2);
    add_tag(&file, "back", 1, 3, 3);
    add_tag(&file, "long", 2, 9, 0);
    add_tag(&file, "gone", 8, 9, 0);
    save_with_frames(&file, 3);
    const Asset *asset = open_plain("a.ase");
    assert_tag(asset, "walk", "012");
    assert_tag(asset, "walk_2", "321");
    assert_tag(asset, "sway", "0121");
    assert_tag(asset, "back", "3212");
    assert_tag(asset, "long", "23");
    assert_null(asset_tag(asset, "gone").name);
    assert_says(asset_note(asset), "\"long\"|2 to 9|walk_2");
}

TEST(a_slices_key_lasts_until_the_next) {
    AseFile file = {.width = 10, .height = 8};
    start_slice(&file, "hurt", 3);
    add_key(&file, 4, (hmk_rect){-2, 6, 3, 4}, (hmk_vec){0, 0});
    add_key(&file, 1, (hmk_rect){2, 1, 4, 3}, (hmk_vec){1, 3});
    add_key(&file, 3, (hmk_rect){2, 1, 0, 3}, (hmk_vec){0, 0});
    ase_chunk(&file, 0x2020);
    ase_number(&file, 3, 4);
    ase_text(&file, "remark");
    ase_number(&file, 0xFF332211, 4);
    save_with_frames(&file, 5);
    Asset *asset = open_plain("a.ase");
    assert_int_equal(asset_hitbox_info(asset, 0).color, 0x112233);
    assert_int_equal(hmk_mask_count(hitbox_of(asset, "hurt", 0)), 0);
    assert_rect(hmk_mask_bounds(hitbox_of(asset, "hurt", 2)), 2, 4, 4, 3);
    assert_int_equal(hmk_mask_count(hitbox_of(asset, "hurt", 3)), 0);
    assert_rect(hmk_mask_bounds(hitbox_of(asset, "hurt", 5)), -2, -2, 3, 4);
    Asset *moved = open_with("a.ase", RECIPE(.origin_mode = ORIGIN_PIVOT));
    assert_rect(hmk_mask_bounds(hitbox_of(moved, "hurt", 1)), -1, 0, 4, 3);
}

static void write_fighter(const char *attack) {
    static const char *const names[] = {"body", "Attack", "Hitboxes", "shield", "wind", "feet"};
    AseFile file = {.width = 6, .height = 2, .flags = 1};
    for (int i = 0; i < (int)COUNT_OF(names); i++) {
        ase_layer(&file, names[i],
                  (AseLayerFields){
                      .flags = i == 0, .type = i == 2, .depth = i == 3, .fading = i ? 200 : 0});
    }
    ase_art(&file, (AseCelFields){0}, "#/#");
    ase_art(&file, (AseCelFields){.layer = 4, .x = 5}, "##");
    ase_art(&file, (AseCelFields){.layer = 5}, "###");
    start_slice(&file, "feet", 1);
    add_key(&file, 0, (hmk_rect){0, 1, 1, 1}, (hmk_vec){0, 0});
    ase_frame(&file, 0);
    ase_link(&file, (AseCelFields){0}, 0);
    ase_art(&file, (AseCelFields){.layer = 1, .x = 2}, attack);
    ase_save(&file, "a.ase");
}

TEST(a_layer_is_the_hitbox_of_its_name_however_faint) {
    write_fighter("#.#");
    Asset *asset = open_plain("a.ase");
    assert_int_equal(asset_hitbox_count(asset), 3);
    assert_string_equal(asset_hitbox_info(asset, 1).name, "Attack");
    assert_string_equal(asset_hitbox_info(asset, 2).name, "shield");
    assert_int_equal(hmk_mask_count(hitbox_of(asset, "Attack", 0)), 0);
    assert_mask(hitbox_of(asset, "Attack", 1), "#.#");
    assert_rect(hmk_mask_bounds(hitbox_of(asset, "Attack", 1)), 2, 1, 3, 1);
    assert_true(asset_knows_hitbox(asset, "wind"));
    assert_false(asset_knows_hitbox(asset, "rain"));
    assert_rect(hmk_mask_bounds(hitbox_of(asset, "wind", 0)), 5, 1, 1, 1);
    assert_rect(hmk_mask_bounds(hitbox_of(asset, "feet", 0)), 0, 0, 1, 1);
    Asset *flipped = open_with("a.ase", RECIPE(.flip_x = true));
    assert_rect(hmk_mask_bounds(hitbox_of(flipped, "Attack", 1)), 1, 1, 3, 1);
    write_fighter("####/####");
    assert_int_equal(store_poll(store).reloaded, 1);
    assert_int_equal(hmk_mask_count(hitbox_of(open_plain("a.ase"), "Attack", 1)), 8);
}

TEST(a_pack_holds_the_listed_layers_and_those_that_the_recipe_names) {
    write_fighter("#.#");
    Hitbox wind = {.name = "wind", .color = NO_COLOR};
    Asset *asset = open_with("a.ase", RECIPE(.hitboxes = {&wind, 1}));
    Buffer bytes = {0};
    ExportOptions options = {.format = EXPORT_HMK, .all_frames = true};
    assert_true(export_to_buffer(asset, &options, &bytes, NULL, NULL));
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_memory(bytes.bytes, bytes.size, NULL, &pack), HMK_OK);
    assert_null(hmk_pack_hitbox(pack, 0, "Attack"));
    assert_int_equal(hmk_mask_count(hmk_pack_hitbox(pack, 1, "Attack")), 2);
    assert_int_equal(hmk_mask_count(hmk_pack_hitbox(pack, 0, "wind")), 1);
    assert_null(hmk_pack_hitbox(pack, 0, "body"));
    hmk_pack_destroy(pack);
    buffer_free(&bytes);
}

TEST(a_slices_pivot_is_an_object_that_follows_the_origin_and_the_transform) {
    AseFile file = {.width = 10, .height = 8};
    start_slice(&file, "muzzle", 2);
    add_key(&file, 1, (hmk_rect){6, 1, 4, 3}, (hmk_vec){3, 1});
    add_key(&file, 2, (hmk_rect){5, 1, 4, 3}, (hmk_vec){3, 1});
    start_slice(&file, "hand", 1);
    add_key(&file, 0, (hmk_rect){1, 1, 1, 1}, (hmk_vec){0, 0});
    save_with_frames(&file, 2);
    hmk_pack *pack = pack_of(open_plain("a.ase"));
    assert_null(hmk_pack_object(pack, 0, "muzzle"));
    assert_object_is(hmk_pack_object(pack, 1, "muzzle"), "muzzle||||9,2,0,0|");
    assert_object_is(hmk_pack_object(pack, 2, "muzzle"), "muzzle||||8,2,0,0|");
    assert_object_is(hmk_pack_object(pack, 2, "hand"), "hand||||1,1,0,0|");
    hmk_pack_destroy(pack);
    pack = pack_of(open_with("a.ase", RECIPE(.origin_mode = ORIGIN_BOTTOM, .flip_x = true)));
    assert_object_is(hmk_pack_object(pack, 1, "muzzle"), "muzzle||||-4,-6,0,0|");
    hmk_pack_destroy(pack);
}

TEST(a_layer_that_is_split_off_leaves_the_mask_and_counts_at_any_opacity) {
    AseFile file = {.width = 3, .height = 1, .flags = 1};
    ase_layer(&file, "body", (AseLayerFields){.flags = 1});
    ase_layer(&file, "sword", (AseLayerFields){.flags = 1});
    ase_layer(&file, "aura", (AseLayerFields){.flags = 1, .fading = 255});
    for (int layer = 0; layer < 3; layer++) {
        ase_art(&file, (AseCelFields){.layer = layer, .x = layer}, "#");
    }
    ase_save(&file, "a.ase");
    Asset *asset = open_with("a.ase", RECIPE(.split = "sword\naura\n"));
    assert_mask(mask_of(asset, 0), "#..");
    assert_rect(hmk_mask_bounds(hitbox_of(asset, "sword", 0)), 1, 0, 1, 1);
    assert_rect(hmk_mask_bounds(hitbox_of(asset, "aura", 0)), 2, 0, 1, 1);
    assert_says(asset_note(open_with("a.ase", RECIPE(.layers = "body\naura\n"))),
                "\"aura\" adds nothing");
    assert_refused("a.ase", RECIPE(.split = "axe\n"), "no layer is named \"axe\"|body, sword");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(tags_keep_their_direction_and_get_names_of_their_own),
        WITH_STORE(a_slices_key_lasts_until_the_next),
        WITH_STORE(a_layer_is_the_hitbox_of_its_name_however_faint),
        WITH_STORE(a_pack_holds_the_listed_layers_and_those_that_the_recipe_names),
        WITH_STORE(a_slices_pivot_is_an_object_that_follows_the_origin_and_the_transform),
        WITH_STORE(a_layer_that_is_split_off_leaves_the_mask_and_counts_at_any_opacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
