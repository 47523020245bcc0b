/* --screenshot with no window. */
#pragma once

#include "app/options.h"
#include "cli/check_findings.h"
#include "view/gfx/picture.h"
#include "view/view.h"

#define SNAPSHOT_VIEW_OPTIONS ((ViewOptions){.flashes = 1, .hud_size = 1, .merging = true})

/* A view to step through a match, or NULL if the options ask for no screenshot. */
View *snapshot_view_create(const Options *options);

/* Takes NULL. */
void snapshot_view_destroy(View *view);

/* A blank picture of the size that the options ask for. */
bool snapshot_begin(Picture *picture, const Options *options, Error *error);

/* Draws the view into the file that the options name, and then clears it. */
bool snapshot_save(View *view, const Moment *moment, const Options *options, Error *error);

/* For --check: saves a picture of the whole level, with its findings marked. `unmarked` is how many
 * warnings reading it gave, which have no place in the picture. */
bool check_picture_save(const Level *level, Findings findings, int unmarked, const Options *options,
                        Error *error);
