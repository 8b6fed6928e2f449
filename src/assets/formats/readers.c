#include "assets/formats/readers.h"

#include "assets/sheet/series.h"

extern const Reader aseprite_reader, tiled_reader, ldtk_reader;
extern const Reader plain_image_reader, mask_file_reader, sheet_json_reader, sheet_xml_reader;

/* The first that recognises a file reads it. */
static const Reader *const readers[] = {
    &plain_image_reader, &aseprite_reader,   &mask_file_reader, &ldtk_reader,
    &tiled_reader,       &sheet_json_reader, &sheet_xml_reader, NULL,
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
        load.source->checksum = file_checksum(&file);
        done = reader ? reader->read(&load, &file)
                      : refuse_other_kind(file.bytes, file.size, path, failure);
    }
    if (!done && !failure->cancelled && kind_is_text(file_kind(file.bytes, file.size))) {
        check_no_conflict(&file, path, failure);
    }
    buffer_free(&file);
    if (!done) {
        source_destroy(load.source);
        return NULL;
    }
    Sheet *sheet = &load.source->sheet;
    /* Levels are named as the frames of an animation are. */
    if (!load.source->compositor || !load.source->compositor->layers.is_map) {
        sheet_infer_tags(sheet);
    }
    sheet_name_tags(sheet);
    object_list_sort(&sheet->objects, sheet->frame_count);
    return load.source;
}

static Purpose purpose_of_text(const void *bytes, size_t size) {
    const Reader *reader = reader_of(bytes, size);
    TextFile text;
    /* Text that is cut short or damaged still tells, by what comes before. */
    text_file_open(bytes, size, NULL, &text, NULL);
    Purpose purpose = reader && reader->purpose_of ? reader->purpose_of(&text) : PURPOSE_OTHER;
    buffer_free(&text.converted);
    return purpose;
}

Purpose file_purpose(const char *path) {
    char block[INPUT_BLOCK_SIZE + 1];
    size_t size = input_peek(path, block);
    block[size] = '\0';
    const Reader *reader = reader_of(block, size);
    if (!reader || !reader->purpose_of) {
        return reader ? reader->purpose : PURPOSE_OTHER;
    }
    /* The keys that tell may lie past the first block. Past the limit, that block must do. */
    Buffer file = {0};
    Purpose purpose = size == INPUT_BLOCK_SIZE && input_read(path, &file, NULL)
                          ? purpose_of_text(file.bytes, file.size)
                          : purpose_of_text(block, size);
    buffer_free(&file);
    return purpose;
}

bool is_named_as_data(const char *path) {
    return path_has_extension(path, "json") || path_has_extension(path, "xml");
}

Purpose found_file_purpose(const char *path) {
    if (is_named_as_data(path)) {
        return file_purpose(path);
    }
    for (const Reader *const *reader = readers; *reader; reader++) {
        for (const char *const *extension = (*reader)->extensions; *extension; extension++) {
            if (path_has_extension(path, *extension)) {
                return (*reader)->purpose;
            }
        }
    }
    return PURPOSE_OTHER;
}
