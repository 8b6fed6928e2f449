/* A stage, with all that goes on round it: prompts, files and lists. */
#ifndef SESSION_STATE_H
#define SESSION_STATE_H

#include "assets/export/exporter.h"
#include "editor/session/browser.h"
#include "editor/session/export_plan.h"
#include "editor/session/listing.h"
#include "editor/session/recent.h"
#include "editor/session/recovery.h"
#include "editor/session/shape_preview.h"
#include "editor/stage/stage.h"

typedef enum {
    PROMPT_NONE,
    PROMPT_HELP,
    PROMPT_EXPORT,
    PROMPT_EXPORT_REPORT,
    PROMPT_UNSAVED,
    PROMPT_OUTDATED, /* the scene has changed on the disk, and there is unsaved work */
    PROMPT_FILES,
    PROMPT_WAITING, /* for the system's file dialog */
    PROMPT_BROWSER
} Prompt;

typedef enum {
    LEAVE_NOTHING,
    LEAVE_TO_QUIT,
    LEAVE_TO_NEW,
    LEAVE_TO_FILES,
    LEAVE_TO_RECOVERY
} LeaveReason;

/** The list of files has a page for each FileRole, and then this one. */
#define FOLDERS_PAGE ROLE_COUNT

/** What the user must be told of the last export. */
typedef struct {
    char *summary;
    ExportResult result;
} ExportReport;

/** Start from zero, and initialise the stage. */
typedef struct {
    Stage stage;
    Prompt prompt;
    LeaveReason leaving; /* what waits for an answer about unsaved work */
    PathList to_open;    /* the files that it would open, the scene or the folder first */
    SpriteId to_rename;  /* until the panels have asked for its name */
    bool wants_search;   /* likewise */
    FileJob job;
    Browser browser;
    Recovery recovery;
    Recent recent;
    Review review;
    Listing listing;
    ExportPlan plan;
    ShapePreview preview;
    ExportReport report;
    uint64_t rehearsed; /* the search whose files an export was last rehearsed with */
    int files_page;     /* of the list of files: a FileRole, or FOLDERS_PAGE */
    bool has_quit;
} Session;

#endif
