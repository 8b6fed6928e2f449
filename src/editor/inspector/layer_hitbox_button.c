/* The button that makes one of the primary sprite's layers a hitbox. */
#include "editor/inspector/sections.h"

#include "assets/bake/layer_hitbox.h"
#include "editor/document/hitbox_edits.h"
#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

static bool shares_its_name(const LayerList *list, size_t index) {
    for (size_t i = 0; i < list->count; i++) {
        if (i != index && strcmp(list->layers[i].name, list->layers[index].name) == 0) {
            return true;
        }
    }
    return false;
}

/* A hitbox of its bare name would take in all the layers that are so called. */
static char *hitbox_name(const Asset *asset, size_t index) {
    const LayerList *list = asset_layers(asset);
    const char *name = list->layers[index].name;
    if (!asset_lists_hitbox(asset, name) && shares_its_name(list, index)) {
        return layer_path(list, index);
    }
    return allocate_text(name);
}

bool layer_hitbox_button(Ui *ui, UiRect *row, const Asset *asset, size_t index) {
    UiRect rect = ui_inset(ui_cut_right(row, 58), 0, 1);
    ui_cut_right(row, UI_GAP);
    /* Each row looks through all the layers, so those out of sight must not. */
    if (rect.y > ui->window.h || rect.y + rect.h < 0) {
        return false;
    }
    char *name = hitbox_name(asset, index);
    bool is_layer = *name && asset_has_hitbox_layer(asset, name);
    bool is_on = is_layer && asset_lists_hitbox(asset, name);
    free(name);
    return ui_button(ui, rect,
                     (UiControl){.name = ui_line("layer hitbox %zu", index).text,
                                 .label = "Hitbox",
                                 .tip = is_on ? "This layer is a hitbox"
                                              : "Make this layer a hitbox, and collide by it",
                                 .on = is_on,
                                 .disabled = !is_layer});
}

void switch_layer_hitbox(Document *document, size_t index) {
    const Asset *asset = document_primary_look(document)->asset;
    char *name = hitbox_name(asset, index);
    if (hitboxes_find(document_primary(document)->recipe.hitboxes, name)) {
        hitboxes_remove(document, name);
    } else {
        hitboxes_use_layer(document, name);
    }
    free(name);
}
