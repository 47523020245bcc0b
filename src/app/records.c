#include "app/records.h"

bool app_keep_record(App *app, Record record, int value)
{
    Error error;
    progress_refresh(&app->progress);
    const bool better = progress_record(&app->progress, record, app_mission(app), value);
    if (better && !progress_save(&app->progress, &error)) {
        app_warn(app, &error);
    }
    return better;
}
