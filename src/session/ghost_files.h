/* The best run of each course, in the settings folder's ghosts/. A file is named for the course's
 * content, so an edited course starts without one. */
#pragma once

#include "base/path.h"
#include "formats/best_run.h"

Path ghost_file_path(const char *settings_folder, Hash level);

/* With no file the run is empty. So it is with a bad one, but then the result is false. */
bool ghost_file_load(BestRun *run, const char *settings_folder, Hash level, Error *error);

/* Saves the run unless the file has one as fast. A file that cannot be read is never saved over. */
bool ghost_file_offer(BestRun *run, const char *settings_folder, Error *error);
