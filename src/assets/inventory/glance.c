#include "assets/inventory/glance.h"

#include "assets/export/mark.h"
#include "assets/formats/json_outline.h"

#include <string.h>

#define SPACE " \t\r\n"
#define PICTURE(extension, name)                                                                   \
    { extension, name, "export it as PNG", true }
#define ATLAS(extension, name)                                                                     \
    { extension, name, "its images count as one sprite each until it is exported as JSON", false }

static const UnreadFormat unread_formats[] = {
    ATLAS("atlas", "a libGDX or Spine atlas"),
    ATLAS("plist", "a property list, such as a Cocos2d atlas"),
    ATLAS("tpsheet", "a TexturePacker sheet for Unity or Godot"),
    {"tres", "a Godot resource", "any frames that it cuts from an image are not used", false},
    {"scml", "a Spriter animation", "its images count as one sprite each", false},
    {"world", "a Tiled world", "its maps count as one sprite each", false},
    {"ogmo", "an Ogmo project", "export its levels as images", false},
    PICTURE("psd", "a Photoshop document"),
    PICTURE("xcf", "a GIMP document"),
    PICTURE("kra", "a Krita document"),
    PICTURE("ora", "an OpenRaster document"),
    PICTURE("pxo", "a Pixelorama document"),
    PICTURE("piskel", "a Piskel document"),
    PICTURE("pyxel", "a Pyxel Edit document"),
    PICTURE("svg", "an SVG drawing"),
    PICTURE("tga", "a TGA image"),
    PICTURE("tif", "a TIFF image"),
    PICTURE("tiff", "a TIFF image"),
    PICTURE("qoi", "a QOI image"),
    PICTURE("pcx", "a PCX image"),
    PICTURE("xpm", "an XPM image"),
    PICTURE("ppm", "a Netpbm image"),
    PICTURE("avif", "an AVIF image"),
    PICTURE("dds", "a DDS texture"),
    PICTURE("ktx", "a KTX texture"),
    PICTURE("ktx2", "a KTX texture"),
};

static const UnreadFormat *unread_format_of(const char *path) {
    for (size_t i = 0; i < sizeof unread_formats / sizeof *unread_formats; i++) {
        if (path_has_extension(path, unread_formats[i].extension)) {
            return &unread_formats[i];
        }
    }
    return NULL;
}

static bool is_cut_short(const TextFile *text, FileKind kind) {
    if (kind == KIND_JSON) {
        return json_outline(text).is_cut_short;
    }
    return strstr(text->bytes, "<TextureAtlas") ? !strstr(text->bytes, "</TextureAtlas")
                                                : !strchr(strrchr(text->bytes, '<'), '>');
}

/* Games keep data in looser forms than a parser takes, so only plain accidents count. */
static const char *damage_of_text(const Buffer *file) {
    FileKind kind = file_kind(file->bytes, file->size);
    TextFile text;
    text_file_open(file->bytes, file->size, NULL, &text, NULL);
    const char *damage = NULL;
    if (!text.bytes[strspn(text.bytes, SPACE)]) {
        damage = "is empty";
    } else if (strncmp(text.bytes, LFS_POINTER_START, strlen(LFS_POINTER_START)) == 0) {
        damage = "is a Git LFS pointer";
    } else if (find_conflict(text.bytes)) {
        damage = "has a merge conflict";
    } else if (!kind_is_text(kind)) {
        damage = "is neither JSON nor XML";
    } else if ((kind == KIND_JSON || strchr(text.bytes, '<')) && is_cut_short(&text, kind)) {
        damage = "is cut short";
    }
    buffer_free(&text.converted);
    return damage;
}

const char *data_damage(const char *path) {
    FileStamp stamp = input_stamp(path);
    if (stamp.size > MIB_TO_BYTES(MAX_TEXT_MIB)) {
        return NULL;
    }
    Buffer file = {0};
    const char *damage = stamp.kind == ENTRY_FILE && stamp.size == 0 ? "is empty"
                         : input_read_any(path, &file, NULL)         ? damage_of_text(&file)
                                                                     : "cannot be read";
    buffer_free(&file);
    return damage;
}

/* Adobe's colour swatches have Aseprite's shorter extension. */
static bool is_swatches(const char *path) {
    char block[INPUT_BLOCK_SIZE];
    return path_has_extension(path, "ase") && input_peek(path, block) >= 4 &&
           memcmp(block, "ASEF", 4) == 0;
}

Glance glance_at(const char *path) {
    Glance glance = {.purpose = is_swatches(path) ? PURPOSE_OTHER : found_file_purpose(path)};
    if (glance.purpose == PURPOSE_OTHER) {
        glance.unread = unread_format_of(path);
        glance.damage = is_named_as_data(path) ? data_damage(path) : NULL;
        /* Going by its name, it may have led to a folder of art. */
        if (!strchr(path_name(path), '.') && !input_exists(path)) {
            glance.damage = "is a link that leads nowhere";
        }
    }
    glance.is_export =
        glance.purpose == PURPOSE_MASKS || (glance.purpose == PURPOSE_IMAGE && file_has_mark(path));
    return glance;
}

bool is_map_or_project(Glance glance) {
    return glance.purpose == PURPOSE_MAP || glance.purpose == PURPOSE_LDTK;
}

const char *glance_words(Glance glance, const char *path) {
    static const char *const words[] = {[PURPOSE_IMAGE] = "an image",
                                        [PURPOSE_MASKS] = "a mask file",
                                        [PURPOSE_ASEPRITE] = "an Aseprite file",
                                        [PURPOSE_SHEET] = "a sprite sheet",
                                        [PURPOSE_MAP] = "a Tiled map",
                                        [PURPOSE_LDTK] = "an LDtk project",
                                        [PURPOSE_SCENE] = "a scene"};
    if (glance.purpose != PURPOSE_OTHER) {
        return glance.purpose == PURPOSE_IMAGE && glance.is_export ? "an image that hitmask wrote"
                                                                   : words[glance.purpose];
    }
    if (glance.unread) {
        return glance.unread->name;
    }
    if (path_has_extension(path, "tsx") || path_has_extension(path, "tsj")) {
        return "no map here uses it as a tileset";
    }
    if (path_has_extension(path, "ldtkl")) {
        return "no LDtk project here uses it as a level";
    }
    return is_named_as_data(path) ? "data that is no sheet, map or scene"
                                  : "not a kind of file that holds sprites";
}
