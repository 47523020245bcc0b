#include "cli/snapshot.h"

#include "base/memory.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720
};

View *snapshot_view_create(const Options *options)
{
    return options->screenshot ? NEW_ARRAY(View, 1) : NULL;
}

void snapshot_view_destroy(View *view)
{
    if (view) {
        view_clear(view);
        free(view);
    }
}

bool snapshot_begin(Picture *picture, const Options *options, Error *error)
{
    const bool sized = options->width > 0;
    return picture_create(picture, sized ? options->width : USUAL_WIDTH,
                          sized ? options->height : USUAL_HEIGHT, error);
}

bool snapshot_save(View *view, const Moment *moment, const Options *options, Error *error)
{
    Models models;
    Picture picture;
    if (!models_load(&models, error) || !snapshot_begin(&picture, options, error)) {
        return false;
    }
    view_draw(view, picture.canvas, moment,
              (Presentation){&models, SNAPSHOT_VIEW_OPTIONS, 1, .hud = true});
    view_clear(view);
    return picture_save(&picture, options->screenshot, error);
}
