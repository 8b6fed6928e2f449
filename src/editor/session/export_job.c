#include "editor/session/export_job.h"

#include "scene/following.h"
#include "scene/scene_export.h"

#include <stdlib.h>

void export_report_free(ExportReport *report) {
    free(report->summary);
    path_list_free(&report->remarks);
    *report = (ExportReport){0};
}

static void hear(const char *text, bool is_problem, void *user) {
    (void)is_problem;
    path_list_add(&((ExportReport *)user)->remarks, text);
}

void export_everything(Document *document, ExportTarget target, ExportReport *report) {
    Scene *scene = document->scene;
    export_report_free(report);
    Failure failure;
    /* Art that was saved a moment ago must not go out as it was. */
    scene_poll(scene);
    if (!scene_take_in_art(scene, &failure) ||
        !scene_spares_art(scene, target.format, target.path, &failure)) {
        document_complain(document, failure.text);
        return;
    }
    SceneSettings settings = *scene_settings(scene);
    settings.target = target;
    scene_set_settings(scene, &settings);
    history_record(&document->history, scene);
    Exporter *exporter =
        exporter_create(&target, &(ExportOptions){0}, (ExportListener){hear, report});
    scene_export(exporter, scene, 0, (ExportHook){0}, document->host.progress);
    report->summary = export_summary(&target, exporter_finish(exporter));
    if (report->remarks.count == 0) {
        document_say(document, report->summary);
    }
}
