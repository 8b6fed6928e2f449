#include "assets/formats/readers.h"

#include "assets/sheet/series.h"

extern const Reader aseprite_reader, tiled_reader;
extern const Reader plain_image_reader, mask_file_reader, sheet_json_reader, sheet_xml_reader;

/* The first that recognises a file reads it. */
static const Reader *const readers[] = {
    &plain_image_reader,
    &aseprite_reader,
    &mask_file_reader,
    &tiled_reader,
    &sheet_json_reader,
    &sheet_xml_reader,
    NULL,
};

static const Reader *reader_of(const void *bytes, size_t size) {
    const Reader *const *reader = readers;
    while (*reader && !(*reader)->recognises(bytes, size)) {
        reader++;
    }
    return *reader;
}

Source *source_load(const char *path, Progress progress, Watch *watch, Failure *failure) {
    Load load = {source_create(path), watch, progress, failure};
    watch_add(watch, path);
    Buffer file = {0};
    bool done = input_read(path, &file, failure);
    if (done) {
        const Reader *reader = reader_of(file.bytes, file.size);
        done = reader ? reader->read(&load, &file)
                      : refuse_other_kind(file.bytes, file.size, path, failure);
    }
    buffer_free(&file);
    if (!done) {
        source_destroy(load.source);
        return NULL;
    }
    sheet_infer_tags(&load.source->sheet);
    sheet_name_tags(&load.source->sheet);
    return load.source;
}

FileRole file_role(const char *path) {
    char block[INPUT_BLOCK_SIZE];
    const Reader *reader = reader_of(block, input_peek(path, block));
    if (!reader || !reader->role_of) {
        return reader ? ROLE_PICTURE : ROLE_OTHER;
    }
    Buffer file = {0};
    TextFile text = {0};
    bool is_read =
        input_read(path, &file, NULL) && text_file_open(file.bytes, file.size, NULL, &text, NULL);
    /* The keys that tell a map from other JSON may lie past the first block. */
    reader = is_read ? reader_of(file.bytes, file.size) : NULL;
    FileRole role = reader && reader->role_of ? reader->role_of(&text) : ROLE_OTHER;
    buffer_free(&text.converted);
    buffer_free(&file);
    return role;
}

FileRole found_file_role(const char *path) {
    if (path_has_extension(path, "json") || path_has_extension(path, "xml")) {
        return file_role(path);
    }
    for (const Reader *const *reader = readers; *reader; reader++) {
        for (const char *const *extension = (*reader)->extensions; *extension; extension++) {
            if (path_has_extension(path, *extension)) {
                return (*reader)->role_of ? ROLE_SHEET : ROLE_PICTURE;
            }
        }
    }
    return ROLE_OTHER;
}
