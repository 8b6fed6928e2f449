/* describe_pack FILE.hmk MARGIN prints, as JSON, what an engine must find at each pixel.
 *
 * `frames` has a `name`, a `duration_ms` and `masks` for each frame. The first mask is the frame's
 * own, and the rest are its hitboxes. Each has a `name`, and `rows` whose first pixel is at `x`,
 * `y`, with y down. A pixel is # if it is solid, . if it is empty, and ? if it is within MARGIN of
 * the other kind. `tags` has a `name` and `frames` for each. */
#include <hitmask/hitmask.h>

#include <jansson.h>
#include <stdlib.h>

static json_t *describe_mask(const char *name, const hmk_mask *mask, int32_t margin) {
    hmk_mask *grown = NULL;
    hmk_mask *shrunk = NULL;
    hmk_rect area = hmk_mask_extent(mask);
    area = (hmk_rect){area.x - 4, area.y - 4, area.w + 8, area.h + 8};
    char *row = calloc((size_t)area.w + 1, 1);
    if (!row || hmk_mask_grow(mask, margin, &grown) || hmk_mask_grow(mask, -margin, &shrunk)) {
        abort();
    }
    json_t *rows = json_array();
    for (int32_t y = 0; y < area.h; y++) {
        for (int32_t x = 0; x < area.w; x++) {
            hmk_vec at = {area.x + x, area.y + y};
            row[x] = ".?#"[hmk_mask_get(grown, at) + hmk_mask_get(shrunk, at)];
        }
        json_array_append_new(rows, json_string(row));
    }
    free(row);
    hmk_mask_destroy(grown);
    hmk_mask_destroy(shrunk);
    return json_pack("{ss si si so}", "name", name, "x", area.x, "y", area.y, "rows", rows);
}

static json_t *describe_frame(const hmk_pack *pack, size_t index, int32_t margin) {
    const hmk_frame *frame = hmk_pack_frame(pack, index);
    json_t *masks = json_pack("[o]", describe_mask(frame->name, frame->mask, margin));
    const hmk_hitbox *hitbox = NULL;
    for (size_t i = 0; (hitbox = hmk_pack_hitbox_at(pack, i)); i++) {
        if (hitbox->frame == index) {
            json_array_append_new(masks, describe_mask(hitbox->name, hitbox->mask, margin));
        }
    }
    return json_pack("{ss si so}", "name", frame->name, "duration_ms", frame->duration_ms, "masks",
                     masks);
}

static json_t *describe_tag(const hmk_tag *tag) {
    json_t *frames = json_array();
    for (size_t i = 0; i < tag->count; i++) {
        json_array_append_new(frames, json_integer((json_int_t)tag->frames[i]));
    }
    return json_pack("{ss so}", "name", tag->name, "frames", frames);
}

int main(int argc, char **argv) {
    hmk_pack *pack = NULL;
    if (argc != 3 || hmk_pack_from_file(argv[1], &(hmk_mask_options){.y_down = true}, &pack)) {
        return 1;
    }
    json_t *frames = json_array();
    json_t *tags = json_array();
    for (size_t i = 0; i < hmk_pack_count(pack); i++) {
        json_array_append_new(frames, describe_frame(pack, i, (int32_t)strtol(argv[2], NULL, 10)));
    }
    for (size_t i = 0; hmk_pack_tag_at(pack, i); i++) {
        json_array_append_new(tags, describe_tag(hmk_pack_tag_at(pack, i)));
    }
    json_t *all = json_pack("{so so}", "frames", frames, "tags", tags);
    int status = json_dumpf(all, stdout, JSON_INDENT(1));
    json_decref(all);
    hmk_pack_destroy(pack);
    return status != 0;
}
