/* What the command line can do without a window. Each returns the exit status. */
#pragma once

#include "app/options.h"
#include "session/level_library.h"

/* --check: the level maker's linter. Warnings leave the status at 0. */
int run_check(const Options *options, LevelLibrary *library);

/* --list-zones. A broken level gets a message, and hides no others. */
int run_list_zones(const Options *options, LevelLibrary *library);

/* --list-variants. */
int run_list_variants(const Options *options);

/* --headless: plays one match. A host with no players plays one after another, until Ctrl-C. */
int run_headless(const Options *options, LevelLibrary *library);

/* --server: hosts until Ctrl-C, or `quit` on stdin. */
int run_server(const Options *options, LevelLibrary *library, const char *settings_folder);

/* --headless with --replay: plays the replay flat out, to its end or to --ticks. */
int run_replay(const Options *options);
