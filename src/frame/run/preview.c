#include "frame/run/preview.h"

void od_preview_offer(OdJob *job, OdPreviewMaker make, void *data) {
    if (!job || !job->preview)
        return;
    g_mutex_lock(&job->preview->lock);
    job->preview->make = make;
    job->preview->data = data;
    g_mutex_unlock(&job->preview->lock);
}

void od_preview_post(OdJob *job, OdReport *report) {
    if (job && job->preview && job->preview->receive)
        job->preview->receive(report, job->preview->receiver);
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

OdFilled od_preview_count(const OdTable *table) {
    const int rows = od_table_height(table), columns = od_table_width(table);
    OdFilled filled = {.all = rows * (columns - 1)};

    if (table->source)
        return (OdFilled){.done = table->source->numbers, .all = filled.all};
    for (int row = 0; row < rows; row++)
        for (int column = 1; column < columns; column++)
            filled.done += od_cell_is_number(od_table_cell(table, row, column));
    return filled;
}
