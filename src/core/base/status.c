/* The library's version and its statuses, as text. */
#include <hitmask/base.h>

#define HMKI_QUOTE(number) #number
#define HMKI_VERSION(major, minor, patch)                                                          \
    HMKI_QUOTE(major) "." HMKI_QUOTE(minor) "." HMKI_QUOTE(patch)

const char *hmk_version(void) {
    return HMKI_VERSION(HMK_VERSION_MAJOR, HMK_VERSION_MINOR, HMK_VERSION_PATCH);
}

const char *hmk_status_text(hmk_status status) {
    switch (status) {
    case HMK_OK:
        return "no error";
    case HMK_ERROR_ARGUMENT:
        return "an argument is missing or out of range";
    case HMK_ERROR_MEMORY:
        return "out of memory";
    case HMK_ERROR_TOO_LARGE:
        return "past a size limit";
    case HMK_ERROR_IO:
        return "the file cannot be read";
    case HMK_ERROR_FORMAT:
        return "not a mask file";
    case HMK_ERROR_DAMAGED:
        return "the mask file is cut short or altered";
    case HMK_ERROR_VERSION:
        return "the mask file is of a newer format";
    case HMK_ERROR_NOT_FOUND:
        return "the world has no such body: it was removed, or never added";
    }
    return "unknown status";
}
