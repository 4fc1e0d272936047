#include "model/preview.h"

void od_preview_offer(OdJob *job, OdPreviewMaker make, void *data) {
    if (!job || !job->preview)
        return;
    g_mutex_lock(&job->preview->lock);
    job->preview->make = make;
    job->preview->data = data;
    g_mutex_unlock(&job->preview->lock);
}

void od_preview_withdraw(OdJob *job) {
    od_preview_offer(job, NULL, NULL);
}

OdReport *od_preview_take(OdPreview *preview) {
    g_mutex_lock(&preview->lock);
    OdReport *report = preview->make ? preview->make(preview->data) : NULL;
    g_mutex_unlock(&preview->lock);
    return report;
}
