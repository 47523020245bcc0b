/* The steps of the main loop, around the current screen's logic and drawing. */
#pragma once

#include "app/app.h"

/* Opens a zeroed App on the screen that the options ask for. Call app_close() even if it fails. */
bool loop_open(App *app, const Options *options, LevelLibrary *library, const char *settings_folder,
               Error *error);

/* Handles the system's events. */
void loop_poll(App *app);

/* What a tick needs before and after the screen's logic. */
void loop_begin_tick(App *app);
void loop_end_tick(App *app);

/* The same around its drawing. There is no frame to draw when the first gives false. `pacer`
 * is as for presenter_show(). */
bool loop_begin_frame(App *app, float blend);
void loop_end_frame(App *app, Pacer *pacer);

/* Saves the screenshot and prints the report that were asked for. Returns the exit status. */
int loop_finish(App *app);
